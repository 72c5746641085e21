package pipeline

import (
	"context"
	"errors"
	"iter"
	"maps"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/internal/join"
	"github.com/podfate/podfate/internal/track"
)

// A NoPodError says that the input has only a pod's evidence. It stands unless an owner in that is in trouble.
type NoPodError string

func (e NoPodError) Error() string { return string(e) }

// Owner returns the result on one by itself. It does not count it.
func (run *Run) Owner(ctx context.Context, owner Owner, unread error) *Result {
	return run.judge(ctx, run.load(ItemOf("an owner", Input{Whole: &owner.Group}, unread)))
}

// orOwners yields the results, or if none is on a pod, those on the owners that have a cause. From may be nil.
func (run *Run) orOwners(ctx context.Context, results iter.Seq[*Result], from Source) iter.Seq[*Result] {
	return func(yield func(*Result) bool) {
		var refusals, owners []*Result
		none := true
		for r := range results {
			if _, noPod := errors.AsType[NoPodError](r.Err); noPod {
				refusals = append(refusals, r)
			} else if none = false; !yieldAll(append(refusals, r), yield) {
				return
			} else {
				refusals = nil
			}
		}
		if none && from != nil && ctx.Err() == nil {
			owners = run.owners(ctx, from, func(_ Owner, r *Result) bool { return r.Err == nil && r.Verdict.Cause != "" }, nil)
		}
		if len(owners) > 0 {
			refusals, run.strays = nil, 0
		}
		yieldAll(append(refusals, owners...), yield)
	}
}

func yieldAll(results []*Result, yield func(*Result) bool) bool {
	return !slices.ContainsFunc(results, func(r *Result) bool { return !yield(r) })
}

// podless returns the results on the owners that no known group speaks for: each Job with no pod, and any other that
// has failed with none, or is refused one.
func (run *Run) podless(ctx context.Context, from Source, known map[track.Key]bool) []*Result {
	return run.owners(ctx, from, func(owner Owner, r *Result) bool {
		return owner.Owner == nil || r.Err == nil && r.Verdict.Cause != "" && (!owner.HasPods || r.Verdict.Outcome != engine.OutcomeFailed)
	}, func(owner Owner) bool {
		return owner.Job != nil && (owner.HasPods || run.strays > 0) || known[track.GroupKey(owner.ref())]
	})
}

// owners returns the results that are wanted, once each. It leaves out the owner of another, as a Deployment is of its ReplicaSet.
func (run *Run) owners(ctx context.Context, from Source, wanted func(Owner, *Result) bool, skipped func(Owner) bool) (results []*Result) {
	above := map[engine.GroupRef]bool{}
	for owner, err := range from.Owners() {
		if err == nil && (run.told[owner.ref()] || skipped != nil && skipped(owner)) {
			continue
		}
		if r := run.Owner(ctx, owner, err); wanted(owner, r) {
			if results = append(results, r); err == nil {
				parent, _ := join.OwnerOf(owner.object())
				run.told[owner.ref()], above[engine.GroupRef{Kind: parent.Kind, Namespace: parent.Namespace, Name: parent.Name}] = true, r.Verdict.Cause != ""
			}
		}
	}
	return slices.DeleteFunc(results, func(r *Result) bool { return r.Err == nil && above[r.Verdict.Group] })
}

// PassedOver counts, by kind, what a source holds that has had no result and no part in one.
func (run *Run) PassedOver(from Source) map[string]int {
	counts := from.PassedOver()
	for owner := range run.told {
		if counts[owner.Kind] > 0 {
			counts[owner.Kind]--
		}
	}
	maps.DeleteFunc(counts, func(kind string, n int) bool { return n == 0 || kind == "Event" && len(run.told) > 0 })
	return counts
}

func (o Owner) object() metav1.Object {
	if o.Job != nil {
		return o.Job
	}
	return o.Owner
}

func (o Owner) ref() engine.GroupRef {
	ref := engine.GroupRef{Kind: join.KindJob, Namespace: o.object().GetNamespace(), Name: o.object().GetName()}
	if o.Job == nil {
		ref.Kind = o.Owner.GetKind()
	}
	return ref
}
