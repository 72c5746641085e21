package cli

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"strings"
	"sync"

	"github.com/podfate/podfate/cmd/evaluate/internal/files"
	"github.com/podfate/podfate/cmd/evaluate/internal/render"
	"github.com/podfate/podfate/cmd/evaluate/internal/report"
	"github.com/podfate/podfate/engine"
)

// A source is files or a cluster. Its methods are complete once its items have ended.
type source interface {
	PassedOver() map[string]int
	Warnings() []string
	PodlessJobs() ([]engine.Group, error)
	Owners() iter.Seq2[engine.Group, error]
}

// present prints the results or their summary, and returns the exit status.
func (a *app) present(ctx context.Context, f *judgeFlags, j *judge, from source, results iter.Seq2[*report.Result, bool]) error {
	defer j.standings.spool.Close()
	var printer render.Printer
	if !f.summary {
		printer = render.New(f.output, a.stdout, a.style)
	}
	out, matched := a.newOutput(printer), false
	for r, wanted := range results {
		if matched = matched || wanted; !out.show(r, wanted) {
			break
		}
	}
	if err := out.close(); err != nil {
		return err
	}

	// After Ctrl-C the source may still be running, but a watch has earned its summary.
	var passedOver map[string]int
	if ctx.Err() == nil {
		if passedOver = from.PassedOver(); f.exitStatus {
			a.countFailedOwners(ctx, j, from)
		}
		a.warnOf(from.Warnings())
		a.noteSkipped(passedOver, out.count, matched)
	} else if f.summary {
		a.warn("interrupted, so the summary covers only the first %s", report.Count(out.count, "item"))
	}
	if j.failedGroup != "" && out.count > 1 && !f.summary && f.forPeople() {
		a.warn("%s has failed pods; --groups gives it one verdict, and names the culprit", j.failedGroup)
	}
	if f.summary {
		if err := a.writeSummary(context.WithoutCancel(ctx), j, passedOver); err != nil {
			return err
		}
	}
	if j.miscount != nil {
		return fmt.Errorf("a pod that came twice may have been judged without its past, and counted twice: %w", j.miscount)
	}
	return finalStatus(ctx, j.statuses, f.exitStatus)
}

// countFailedOwners keeps a run that has failed from passing for a success, when its failed pods are gone.
func (a *app) countFailedOwners(ctx context.Context, j *judge, from source) {
	if j.statuses[exitUnusable]+j.statuses[exitPermanent]+j.statuses[exitRecoverable] > 0 {
		return
	}
	builtin := sync.OnceValues(func() (*engine.Engine, error) { return engine.New(ctx) })
	for owner, err := range from.Owners() {
		r := &report.Result{Err: err}
		if owner.Now = j.flags.evidence.now.Time; err == nil {
			r.JudgeGroup(ctx, j.engine, owner, false)
		}
		if errors.Is(r.Err, engine.ErrPolicy) { // a stored bundle may know of no such group
			if e, err := builtin(); err == nil {
				r.JudgeGroup(ctx, e, owner, false)
			}
		}
		switch {
		case r.Err != nil:
			a.warn("an owner may have failed: %v", r.Err)
		case r.Verdict.Outcome == engine.OutcomeFailed:
			a.warn("%s has failed, though no pod shows that: %s", r.Name(), r.Verdict.Message)
		default:
			continue
		}
		j.statuses[statusOf(r)]++
	}
}

func (a *app) noteSkipped(passedOver map[string]int, pods int, matched bool) {
	if len(passedOver) > 0 {
		a.warn("passed over %s", strings.Replace(render.Counts(passedOver), files.OtherFile, report.Plural(passedOver[files.OtherFile], files.OtherFile), 1))
	}
	if pods == 0 {
		a.warn("no pods found")
	} else if !matched {
		a.warn("the filters match none of %s", report.Count(pods, "pod"))
	}
}

func (a *app) writeSummary(ctx context.Context, j *judge, passedOver map[string]int) error {
	defer j.ledger.Close()
	f, rows := j.flags, 0
	if j.standings.index = nil; f.output == "html" { // the summary can use the room
		rows = render.PageRows
	}
	summary, err := j.ledger.Summary(ctx, j.engine, rows)
	if err != nil {
		return err
	}
	summary.PassedOver, summary.OfGroups = passedOver, f.groups
	switch {
	case f.forPeople():
		return render.Summary(a.stdout, a.style, summary, f.output == "wide")
	case f.output == "html":
		return render.Page(a.stdout, summary)
	}
	return render.Data(a.stdout, f.output, summary)
}
