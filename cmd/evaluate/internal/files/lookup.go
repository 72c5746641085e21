package files

import (
	"context"
	"fmt"
	"sync"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/podfate/podfate/cmd/evaluate/internal/files/decode"
	"github.com/podfate/podfate/internal/join"
	"github.com/podfate/podfate/internal/spool"
)

// Objects implements join.Source.
func (x *index) Objects(_ context.Context, ref join.Ref) ([]metav1.Object, error) {
	switch {
	case ref.IsJob():
		return asObjects(lookUp[batchv1.Job](x, ref, func(kind string) bool { return kind == decode.KindJob }))
	case ref.Kind == decode.KindNode:
		return asObjects(lookUp[corev1.Node](x, ref, func(kind string) bool { return kind == decode.KindNode }))
	}
	return asObjects(lookUp[unstructured.Unstructured](x, ref, decode.IsOwner))
}

func asObjects[T metav1.Object](found []T, err error) (objects []metav1.Object, _ error) {
	for _, object := range found {
		objects = append(objects, object)
	}
	return objects, err
}

// Events implements join.Source.
func (x *index) Events(_ context.Context, subject join.Ref) ([]*corev1.Event, error) {
	if x.counts[decode.KindEvent] == 0 || !x.listsEvents && subject.Kind == decode.KindPod {
		return nil, nil
	}
	events, err := lookUp[corev1.Event](x, subject, func(kind string) bool { return kind == decode.KindEvent })
	if err == nil && x.limit != nil {
		err = x.limit.count(events)
	}
	return events, err
}

// MostJoinedEvents returns how many Events the pods of a List may be given in all. Each pod has its
// own copy of those of its Job and its Node, so a short List could make millions.
func MostJoinedEvents(list []byte) int {
	return min(len(list), 300_000)
}

// A joinLimit bounds what the joining of evidence multiplies, for pods that are loaded one by one and held together.
type joinLimit struct {
	given, most int
	copies      map[*corev1.Event]int // for the present pod
}

// maxCopies lets a pod's evidence name an object and the one that took its name, as a new Job does.
const maxCopies = 2

func (l *joinLimit) count(events []*corev1.Event) error {
	if l.given += len(events); l.given > l.most {
		return &decode.LimitError{Where: "the List", Limit: l.most, Unit: "Events, counting each once for every pod that it bears on"}
	}
	for _, event := range events {
		if l.copies[event]++; l.copies[event] > maxCopies {
			return &decode.LimitError{Where: "a pod", Limit: maxCopies, Unit: "owners of one kind and name"}
		}
	}
	return nil
}

// OwnerKinds implements join.Source.
func (x *index) OwnerKinds() []string { return x.ownerKinds }

// An object is a pointer to a T of the API.
type object[T any] interface {
	*T
	runtime.Object
}

func lookUp[T any, P object[T]](x *index, subject join.Ref, wanted func(kind string) bool) ([]P, error) {
	objects := []P{}
	if x.size == 0 {
		return objects, nil
	}
	for _, key := range x.keys(subject) {
		for _, r := range newest(x.records[key], nil) {
			if !wanted(r.kind.Value()) {
				continue
			}
			found, ok := x.shared.get(r.span).(P)
			if !ok {
				raw, err := x.spool.Get(r.span)
				if err != nil {
					return nil, err
				}
				found = new(T)
				if err := decode.Into(raw, r.at.start(), (*T)(found)); err != nil {
					return nil, fmt.Errorf("its %s at %s: %w", r.kind.Value(), r.at, err)
				}
				if kind := found.GetObjectKind(); decode.IsOwner(r.kind.Value()) && kind.GroupVersionKind().Kind == "" {
					kind.SetGroupVersionKind(schema.GroupVersionKind{Kind: subject.Kind})
				}
				if subject.Kind != decode.KindPod || x.limit != nil { // any number of a List's items may have one name
					x.shared.put(r, key, found)
				}
			}
			objects = append(objects, found)
		}
	}
	return objects, nil
}

// unclaimed counts, by kind, the Nodes, storage and owners that no pod has.
func (x *index) unclaimed() map[string]int {
	counts := map[string]int{}
	for key, records := range x.records {
		for _, r := range newest(records, nil) {
			if f := r.at.file; f.inBundle {
				f.used = f.used || x.shared.claimed[key]
			} else if kind := r.kind.Value(); kind != decode.KindEvent && kind != decode.KindJob && !x.shared.claimed[key] {
				counts[kind]++
			}
		}
	}
	return counts
}

// sharedBytes is how much JSON is kept decoded. A Node or a Workflow costs more to decode than the many pods that share it.
const sharedBytes = 4 << 20

// shared keeps the objects that several pods may ask for, by their place in the spool.
type shared struct {
	sync.Mutex
	objects map[spool.Span]runtime.Object
	size    int
	claimed map[subjectKey]bool
}

func (s *shared) get(at spool.Span) runtime.Object {
	s.Lock()
	defer s.Unlock()
	return s.objects[at]
}

func (s *shared) put(r record, key subjectKey, object runtime.Object) {
	s.Lock()
	defer s.Unlock()
	if s.size += r.span.Size(); s.size > sharedBytes {
		s.size = r.span.Size()
		clear(s.objects)
	}
	s.objects[r.span] = object
	if r.kind.Value() != decode.KindEvent {
		s.claimed[key] = true
	}
}

func (s *shared) claim(key subjectKey) {
	s.Lock()
	defer s.Unlock()
	s.claimed[key] = true
}

func (s *shared) drop(at spool.Span) {
	s.Lock()
	defer s.Unlock()
	delete(s.objects, at)
}
