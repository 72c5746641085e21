package controller

import (
	"context"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/internal/join"
	"github.com/podfate/podfate/internal/track"
)

// cached is the join's source for the manager's cache.
type cached struct {
	client.Reader
	// deletedJobs has their last states, since a Job may go before its last pods are judged.
	deletedJobs *track.Recent[types.UID, *batchv1.Job]
}

func (r *reconciler) cached() cached { return cached{r.client, r.departed.jobs} }

// Objects has only Jobs. The gatherer fetches the few Nodes and owners that are needed.
func (c cached) Objects(ctx context.Context, ref join.Ref) ([]metav1.Object, error) {
	var job batchv1.Job
	if !ref.IsJob() {
		return nil, nil
	}
	err := c.Get(ctx, client.ObjectKey{Namespace: ref.Namespace, Name: ref.Name}, &job)
	if last, known := c.deletedJobs.Get(ref.UID); known && job.UID != ref.UID {
		return []metav1.Object{last}, nil
	} else if err != nil {
		return nil, client.IgnoreNotFound(err)
	}
	return []metav1.Object{&job}, nil
}

func (c cached) Events(ctx context.Context, subject join.Ref) ([]*corev1.Event, error) {
	var events corev1.EventList
	err := c.List(ctx, &events, client.InNamespace(subject.Namespace), client.MatchingFields{bySubject: indexKey(subject)})
	found := []*corev1.Event{} // even an empty list says that somebody looked
	for i := range events.Items {
		found = append(found, &events.Items[i])
	}
	return found, err
}

func (cached) OwnerKinds() []string { return nil }

// cachedPodsOf returns, for reading only, those that an object is evidence on.
func (r *reconciler) cachedPodsOf(ctx context.Context, subject join.Ref) []corev1.Pod {
	var pods corev1.PodList
	_ = r.client.List(ctx, &pods, client.InNamespace(subject.Namespace), client.MatchingFields{bySubject: indexKey(subject)}, client.UnsafeDisableDeepCopy) // it is the cache
	return pods.Items
}

// bySubject indexes Events by what they are about, and pods by the names that their evidence has.
const bySubject = "subject"

func indexKey(ref join.Ref) string { return ref.Kind + "/" + ref.Name }

func subjectsOf(o client.Object) (keys []string) {
	if event, ok := o.(*corev1.Event); ok {
		return []string{indexKey(join.SubjectOf(event))}
	}
	for _, subject := range join.Subjects(&engine.Request{Pod: o.(*corev1.Pod)}) {
		keys = append(keys, indexKey(subject))
	}
	return keys
}
