// Package join decides which objects are evidence on a pod. Where they are kept is up to a Source.
package join

import (
	"cmp"
	"context"
	"slices"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/podfate/podfate/engine"
)

// The kinds that evidence is about.
const (
	KindPod = "Pod"
	KindJob = "Job"
)

// A Ref names an object. Its UID may be missing, and names are reused.
type Ref struct {
	Kind      string    `json:"kind"`
	Namespace string    `json:"namespace"`
	Name      string    `json:"name"`
	UID       types.UID `json:"uid"`
}

// A Source looks objects up by name. It may return more than was asked for.
type Source interface {
	// Jobs returns the Jobs of a name, oldest first.
	Jobs(ctx context.Context, job Ref) ([]batchv1.Job, error)
	// Events returns the Events about a name, oldest first. It returns nil if nobody looked for any.
	Events(ctx context.Context, subject Ref) ([]corev1.Event, error)
}

// Complete adds to a request what it does not bring: its pod's Job, and the Events of both.
func Complete(ctx context.Context, source Source, req *engine.Request) error {
	if req.Pod == nil {
		return nil
	}
	if owner, owned := JobOf(req.Pod); owned && req.Job == nil {
		jobs, err := source.Jobs(ctx, owner)
		if err != nil {
			return err
		}
		for i := range jobs {
			if owner.names(KindJob, &jobs[i]) {
				req.Job = &jobs[i]
			}
		}
	}
	if req.Events != nil {
		return nil
	}
	events, err := eventsOf(ctx, source, KindPod, req.Pod)
	if req.Events = events; err != nil || events == nil || req.Job == nil {
		return err
	}
	events, err = eventsOf(ctx, source, KindJob, req.Job)
	req.Events = append(req.Events, events...)
	return err
}

// Subjects returns the names under which Complete looks for a pod's evidence.
func Subjects(pod *corev1.Pod) []Ref {
	subjects := []Ref{refTo(KindPod, pod)}
	if job, owned := JobOf(pod); owned {
		subjects = append(subjects, job)
	}
	return subjects
}

// JobOf names a pod's Job. A pod that was trimmed of its owners may still have the Job's labels.
func JobOf(pod metav1.Object) (_ Ref, owned bool) {
	labels := pod.GetLabels()
	job := Ref{
		Kind: KindJob, Namespace: pod.GetNamespace(),
		Name: cmp.Or(labels[batchv1.JobNameLabel], labels["job-name"]), UID: types.UID(labels[batchv1.ControllerUidLabel]),
	}
	for _, owner := range pod.GetOwnerReferences() {
		if owner.Kind == KindJob {
			job.Name, job.UID = owner.Name, owner.UID
		}
	}
	return job, job.Name != ""
}

// SubjectOf names what an Event is about.
func SubjectOf(event *corev1.Event) Ref {
	about := &event.InvolvedObject
	return Ref{Kind: about.Kind, Namespace: about.Namespace, Name: about.Name, UID: about.UID}.Within(event.Namespace)
}

// Within fills in what the subject of an Event in that namespace may leave out.
func (r Ref) Within(namespace string) Ref {
	r.Kind, r.Namespace = cmp.Or(r.Kind, KindPod), cmp.Or(r.Namespace, namespace)
	return r
}

func refTo(kind string, object metav1.Object) Ref {
	return Ref{Kind: kind, Namespace: object.GetNamespace(), Name: object.GetName(), UID: object.GetUID()}
}

// names allows for the kubelet, whose Events name a static pod and not the mirror that is listed.
func (r Ref) names(kind string, object metav1.Object) bool {
	uid := object.GetUID()
	return r.Kind == kind && (r.Name == "" || r.Name == object.GetName()) &&
		(r.UID == "" || uid == "" || r.UID == uid || string(r.UID) == object.GetAnnotations()[corev1.MirrorPodAnnotationKey])
}

func eventsOf(ctx context.Context, source Source, kind string, object metav1.Object) ([]corev1.Event, error) {
	events, err := source.Events(ctx, refTo(kind, object))
	return slices.DeleteFunc(events, func(event corev1.Event) bool { return !SubjectOf(&event).names(kind, object) }), err
}
