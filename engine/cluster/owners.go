package cluster

import (
	"context"
	"slices"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/internal/join"
)

// Owners returns the selected Jobs, the other owners that were asked for by name, and those that have been refused a pod,
// each as a group of none. Each has its Events, but for a Job that hasPods knows.
func (g *Gatherer) Owners(ctx context.Context, selection *Selection, hasPods func(*batchv1.Job) bool) (groups []engine.Group, gaps []Gap) {
	s := g.current.Load()
	objects, err := s.selectedJobs(ctx, selection)
	gaps = appendGap(gaps, engine.EvidenceOwners, err)
	for _, o := range selection.owners {
		if gaps = appendGap(gaps, engine.EvidenceOwners, o.err); o.object != nil {
			objects = append(objects, o.object)
		}
	}
	seen := map[join.Ref]bool{}
	refused := s.refusedOwners(ctx, selection)
	for _, object := range append(objects, refused...) {
		ref := join.Ref{Kind: object.GetKind(), Namespace: object.GetNamespace(), Name: object.GetName()}
		if job, _ := typed(object).(*batchv1.Job); !seen[ref] && job != nil && hasPods(job) && !isAmong(refused, job) {
			groups = append(groups, engine.Group{Job: job})
		} else if !seen[ref] {
			group, err := join.Podless(ctx, s, typed(object))
			groups, gaps = append(groups, group), appendGap(gaps, engine.EvidenceEvents, err)
		}
		seen[ref] = true
	}
	return groups, gaps
}

func isAmong(objects []*unstructured.Unstructured, job *batchv1.Job) bool {
	return slices.ContainsFunc(objects, func(o *unstructured.Unstructured) bool { return o.GetUID() == job.UID })
}

// Owner returns the very object that a reference names, or nil if that is gone or may not be read.
func (g *Gatherer) Owner(ctx context.Context, ref join.Ref) (metav1.Object, error) {
	if !g.may(engine.EvidenceOwners) {
		return nil, nil
	}
	found, err := g.current.Load().Objects(ctx, ref)
	if len(found) > 0 && found[0].GetUID() == ref.UID {
		return found[0], nil
	} else if apierrors.IsForbidden(err) {
		return nil, nil
	}
	return nil, err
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
