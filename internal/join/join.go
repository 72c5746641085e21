// Package join decides which objects are evidence on a pod. Where they are kept is up to a Source.
package join

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/engine/scheduling"
)

// A Source looks objects up by name, and returns them oldest first. It may return more than was
// asked for, and nobody changes what it returns.
type Source interface {
	// Objects returns a Job or a Node as its own type, and any other kind unstructured.
	Objects(ctx context.Context, ref Ref) ([]metav1.Object, error)
	// Events returns those about a name, or nil if nobody looked for any.
	Events(ctx context.Context, subject Ref) ([]*corev1.Event, error)
	// OwnerKinds returns the kinds that are at hand, in a source that may lack a link in a chain of owners.
	OwnerKinds() []string
}

// MaxOwners is more than any controller stacks up, and ends a cycle.
const MaxOwners = 8

// Complete adds to a request what it does not bring: its pod's Job, owners and Node, and the Events of them all.
func Complete(ctx context.Context, source Source, req *engine.Request) error {
	if req.Pod == nil {
		return nil
	}
	if err := AddOwners(ctx, source, req); err != nil {
		return err
	}
	switch err := AddNode(ctx, source, req); {
	case err != nil:
		return err
	case req.Events == nil:
		return AddEvents(ctx, source, req, Subjects(req)...)
	case req.Described && !slices.ContainsFunc(req.Events, func(e corev1.Event) bool { return SubjectOf(&e).Kind != KindPod }):
		return AddEvents(ctx, source, req, Subjects(req)[1:]...) // a description has only its own
	}
	return nil
}

// AddNode adds the pod's Node, unless the request brings one.
func AddNode(ctx context.Context, source Source, req *engine.Request) (err error) {
	if ref, bound := NodeOf(req.Pod); bound && req.Node == nil {
		req.Node, err = find[*corev1.Node](ctx, source, ref)
	}
	return err
}

// AddOwners adds the pod's Job and its other owners, unless the request brings them.
func AddOwners(ctx context.Context, source Source, req *engine.Request) (err error) {
	next, owned := JobOf(req.Pod)
	if owned && req.Job == nil {
		if req.Job, err = find[*batchv1.Job](ctx, source, next); err != nil {
			return err
		}
	}
	if req.Owners != nil {
		return nil
	}
	if req.Job != nil {
		next, owned = OwnerOf(req.Job)
	} else if !owned {
		next, owned = OwnerOf(req.Pod)
	}
	for links := 0; owned && !next.IsJob() && links < MaxOwners; links++ {
		owner, err := find[*unstructured.Unstructured](ctx, source, next)
		if err != nil || owner == nil {
			return cmp.Or(err, addNamedOwners(ctx, source, req, next))
		}
		if next.Kind != KindPod { // such as a Spark driver, which is only a link: it has a verdict of its own
			req.Owners = append(req.Owners, owner)
		}
		next, owned = OwnerOf(owner)
	}
	if len(req.Owners) > 0 {
		return nil
	}
	return addNamedOwners(ctx, source, req, next)
}

// addNamedOwners gets past a missing link, as in `kubectl get pods,rayjobs`. Controllers label a pod
// with the name of what it works for, and mention the kind in some label too. Below another pod, it is
// enough that the label is of the owner's API group.
func addNamedOwners(ctx context.Context, source Source, req *engine.Request, missing Ref) error {
	labels := req.Pod.Labels
	for _, kind := range source.OwnerKinds() {
		known := slices.ContainsFunc(req.Owners, func(owner *unstructured.Unstructured) bool { return owner.GetKind() == kind })
		mentioned := mentions(labels, kind)
		if known || kind == missing.Kind || !mentioned && missing.Kind != KindPod {
			continue
		}
		for _, name := range slices.Compact(slices.Sorted(maps.Values(labels))) {
			owner, err := find[*unstructured.Unstructured](ctx, source, Ref{Kind: kind, Namespace: req.Pod.Namespace, Name: name})
			if err != nil {
				return err
			} else if owner != nil && name != "" && (mentioned || namedByItsGroup(labels, owner)) {
				req.Owners = append(req.Owners, owner)
				break
			}
		}
	}
	return nil
}

func mentions(labels map[string]string, kind string) bool {
	for key, value := range labels {
		if value == kind || strings.Contains(strings.ToLower(key), strings.ToLower(kind)) {
			return true
		}
	}
	return false
}

func namedByItsGroup(labels map[string]string, owner *unstructured.Unstructured) bool {
	for key, value := range labels {
		if value == owner.GetName() && strings.HasPrefix(key, owner.GroupVersionKind().Group+"/") {
			return true
		}
	}
	return false
}

// AddEvents adds the Events about some of a request's subjects.
func AddEvents(ctx context.Context, source Source, req *engine.Request, subjects ...Ref) error {
	// The kubelet's Events name a static pod, and not the mirror that is listed.
	static := types.UID(req.Pod.GetAnnotations()[corev1.MirrorPodAnnotationKey])
	for _, subject := range subjects {
		events, err := source.Events(ctx, subject)
		if err != nil || events == nil {
			return err
		}
		if req.Events = slices.Grow(req.Events, len(events)); req.Events == nil {
			req.Events = []corev1.Event{}
		}
		for _, event := range events {
			if about := SubjectOf(event); mayTellOf(event, subject) && (about.mayBe(subject) || subject.Kind == KindPod && about.UID == static) {
				req.Events = append(req.Events, *event)
			}
		}
	}
	return nil
}

// mayTellOf is false of an Event from another namespace than its subject's. Any tenant can write one about any object.
func mayTellOf(event *corev1.Event, subject Ref) bool {
	if subject.Kind == KindNode {
		subject.Namespace = NodeEvents
	}
	return event.Namespace == "" || subject.Namespace == "" || event.Namespace == subject.Namespace
}

// Subjects names the pod, and then all that its evidence may be about, as far as the request shows.
func Subjects(req *engine.Request) []Ref {
	subjects := []Ref{refTo(KindPod, req.Pod)}
	add := func(ref Ref, named bool) {
		if named && !slices.ContainsFunc(subjects, ref.mayBe) {
			subjects = append(subjects, ref)
		}
	}
	if req.Job != nil {
		add(refTo(KindJob, req.Job), true)
		add(OwnerOf(req.Job))
	}
	add(JobOf(req.Pod))
	add(OwnerOf(req.Pod))
	for _, owner := range req.Owners {
		if owner != nil {
			add(refTo(owner.GetKind(), owner), true)
			add(OwnerOf(owner))
		}
	}
	if add(NodeOf(req.Pod)); scheduling.Waits(req.Pod) {
		for _, claim := range scheduling.ClaimsOf(req.Pod) {
			add(Ref{Kind: KindClaim, Namespace: req.Pod.Namespace, Name: claim}, true)
		}
	}
	return subjects
}

// find returns the newest object that a reference may name, or nil.
func find[T metav1.Object](ctx context.Context, source Source, ref Ref) (found T, _ error) {
	objects, err := source.Objects(ctx, ref)
	for _, object := range objects {
		if typed, ok := object.(T); ok && ref.mayBe(refTo(ref.Kind, object)) {
			found = typed
		}
	}
	return found, err
}
