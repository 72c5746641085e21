package files

import (
	"context"
	"fmt"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/podfate/podfate/cmd/evaluate/internal/files/decode"
	"github.com/podfate/podfate/internal/join"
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
				if x.shared.claimed[key] {
					f.markUsed()
				}
			} else if kind := r.kind.Value(); kind != decode.KindEvent && kind != decode.KindJob && !x.shared.claimed[key] {
				counts[kind]++
			}
		}
	}
	return counts
}
