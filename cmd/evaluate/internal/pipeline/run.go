package cli

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"time"

	"github.com/go-json-experiment/json"
	jsonv1 "github.com/go-json-experiment/json/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/podfate/podfate/cmd/evaluate/internal/files"
	"github.com/podfate/podfate/cmd/evaluate/internal/ordered"
	"github.com/podfate/podfate/cmd/evaluate/internal/report"
	"github.com/podfate/podfate/engine"
)

// A judge turns the items of an input into results, and counts each pod once.
type judge struct {
	engine *engine.Engine
	flags  *judgeFlags

	ledger    *report.Ledger // nil without a summary
	statuses  map[exitStatus]int
	standings lastVersions[standing]
	// miscount says why a pod may have been counted twice.
	miscount error
	// failedGroup names the first group with two failed pods, or with one on a platform.
	failedGroup string
	// failing holds the first pod in each group that has failed, until that is known.
	failing map[engine.GroupRef]string
}

// A judged is a result, with what it was made from.
type judged struct {
	*report.Result
	item files.Item
	files.Case
	standing standing
}

func newJudge(e *engine.Engine, f *judgeFlags) *judge {
	j := &judge{engine: e, flags: f, statuses: map[exitStatus]int{}, failing: map[engine.GroupRef]string{}}
	if f.summary {
		j.ledger = report.NewLedger(f.by)
	}
	return j
}

// results judges on all cores, and yields in the order of the input. It says of each whether it is to be shown.
func (j *judge) results(ctx context.Context, items iter.Seq[files.Item]) iter.Seq2[*report.Result, bool] {
	return func(yield func(*report.Result, bool) bool) {
		for next := range ordered.Map(ctx, items, func(item files.Item) *judged { return j.first(ctx, item) }) {
			if news, wanted := j.settle(ctx, next); news && !yield(next.Result, wanted) {
				return
			}
		}
	}
}

func (j *judge) first(ctx context.Context, item files.Item) *judged {
	c, err := item.Load()
	c.Now = cmp.Or(c.Now, time.Now())
	next := &judged{Result: &report.Result{Source: item.Source, ID: c.ID, Live: item.Live, Corrects: item.Correction, Err: err}, item: item, Case: c}
	if err == nil {
		j.evaluate(ctx, next)
	}
	j.prepare(next)
	return next
}

func (j *judge) evaluate(ctx context.Context, next *judged) {
	req, v := next.Request, &next.Verdict
	next.Judge(ctx, j.engine, req, j.flags.explain)
	if next.Err == nil && next.Loss != nil {
		next.Err = fmt.Errorf("%s has no verdict, since its Events or Job may be lost (%w)", next.Name(), next.Loss)
		if v.Cause != "" {
			next.Err = fmt.Errorf("%w; without them it reads as %s, %s", next.Err, v.Outcome, v.Cause)
		}
	}
	next.Subject, next.Evidence = j.subjectOf(req.Pod, v, req.Now), nil
	if j.ledger != nil && next.Err == nil && next.Troubled() && v.Group != (engine.GroupRef{}) {
		next.Evidence, _ = json.Marshal(req, jsonv1.DefaultOptionsV1()) // without it, the pod counts by itself
	}
}

func (j *judge) subjectOf(pod *corev1.Pod, v *engine.Verdict, now time.Time) report.Subject {
	s := report.Subject{Unselected: !j.flags.filter.selects(pod), Happened: report.Happened(pod, v)}
	if pod == nil {
		return s
	}
	s.Node, s.Label, s.PhaseFailed = pod.Spec.NodeName, pod.Labels[j.flags.by.Label()], pod.Status.Phase == corev1.PodFailed
	if j.ledger != nil && v.Outcome == engine.OutcomeFailed {
		s.Attempt = report.AttemptOf(pod, v, now)
	}
	return s
}

// prepare does all of the counting that does not depend on the order, so that workers can share it.
func (j *judge) prepare(next *judged) {
	next.standing = standing{Status: statusOf(next.Result), Admitted: j.flags.filter.admits(next.Result, next.Now)}
	if next.Err != nil {
		return
	}
	if next.Identity != 0 {
		next.standing.compare(next.Result)
	}
	if j.flags.summary && next.Troubled() || !j.flags.summary && !j.flags.forPeople() {
		next.Document()
	}
}

// settle sets a result against the last on its pod, which is known only in the order of the input.
func (j *judge) settle(ctx context.Context, next *judged) (news, wanted bool) {
	for _, identity := range next.item.Forgotten {
		j.standings.forget(identity)
	}
	last := j.last(next.Identity)
	if last != nil && next.Err == nil && buildsOn(&next.Case, last.Previous, &next.Verdict) {
		next.Previous = last.Previous
		j.evaluate(ctx, next)
		j.prepare(next)
	}
	j.noteFailure(next)
	return j.replace(last, next)
}

func (j *judge) last(identity files.Identity) *standing {
	last, err := j.standings.get(identity)
	j.miscount = cmp.Or(j.miscount, err)
	return last
}

// replace counts a result, in the place of the last one with its identity if there is any.
func (j *judge) replace(last *standing, next *judged) (news, wanted bool) {
	now := &next.standing
	if j.statuses[now.Status]++; j.ledger != nil {
		now.Record = j.ledger.Add(next.Result, now.Admitted)
	}
	if next.Identity != 0 {
		j.miscount = cmp.Or(j.miscount, j.standings.set(next.Identity, now))
	}
	if last == nil {
		return true, now.Admitted
	}
	if next.Replaces {
		if j.statuses[last.Status]--; j.ledger != nil {
			j.ledger.Drop(last.Record)
		}
	}
	next.Repeats = now.Gist == last.Gist
	// A filter must not let a wrong verdict stand.
	return !next.Corrects || now.Whole != last.Whole, now.Admitted || next.Corrects && last.Admitted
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
