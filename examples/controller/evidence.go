package main

import (
	"context"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/podfate/podfate/engine"
)

// evidence joins a pod's Job, and the Events of both, to it from the cache.
func (r *reconciler) evidence(ctx context.Context, pod *corev1.Pod) (engine.Request, error) {
	// Even an empty list tells the policy that somebody looked.
	req := engine.Request{Pod: pod, Events: []corev1.Event{}}
	subjects := []string{subjectKey("Pod", pod.Name)}
	if owner := jobOf(pod); owner != nil {
		job := &batchv1.Job{}
		err := r.client.Get(ctx, client.ObjectKey{Namespace: pod.Namespace, Name: owner.Name}, job)
		if client.IgnoreNotFound(err) != nil {
			return engine.Request{}, err
		}
		if job.UID == owner.UID {
			req.Job, subjects = job, append(subjects, subjectKey("Job", job.Name))
		}
	}
	for _, subject := range subjects {
		var events corev1.EventList
		if err := r.client.List(ctx, &events, client.InNamespace(pod.Namespace), client.MatchingFields{eventsBySubject: subject}); err != nil {
			return engine.Request{}, err
		}
		req.Events = append(req.Events, events.Items...)
	}
	return req, nil
}

func subjectKey(kind, name string) string { return kind + "/" + name }

func jobOf(pod metav1.Object) *metav1.OwnerReference {
	if owner := metav1.GetControllerOfNoCopy(pod); owner != nil && owner.APIVersion == "batch/v1" && owner.Kind == "Job" {
		return owner
	}
	return nil
}
