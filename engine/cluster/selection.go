package cluster

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/internal/join"
)

// A Selection is some of the pods in the gatherer's namespace. The zero value is all of them.
type Selection struct {
	// Labels is a label selector, as kubectl's -l takes.
	Labels string

	pods   []string
	owners []owner
}

// An owner was asked for by name. Its object is nil if that cannot be read, or is gone and has left its pods.
type owner struct {
	join.Ref
	object *unstructured.Unstructured
	err    error
}

// Select returns the pods of these names, and those below these owners, each of which is TYPE/NAME as for kubectl.
// Under Options.Groups, a part of a group stands for the whole: one of a JobSet's Jobs for the JobSet.
func (g *Gatherer) Select(ctx context.Context, names ...string) (*Selection, error) {
	selection := &Selection{}
	for _, name := range names {
		if g.options.Namespace == "" {
			return nil, fmt.Errorf("%s cannot be found by its name in all namespaces at once", name)
		}
		word, short, typed := strings.Cut(name, "/")
		if !typed {
			word, short = "pod", name
		}
		mapping, err := g.kinds.ofWord(word)
		switch {
		case short == "" || strings.Contains(short, "/"):
			return nil, fmt.Errorf("%q is neither POD nor TYPE/NAME", name)
		case meta.IsNoMatchError(err):
			return nil, fmt.Errorf("the server has no resource type %q", word)
		case err != nil:
			return nil, err
		}
		kind := mapping.GroupVersionKind
		o := owner{Ref: join.Ref{APIVersion: kind.GroupVersion().String(), Kind: kind.Kind, Namespace: g.options.Namespace, Name: short}}
		if kind.Group == corev1.GroupName && kind.Kind == join.KindPod {
			selection.pods = append(selection.pods, short)
			continue
		}
		if !mayOwnPods(kind.GroupKind()) {
			return nil, fmt.Errorf("%s owns no pods", name)
		}
		found, err := g.current.Load().lookUp(ctx, o.Ref)
		if o.err = err; len(found) > 0 {
			o.object, o.UID = found[0], found[0].GetUID()
		}
		if g.options.Groups && o.object != nil && len(o.object.GetOwnerReferences()) > 0 {
			o = g.widened(ctx, o)
		}
		selection.owners = append(selection.owners, o)
	}
	return selection, nil
}

// widened returns the owner above o that its pods' group is named after, or else o.
func (g *Gatherer) widened(ctx context.Context, o owner) owner {
	s := g.current.Load()
	for pod, err := range g.Pods(ctx, &Selection{owners: []owner{o}}) {
		req := engine.Request{Pod: pod}
		if err != nil || s.addOwners(ctx, &req) != nil {
			break
		}
		verdict, _ := g.engine.Evaluate(ctx, req) // the error will show when the pod is judged
		for above, object := range s.above(ctx, o.object) {
			if object != nil && above.Kind == verdict.Group.Kind && above.Name == verdict.Group.Name {
				return owner{Ref: above, object: object}
			}
		}
		break
	}
	return o
}

// listOptions has the server do what it can of the choosing.
func (s *Selection) listOptions() metav1.ListOptions {
	options := metav1.ListOptions{}
	if len(s.pods) == 1 && len(s.owners) == 0 {
		options = named(s.pods[0])
	}
	selectors := []string{s.Labels}
	if len(s.owners) == 1 && len(s.pods) == 0 {
		selectors = append(selectors, s.owners[0].podLabels())
	}
	options.LabelSelector = strings.Trim(strings.Join(selectors, ","), ",")
	return options
}

// podLabels trusts only Kubernetes' own kinds to mean their pods by spec.selector.
func (o owner) podLabels() string {
	if group := kindOf(o.Ref).Group; o.object == nil || group != "apps" && group != "batch" {
		return ""
	}
	fields, _, _ := unstructured.NestedMap(o.object.Object, "spec", "selector")
	var spec metav1.LabelSelector
	if runtime.DefaultUnstructuredConverter.FromUnstructured(fields, &spec) != nil {
		return ""
	}
	if selector, err := metav1.LabelSelectorAsSelector(&spec); err == nil {
		return selector.String()
	}
	return ""
}

