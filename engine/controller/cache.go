package controller

import (
	"context"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/internal/join"
)

// cached is the join's source for the manager's cache.
type cached struct{ client.Reader }

// Objects has only Jobs. The gatherer fetches the few Nodes and owners that are needed.
func (c cached) Objects(ctx context.Context, ref join.Ref) ([]metav1.Object, error) {
	var job batchv1.Job
	if !ref.IsJob() {
		return nil, nil
	} else if err := c.Get(ctx, client.ObjectKey{Namespace: ref.Namespace, Name: ref.Name}, &job); err != nil {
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
