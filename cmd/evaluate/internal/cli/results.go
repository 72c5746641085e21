package cli

import (
	"context"
	"fmt"
	"hash/maphash"
	"iter"

	corev1 "k8s.io/api/core/v1"

	"github.com/podfate/podfate/cmd/evaluate/internal/ordered"
	"github.com/podfate/podfate/cmd/evaluate/internal/read"
	"github.com/podfate/podfate/cmd/evaluate/internal/report"
	"github.com/podfate/podfate/engine"
)

// A judge turns the items of an input into results, and counts each pod once.
type judge struct {
	engine  *engine.Engine
	explain bool
	filter  *filterFlags

	tally    *report.Tally // nil without a summary
	statuses map[exitStatus]int
	// standings holds the pods on which another item may follow.
	standings map[read.Identity]*standing
	seed      maphash.Seed
	// failedGroup names the first group with two failed pods, or with one on a platform.
	failedGroup string
	// failing holds the first pod in each group that has failed, until that is known.
	failing map[engine.GroupRef]string
}

// A standing is what is left of the last result on a pod.
type standing struct {
	status      exitStatus
	admitted    bool
	facts       *report.Facts
	gist, whole uint64          // digests
	trouble     *engine.Verdict // nil without a cause
}

// A judged is a result, with what it was made from.
type judged struct {
	*report.Result
	item read.Item
	read.Case
}

func newJudge(e *engine.Engine, f *judgeFlags) *judge {
	j := &judge{
		engine: e, explain: f.explain, filter: &f.filter,
		statuses: map[exitStatus]int{}, standings: map[read.Identity]*standing{}, seed: maphash.MakeSeed(),
		failing: map[engine.GroupRef]string{},
	}
	if f.summary {
		j.tally = report.NewTally()
	}
	return j
}

// results judges on all cores, and yields in the order of the input. It says of each whether it is to be shown.
func (j *judge) results(ctx context.Context, items iter.Seq[read.Item]) iter.Seq2[*report.Result, bool] {
	return func(yield func(*report.Result, bool) bool) {
		for next := range ordered.Map(ctx, items, func(item read.Item) *judged { return j.first(ctx, item) }) {
			if news, wanted := j.settle(ctx, next); news && !yield(next.Result, wanted) {
				return
			}
		}
	}
}

func (j *judge) first(ctx context.Context, item read.Item) *judged {
	c, err := item.Load()
	next := &judged{&report.Result{Source: item.Source, ID: c.ID, Live: item.Live, Corrects: item.Correction, Err: err}, item, c}
	if err == nil {
		j.evaluate(ctx, next)
	}
	if c.Pod != nil {
		next.Node, next.PhaseFailed = c.Pod.Spec.NodeName, c.Pod.Status.Phase == corev1.PodFailed
	}
	return next
}

func (j *judge) evaluate(ctx context.Context, next *judged) {
	if j.explain {
		next.Explanation = &engine.Explanation{}
		next.Verdict, *next.Explanation, next.Err = j.engine.Explain(ctx, next.Request)
	} else {
		next.Verdict, next.Err = j.engine.Evaluate(ctx, next.Request)
	}
	if next.Err != nil || next.Loss == nil {
		return
	}
	next.Err = fmt.Errorf("%s has no verdict, since its Events or Job may be lost (%w)", next.Name(), next.Loss)
	if v := &next.Verdict; v.Cause != "" {
		next.Err = fmt.Errorf("%w; without them it reads as %s, %s", next.Err, v.Outcome, v.Cause)
	}
}

// settle sets a result against the last on its pod, which is known only in the order of the input.
func (j *judge) settle(ctx context.Context, next *judged) (news, wanted bool) {
	for _, identity := range next.item.Forgotten {
		delete(j.standings, identity)
	}
	last := j.standings[next.Identity]
	if last != nil && last.trouble != nil && next.Err == nil && next.Previous == nil {
		next.Previous = last.trouble
		j.evaluate(ctx, next)
	}
	j.noteFailure(next)
	return j.replace(last, next)
}

// replace counts a result, in the place of the last one with its identity if there is any.
func (j *judge) replace(last *standing, next *judged) (news, wanted bool) {
	now := j.standingOf(next)
	j.count(now, 1)
	if next.Identity != (read.Identity{}) {
		j.standings[next.Identity] = now
	}
	if last == nil {
		return true, now.admitted
	}
	if next.Replaces {
		j.count(last, -1)
	}
	next.Repeats = now.gist == last.gist
	// A filter must not let a wrong verdict stand.
	return !next.Corrects || now.whole != last.whole, now.admitted || next.Corrects && last.admitted
}

// maxFailing bounds what a long watch remembers for the sake of one hint.
const maxFailing = 1024

func (j *judge) noteFailure(next *judged) {
	v := &next.Verdict
	if j.failedGroup != "" || v.Outcome != engine.OutcomeFailed || v.Group == (engine.GroupRef{}) {
		return
	}
	if first, seen := j.failing[v.Group]; seen && first != v.Pod.Name || v.Platform != "" && !v.Inconclusive {
		j.failedGroup = v.Group.Kind + " " + v.Group.Name
	} else if len(j.failing) < maxFailing {
		j.failing[v.Group] = v.Pod.Name
	}
}

func (j *judge) standingOf(next *judged) *standing {
	s, v := &standing{status: statusOf(next.Result), admitted: j.filter.admits(next.Result)}, next.Verdict
	if j.tally != nil && s.admitted {
		s.facts = new(next.Facts())
	}
	if next.Identity == (read.Identity{}) || next.Err != nil {
		return s
	}
	if v.Cause != "" {
		s.trouble = &engine.Verdict{Outcome: v.Outcome, Cause: v.Cause, Message: v.Message, Container: v.Container, Rule: v.Rule}
	}
	s.gist = maphash.String(j.seed, gistOf(&v))
	v.RecheckAfter = 0
	whole, _ := v.MarshalJSON() // a verdict always has its JSON
	s.whole = maphash.Bytes(j.seed, whole)
	return s
}

// gistOf is equal for two verdicts that would make the same row of a table.
func gistOf(v *engine.Verdict) string {
	retried := v.Retry != nil && v.Retry.Action == engine.ActionRetry
	return fmt.Sprintln(v.Outcome, v.Inconclusive, v.Cause, v.Origin, v.Recoverable, v.Container, v.Message, retried)
}

func (j *judge) count(s *standing, by int) {
	switch j.statuses[s.status] += by; {
	case s.facts == nil:
	case by > 0:
		j.tally.Add(*s.facts)
	default:
		j.tally.Remove(*s.facts)
	}
}
