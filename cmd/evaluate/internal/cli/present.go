package cli

import (
	"cmp"
	"context"
	"errors"
	"iter"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/podfate/podfate/cmd/evaluate/internal/files"
	"github.com/podfate/podfate/cmd/evaluate/internal/pipeline"
	"github.com/podfate/podfate/cmd/evaluate/internal/render"
	"github.com/podfate/podfate/cmd/evaluate/internal/summary"
	"github.com/podfate/podfate/cmd/evaluate/internal/words"
	"github.com/podfate/podfate/engine"
)

// present prints the results or their summary, and returns the exit status.
func (a *app) present(ctx context.Context, f *judgeFlags, options pipeline.Options, items iter.Seq[pipeline.Item], from pipeline.Source, inGroups bool) error {
	run, store := pipeline.NewRun(options), summary.NewStore(f.by)
	defer run.Close()
	defer store.Close()
	results := run.Pods(ctx, items, from)
	if inGroups {
		results = run.Groups(ctx, items, from)
	}
	var printer render.Printer
	if !f.summary {
		printer = render.New(f.output, a.stdout, a.style)
	}
	out, matched, hint := a.newOutput(printer), false, groupHint{failing: map[engine.GroupRef]string{}}
	for r := range results {
		if hint.note(r); f.summary {
			store.Add(r)
		}
		if matched = matched || r.Wanted; r.News && !out.show(r) {
			break
		}
	}
	if err := out.close(); err != nil {
		return err
	}

	// After Ctrl-C the source may still be running, but a watch has earned its summary.
	var passedOver map[string]int
	if ctx.Err() == nil {
		if f.summary && !inGroups {
			for _, r := range run.WithoutPods(ctx, from) {
				store.Add(r)
				matched = matched || r.Wanted
				out.count++
			}
		}
		if passedOver = run.PassedOver(from); f.exitStatus {
			a.countFailedOwners(ctx, run, from)
		}
		a.warnOf(from.Warnings())
		a.noteSkipped(passedOver, out.count, matched)
	} else if f.summary {
		a.warn("interrupted, so the summary covers only the first %s", words.Count(out.count, "item"))
	}
	if hint.group != "" && out.count > 1 && !f.summary && f.forPeople() {
		a.warn("%s has failed pods; --groups gives it one verdict, and names the culprit", hint.group)
	}
	if f.summary {
		s, err := summarise(context.WithoutCancel(ctx), f, run, store, inGroups)
		if err != nil {
			return err
		}
		if s.PassedOver, s.Interrupted = passedOver, ctx.Err() != nil; !s.Interrupted {
			s.Warnings = from.Warnings()
		}
		if err := a.writeSummary(f, s); err != nil {
			return err
		}
	}
	return finalStatus(ctx, run.Counts, f.exitStatus)
}

// countFailedOwners keeps a run that has failed from passing for a success, when its failed pods are gone.
func (a *app) countFailedOwners(ctx context.Context, run *pipeline.Run, from pipeline.Source) {
	if run.Counts[pipeline.Unusable]+run.Counts[pipeline.FailedPermanently]+run.Counts[pipeline.FailedRecoverably] > 0 {
		return
	}
	builtin := sync.OnceValues(func() (*engine.Engine, error) { return engine.New(ctx) })
	for owner, err := range from.Owners() {
		if owner.Recorded != nil && owner.Job == nil { // it has been counted
			continue
		}
		r := run.Owner(ctx, owner, err)
		if errors.Is(r.Err, engine.ErrPolicy) { // a stored bundle may know of no such group
			if e, err := builtin(); err == nil {
				again := pipeline.NewRun(pipeline.Options{Engine: e, Amend: run.Amend})
				r = again.Owner(ctx, owner, nil)
				_ = again.Close() // it has kept nothing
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
		run.Counts[r.State]++
	}
}

func (a *app) noteSkipped(passedOver map[string]int, pods int, matched bool) {
	if len(passedOver) > 0 {
		a.warn("passed over %s", strings.Replace(render.Counts(passedOver), files.OtherFile, words.Plural(passedOver[files.OtherFile], files.OtherFile), 1))
	}
	if pods == 0 {
		a.warn("no pods found")
	} else if !matched {
		a.warn("the filters match none of %s", words.Count(pods, "pod"))
	}
}

func summarise(ctx context.Context, f *judgeFlags, run *pipeline.Run, store *summary.Store, inGroups bool) (_ *summary.Summary, err error) {
	options := summary.Options{Now: cmp.Or(f.evidence.now, time.Now())}
	if !inGroups {
		options.Leads, err = run.Leads(ctx)
	}
	if f.output == "html" {
		options.Rows = render.PageRows
	}
	s, failed := store.Summary(options)
	if err = cmp.Or(err, failed); err != nil {
		return nil, err
	}
	s.OfGroups, s.Filters = f.groups, slices.Concat(f.scope, f.filter.spelled())
	return s, nil
}

func (a *app) writeSummary(f *judgeFlags, s *summary.Summary) error {
	switch {
	case f.forPeople():
		return render.Summary(a.stdout, a.style, s, f.output == "wide")
	case f.output == "html":
		return render.Page(a.stdout, s, time.Now())
	}
	return render.Data(a.stdout, f.output, s)
}

// A groupHint finds the first group with two failed pods, or with one on a platform.
type groupHint struct {
	group   string
	failing map[engine.GroupRef]string // the first pod of each
}

// maxFailing bounds what a long watch remembers for the sake of one hint.
const maxFailing = 1024

func (h *groupHint) note(r *pipeline.Result) {
	v := &r.Verdict
	if h.group != "" || r.Group != nil || v.Outcome != engine.OutcomeFailed || v.Group == (engine.GroupRef{}) {
		return
	}
	if first, seen := h.failing[v.Group]; seen && first != v.Pod.Name || v.Platform != "" && !v.Inconclusive {
		h.group = v.Group.Kind + " " + v.Group.Name
	} else if len(h.failing) < maxFailing {
		h.failing[v.Group] = v.Pod.Name
	}
}