// covering returns the indexes of the owners that a pod or a Job is below.
func (s *snapshot) covering(ctx context.Context, selection *Selection, object metav1.Object) (indexes []int) {
	for i, o := range selection.owners {
		if s.isBelow(ctx, object, o.Ref) {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

func (s *snapshot) selects(ctx context.Context, selection *Selection, pod *corev1.Pod) bool {
	return selection.isAll() || slices.Contains(selection.pods, pod.Name) ||
		len(s.covering(ctx, selection, pod)) > 0
}

// isBelow follows the owner references. Where a link cannot be read, it goes by what controllers do:
// they label what they make with its owner's name, or add one word to that name.
func (s *snapshot) isBelow(ctx context.Context, object metav1.Object, target join.Ref) bool {
	is := func(ref join.Ref) bool {
		return kindOf(ref) == kindOf(target) && ref.Name == target.Name && (target.UID == "" || ref.UID == target.UID)
	}
	if direct, owned := join.OwnerOf(object); !owned || kindOf(direct) == kindOf(target) {
		return owned && is(direct)
	}
	for above, found := range s.above(ctx, object) {
		switch rest, prefixed := strings.CutPrefix(above.Name, target.Name+"-"); {
		case kindOf(above) == kindOf(target):
			return is(above)
		case found == nil && !target.IsJob():
			return prefixed && (!strings.Contains(rest, "-") || slices.Contains(slices.Collect(maps.Values(object.GetLabels())), target.Name))
		}
	}
	return false
}

// A MissingError says that what was asked for by name does not exist.
type MissingError struct{ Kind, Namespace, Name string }

func (e *MissingError) Error() string {
	return fmt.Sprintf("there is no %s %s in namespace %s", strings.Replace(e.Kind, join.KindPod, "pod", 1), e.Name, e.Namespace)
}

// missing says why an owner that has no pods is an error, if it is.
func (o owner) missing() error {
	switch {
	case o.object != nil:
		return nil
	case o.err == nil:
		return &MissingError{o.Kind, o.Namespace, o.Name}
	case apierrors.IsForbidden(o.err):
		return fmt.Errorf("%s %s has no pods, and cannot be read: %w", o.Kind, o.Name, o.err)
	}
	return o.err
}

// Owners returns those that were asked for by name, as KIND/NAME.
func (s *Selection) Owners() (names []string) {
	for _, o := range s.owners {
		names = append(names, o.Kind+"/"+o.Name)
	}
	return names
}

func (s *Selection) isAll() bool { return len(s.pods)+len(s.owners) == 0 }

// Scope says which pods are all among the selected.
func (g *Gatherer) Scope(selection *Selection) Scope {
	switch {
	case !selection.isAll() || selection.Labels != "":
		return SomePods
	case g.options.Namespace != "":
		return WholeNamespace
	}
	return WholeCluster
}

func (s *snapshot) selectedJobs(ctx context.Context, selection *Selection) ([]*unstructured.Unstructured, error) {
	if !selection.isAll() && !slices.ContainsFunc(selection.owners, func(o owner) bool { return !o.IsJob() && kindOf(o.Ref).Group != "apps" }) {
		return nil, nil
	}
	jobs, err := s.listJobs(ctx, s.options.Namespace, selection.Labels)
	return slices.DeleteFunc(jobs, func(job *unstructured.Unstructured) bool {
		return !selection.isAll() && len(s.covering(ctx, selection, job)) == 0
	}), err
}

func (s *snapshot) listJobs(ctx context.Context, namespace, selector string) (jobs []*unstructured.Unstructured, _ error) {
	mapping, err := s.kinds.ofWord(join.KindJob)
	for options, more := (metav1.ListOptions{Limit: objectsPerPage, LabelSelector: selector}), true; more && err == nil; more = options.Continue != "" {
		var page []*unstructured.Unstructured
		page, options.Continue, err = s.listObjects(ctx, mapping, namespace, options)
		jobs = append(jobs, page...)
	}
	return jobs, err
}

// refusedOwners finds them by their Events, which takes one request for all kinds. What cannot be read is left out.
func (s *snapshot) refusedOwners(ctx context.Context, selection *Selection) (owners []*unstructured.Unstructured) {
	selector, err := labels.Parse(selection.Labels)
	if err != nil || !selection.isAll() || !s.may(engine.EvidenceEvents) {
		return nil
	}
	events, _ := listAll(ctx, s.Gatherer, corev1.Resource("events"), func(ctx context.Context, options metav1.ListOptions) (*corev1.EventList, error) {
		options.FieldSelector = "reason=FailedCreate"
		return s.core.Events(s.options.Namespace).List(ctx, options)
	}, whole[corev1.Event])
	for i := range events {
		subject := join.SubjectOf(&events[i])
		if subject.APIVersion = events[i].InvolvedObject.APIVersion; subject.Namespace != events[i].Namespace || !mayOwnPods(kindOf(subject)) {
			continue
		}
		if found, _ := s.lookUp(ctx, subject); len(found) > 0 && selector.Matches(labels.Set(found[0].GetLabels())) {
			owners = append(owners, found[0])
		}
	}
	return owners
}
