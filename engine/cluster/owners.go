package cluster

import (
	"context"
	"errors"
	"slices"

	batchv1 "k8s.io/api/batch/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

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

// ErrUnreadable says that an owner may exist, but that the options or the rights keep it from being read.
var ErrUnreadable = errors.New("the owner may not be read")

// Owner returns the very object that a reference names, or nil if that is gone. If it may not be read, the error is ErrUnreadable.
func (g *Gatherer) Owner(ctx context.Context, ref join.Ref) (metav1.Object, error) {
	if !g.may(engine.EvidenceOwners) {
		return nil, ErrUnreadable
	}
	found, err := g.current.Load().Objects(ctx, ref)
	if len(found) > 0 && found[0].GetUID() == ref.UID {
		return found[0], nil
	} else if apierrors.IsForbidden(err) {
		return nil, ErrUnreadable
	}
	return nil, err
}
