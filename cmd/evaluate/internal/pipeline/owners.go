package pipeline

import (
	"context"
	"errors"
	"iter"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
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
	in := Input{Recorded: owner.Recorded}
	if !owner.isGone() {
		in.Whole = &owner.Group
	}
	return run.finish(run.prepared(run.judge(ctx, run.load(ItemOf("an owner", in, unread)))))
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
			refusals, run.unreadable = nil, 0
		}
		yieldAll(append(refusals, owners...), yield)
	}
}

func yieldAll(results []*Result, yield func(*Result) bool) bool {
	return !slices.ContainsFunc(results, func(r *Result) bool { return !yield(r) })
}

// podless returns the results on the owners that no known group speaks for: each Job with no pod, and any other that
// has ended with none, or is refused one.
func (run *Run) podless(ctx context.Context, from Source, known map[track.Key]bool) []*Result {
	return run.owners(ctx, from, func(owner Owner, r *Result) bool {
		v := &r.Verdict
		return owner.Owner == nil || r.Err == nil && !v.Inconclusive && !known[track.GroupKey(v.Group)] && (!owner.HasPods || v.Cause != "" && v.Outcome != engine.OutcomeFailed)
	}, func(owner Owner) bool {
		return owner.Job != nil && (owner.HasPods || run.unreadable > 0) || known[track.GroupKey(owner.ref())]
	})
}

func (run *Run) noteTrouble(r *Result) {
	if v := &r.Verdict; run.Costs && v.Cause != "" && !v.Recovered && v.Group != (engine.GroupRef{}) {
		run.troubled[track.GroupKey(v.Group)] = true
		run.troubled[track.GroupKey(engine.GroupRef{Kind: join.KindJob, Namespace: v.Pod.Namespace, Name: r.Job})] = true
	}
}

// WithoutPods returns, and counts, the results on the owners in trouble that no pod of Pods has shown. It takes Options.Costs.
func (run *Run) WithoutPods(ctx context.Context, from Source) []*Result {
	if !run.Engine.Policy().JudgesGroups || run.unreadable > 0 { // a pod that could not be read may be theirs
		return nil
	}
	results := append(run.vanished(ctx, from), run.owners(ctx, from, func(_ Owner, r *Result) bool {
		return r.Err == nil && r.Verdict.Cause != "" && (r.Verdict.TroubleGoesOn() || !run.troubled[track.GroupKey(r.Verdict.Group)])
	}, func(owner Owner) bool {
		mayBeRefused := slices.ContainsFunc(owner.Events, func(e corev1.Event) bool { return e.Reason == "FailedCreate" })
		return run.troubled[track.GroupKey(owner.ref())] && !mayBeRefused || owner.Job != nil && owner.Job.Status.CompletionTime != nil
	})...)
	for _, r := range results {
		run.count(r)
	}
	return results
}

// owners returns the results that are wanted, one for each group. Of a Deployment and its ReplicaSet, or of a PipelineRun
// and its TaskRun, the lower says more of a failure.
func (run *Run) owners(ctx context.Context, from Source, wanted func(Owner, *Result) bool, skipped func(Owner) bool) (results []*Result) {
	places := map[engine.GroupRef]int{} // of each result, under its owner and under the one above that
	for owner, err := range from.Owners() {
		if err == nil && (owner.isGone() || run.reported[owner.ref()] || skipped != nil && skipped(owner)) {
			continue
		}
		r := run.Owner(ctx, owner, err)
		if !wanted(owner, r) {
			continue
		}
		if r.Err != nil || owner.Job != nil {
			results, run.reported[r.Verdict.Group] = append(results, r), r.Err == nil
			continue
		}
		parent, owned := join.OwnerOf(owner.Owner)
		own, above := owner.ref(), engine.GroupRef{Kind: parent.Kind, Namespace: parent.Namespace, Name: parent.Name}
		run.reported[own] = true
		if i, lower := places[own]; lower {
			if r.Verdict.Cause == "" {
				results[i] = r
			}
		} else if i, taken := places[above]; taken && results[i].Verdict.Group == above {
			if results[i].Verdict.Cause != "" && r.Verdict.Cause != "" {
				results[i] = r
			}
		} else {
			places[own], results = len(results), append(results, r)
			if owned && r.Verdict.Cause != "" {
				places[above] = places[own]
			}
		}
	}
	return results
}

// PassedOver counts, by kind, what a source holds that has had no result and no part in one.
func (run *Run) PassedOver(from Source) map[string]int {
	counts := from.PassedOver()
	for owner := range run.reported {
		if counts[owner.Kind] > 0 {
			counts[owner.Kind]--
		}
	}
	maps.DeleteFunc(counts, func(kind string, n int) bool { return n == 0 || kind == "Event" && len(run.reported) > 0 })
	return counts
}

// Object returns the Job, or the other owner.
func (o Owner) Object() metav1.Object {
	if o.Job != nil {
		return o.Job
	}
	return o.Owner
}

func (o Owner) ref() engine.GroupRef {
	ref := engine.GroupRef{Kind: join.KindJob, Namespace: o.Object().GetNamespace(), Name: o.Object().GetName()}
	if o.Job == nil {
		ref.Kind = o.Owner.GetKind()
	}
	return ref
}
