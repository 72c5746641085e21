package cluster

import (
	"context"
	"strings"
	"sync/atomic"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/engine/history"
	"github.com/podfate/podfate/engine/scheduling"
	"github.com/podfate/podfate/internal/defaults"
	"github.com/podfate/podfate/internal/join"
)

// A snapshot is what has been fetched since the last Refresh. It is the join's source.
type snapshot struct {
	*Gatherer
	objects    memo[schema.GroupKind, *lookupCache[*unstructured.Unstructured]]
	events     memo[bool, *lookupCache[*corev1.Event]] // by whether they are about Nodes
	errorFiles memo[string, []engine.ErrorFile]
	storage    memo[string, scheduling.Storage] // by namespace
	index      *history.Index
	related    related
	listedPods atomic.Bool
}

// Events are small, and a Node or a Workflow is not.
const (
	eventsPerPage  = 1000
	objectsPerPage = 250
)

// Objects implements join.Source.
func (s *snapshot) Objects(ctx context.Context, ref join.Ref) (objects []metav1.Object, _ error) {
	switch {
	case ref.IsJob():
		ref.APIVersion = batchv1.SchemeGroupVersion.String()
	case ref.Kind != join.KindNode && !mayOwnPods(kindOf(ref)):
		return nil, nil
	}
	found, err := s.lookUp(ctx, ref)
	for _, object := range found {
		objects = append(objects, typed(object))
	}
	return objects, err
}

// A pod's author can name anything as its owner, a Secret too, so of the core kinds only those that make pods are read.
func mayOwnPods(kind schema.GroupKind) bool {
	return kind.Group != corev1.GroupName || kind.Kind == "ReplicationController" || kind.Kind == join.KindPod
}

// OwnerKinds implements join.Source. A cluster has every link of a chain.
func (*snapshot) OwnerKinds() []string { return nil }

// typed leaves as it is what does not convert, which the API server does not store.
func typed(object *unstructured.Unstructured) metav1.Object {
	own := map[schema.GroupKind]metav1.Object{{Group: batchv1.GroupName, Kind: join.KindJob}: &batchv1.Job{}, {Kind: join.KindNode}: &corev1.Node{}}
	if into := own[object.GroupVersionKind().GroupKind()]; into != nil && runtime.DefaultUnstructuredConverter.FromUnstructured(object.Object, into) == nil {
		return into
	}
	return object
}

func kindOf(r join.Ref) schema.GroupKind {
	return schema.FromAPIVersionAndKind(r.APIVersion, r.Kind).GroupKind()
}

// lookUp returns the object of that name, or none.
func (s *snapshot) lookUp(ctx context.Context, ref join.Ref) ([]*unstructured.Unstructured, error) {
	mapping, err := s.kinds.ofKind(kindOf(ref))
	if meta.IsNoMatchError(err) { // its definition was removed, and the object with it
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	if mapping.Scope.Name() == meta.RESTScopeNameRoot {
		ref.Namespace = ""
	}
	objects, _ := s.objects.get(kindOf(ref), func() (*lookupCache[*unstructured.Unstructured], error) { return s.newObjectCache(mapping), nil })
	return objects.get(ctx, ref)
}

func (s *snapshot) newObjectCache(mapping *meta.RESTMapping) *lookupCache[*unstructured.Unstructured] {
	objects := &lookupCache[*unstructured.Unstructured]{
		subjectOf: func(o *unstructured.Unstructured) join.Ref {
			return join.Ref{Kind: mapping.GroupVersionKind.Kind, Namespace: o.GetNamespace(), Name: o.GetName()}
		},
		one: func(ctx context.Context, ref join.Ref) ([]*unstructured.Unstructured, error) {
			object, err := within(ctx, s.options.Timeout, func(ctx context.Context) (*unstructured.Unstructured, error) {
				return s.dynamic.Resource(mapping.Resource).Namespace(ref.Namespace).Get(ctx, ref.Name, metav1.GetOptions{})
			})
			if apierrors.IsForbidden(err) { // some may list and not get
				if listed, _, err := s.listObjects(ctx, mapping, ref.Namespace, named(ref.Name)); err == nil {
					return listed, nil
				}
			}
			if apierrors.IsNotFound(err) {
				return nil, nil
			} else if err != nil {
				return nil, refused(err, "get", mapping.Resource.GroupResource())
			}
			return []*unstructured.Unstructured{trimmed(object)}, nil
		},
	}
	if s.options.Bulk && mapping.GroupVersionKind.Kind != join.KindPod { // few of all the pods are owners
		objects.page = func(ctx context.Context, token string) ([]*unstructured.Unstructured, string, error) {
			return s.listObjects(ctx, mapping, s.options.Namespace, metav1.ListOptions{Limit: objectsPerPage, Continue: token})
		}
	}
	return objects
}

func named(name string) metav1.ListOptions {
	return metav1.ListOptions{FieldSelector: fields.OneTermEqualSelector(metav1.ObjectNameField, name).String()}
}

func (g *Gatherer) listObjects(
	ctx context.Context, mapping *meta.RESTMapping, namespace string, options metav1.ListOptions,
) (objects []*unstructured.Unstructured, next string, _ error) {
	if mapping.Scope.Name() == meta.RESTScopeNameRoot {
		namespace = ""
	}
	list, err := within(ctx, g.options.Timeout, func(ctx context.Context) (*unstructured.UnstructuredList, error) {
		return g.dynamic.Resource(mapping.Resource).Namespace(namespace).List(ctx, options)
	})
	if err != nil {
		return nil, "", refused(err, "list", mapping.Resource.GroupResource())
	}
	for i := range list.Items {
		objects = append(objects, trimmed(&list.Items[i]))
	}
	return objects, list.GetContinue(), nil
}

// trimmed drops what tells nothing of a failure: who wrote which field, a Node's images, and a GitHub runner's credentials.
func trimmed(object *unstructured.Unstructured) *unstructured.Unstructured {
	object.SetManagedFields(nil)
	unstructured.RemoveNestedField(object.Object, "status", "runnerJITConfig")
	if object.GetKind() == join.KindNode {
		unstructured.RemoveNestedField(object.Object, "status", "images")
	}
	return object
}

// Events implements join.Source.
func (s *snapshot) Events(ctx context.Context, subject join.Ref) ([]*corev1.Event, error) {
	found, err := s.eventsOf(subject).get(ctx, subject)
	if err == nil && found == nil {
		found = []*corev1.Event{}
	}
	return found, err
}

func (s *snapshot) eventsOf(subject join.Ref) *lookupCache[*corev1.Event] {
	ofNodes := subject.Kind == join.KindNode
	events, _ := s.events.get(ofNodes, func() (*lookupCache[*corev1.Event], error) { return s.newEventCache(ofNodes), nil })
	return events
}

// isVerdict tells the controller's verdicts from what it has done. A verdict must not feed on itself.
func isVerdict(event *corev1.Event) bool {
	return event.ReportingController == defaults.Controller && strings.Contains(event.Reason, "Verdict")
}

func (s *snapshot) newEventCache(ofNodes bool) *lookupCache[*corev1.Event] {
	list := func(ctx context.Context, namespace string, about fields.Set, options metav1.ListOptions) ([]*corev1.Event, string, error) {
		if ofNodes {
			namespace, about["involvedObject.kind"] = join.NodeEvents, join.KindNode
		}
		options.FieldSelector = about.String()
		page, err := within(ctx, s.options.Timeout, func(ctx context.Context) (*corev1.EventList, error) {
			return s.core.Events(namespace).List(ctx, options)
		})
		if err != nil {
			return nil, "", refused(err, "list", corev1.Resource("events"))
		}
		var events []*corev1.Event
		for i := range page.Items {
			if event := &page.Items[i]; !isVerdict(event) {
				event.ManagedFields = nil
				events = append(events, event)
			}
		}
		return events, page.Continue, nil
	}
	events := &lookupCache[*corev1.Event]{
		subjectOf: join.SubjectOf,
		one: func(ctx context.Context, subject join.Ref) ([]*corev1.Event, error) {
			found, _, err := list(ctx, subject.Namespace, fields.Set{"involvedObject.name": subject.Name}, metav1.ListOptions{})
			return found, err
		},
	}
	if s.options.Bulk {
		events.page = func(ctx context.Context, token string) ([]*corev1.Event, string, error) {
			return list(ctx, s.options.Namespace, fields.Set{}, metav1.ListOptions{Limit: eventsPerPage, Continue: token})
		}
	}
	return events
}
