package cli

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"github.com/podfate/podfate/cmd/evaluate/internal/read"
	"github.com/podfate/podfate/cmd/evaluate/internal/render"
	"github.com/podfate/podfate/cmd/evaluate/internal/report"
	"github.com/podfate/podfate/engine"
)

// judgeFlags are those of the main command.
type judgeFlags struct {
	policy   policyFlags
	evidence evidenceFlags
	filter   filterFlags

	output                                      string
	groups, summary, explain, trace, exitStatus bool
}

func (a *app) judgeCommand() *cobra.Command {
	f := &judgeFlags{output: "text"}
	cmd := &cobra.Command{
		Use:   "evaluate [flags] [FILE...]",
		Short: "Judge Kubernetes pods",
		Long: `For each pod, evaluate says whether the work succeeded, whose fault a failure
is, and whether a retry can help.

A FILE holds pods, Lists, requests or cases in JSON or YAML, or is a directory
of them. Jobs, Nodes, owners and Events in the input are joined to their pods.
With no FILE, or with -, standard input is read.

The exit status is 0 when every input got a verdict, 1 when an input or the
policy could not be used, and 2 for wrong usage. Each flag can also be set as
EVALUATE_<FLAG>, or in the --config file.`,
		Example: `  evaluate pod.json
  evaluate --log main.log pod.json
  evaluate --policy bundle.tar.gz --error-file error.pb pod.json
  kubectl get pods,jobs,events -A -o json | evaluate --summary
  kubectl get pods,jobs,events -o json | evaluate --groups
  kubectl get pods -w -o json | evaluate --outcome Failed`,
		Args: cobra.ArbitraryArgs,
		RunE: func(cmd *cobra.Command, paths []string) error { return a.judge(cmd.Context(), f, paths) },
	}
	f.policy.add(cmd)
	f.evidence.add(cmd)
	f.filter.add(cmd)
	addChoice(cmd, &f.output, "output", "o", "print verdicts as", render.Formats...)
	cmd.Flags().BoolVar(&f.groups, "groups", false, "give one verdict for all the pods of a job, and name its culprit")
	cmd.Flags().BoolVar(&f.summary, "summary", false, "print totals, causes and hot spots in place of the verdicts")
	cmd.Flags().BoolVar(&f.explain, "explain", false, "show each container's role and the findings that were outranked, or each member's part")
	cmd.Flags().BoolVar(&f.trace, "trace", false, "write Rego's trace to stderr")
	cmd.Flags().BoolVar(&f.exitStatus, "exit-status", false,
		"exit 11 if a pod failed permanently, else 10 if one failed, else 12 if one is unfinished")
	return cmd
}

func (a *app) judge(ctx context.Context, f *judgeFlags, paths []string) error {
	if err := f.filter.check(); err != nil {
		return err
	}
	var options []engine.Option
	if f.trace {
		options = append(options, engine.WithTrace(a.stderr))
	}
	e, err := a.newEngine(ctx, &f.policy, f.policy.sources, options...)
	if err != nil {
		return err
	}
	reader := f.evidence.reader(a.stdin)
	if f.groups {
		// One error is enough for a policy that cannot judge any.
		if _, err := e.EvaluateGroup(ctx, engine.Group{}); errors.Is(err, engine.ErrPolicy) {
			return err
		}
		reader = read.NewReader(a.stdin).WithGroups()
	}
	defer reader.Close()
	items, err := a.evidence(reader, &f.evidence, paths)
	if err != nil {
		return err
	}

	var printer render.Printer
	if !f.summary {
		printer = render.New(f.output, a.stdout, a.style)
	}
	j, out, matched := newJudge(e, f), a.newOutput(printer), false
	results := j.results(ctx, items)
	if f.groups {
		results = j.groups(ctx, reader, &f.evidence, items)
	}
	for r, wanted := range results {
		if matched = matched || wanted; !out.show(r, wanted) {
			break
		}
	}
	if err := out.close(); err != nil {
		return err
	}

	// After Ctrl-C the reader may still be running, but a watch has earned its summary.
	var passedOver map[string]int
	if ctx.Err() == nil {
		passedOver = reader.PassedOver()
		a.warnOf(reader.Warnings())
		a.noteSkipped(passedOver, out.count, matched)
	} else if f.summary {
		a.warn("interrupted, so the summary covers only the first %s", report.Count(out.count, "item"))
	}
	if j.failedGroup != "" && out.count > 1 && !f.summary && (f.output == "text" || f.output == "table") {
		a.warn("%s has failed pods; --groups gives it one verdict, and names the culprit", j.failedGroup)
	}
	if f.summary {
		if err := a.writeSummary(j.tally, passedOver, f); err != nil {
			return err
		}
	}
	return finalStatus(ctx, j.statuses, f.exitStatus)
}

func (a *app) noteSkipped(passedOver map[string]int, pods int, matched bool) {
	if len(passedOver) > 0 {
		a.warn("passed over %s", render.Counts(passedOver))
	}
	if pods == 0 {
		a.warn("no pods found")
	} else if !matched {
		a.warn("the filters match none of %s", report.Count(pods, "pod"))
	}
}

func (a *app) writeSummary(tally *report.Tally, passedOver map[string]int, f *judgeFlags) error {
	summary, format := tally.Summary(), f.output
	summary.PassedOver, summary.OfGroups = passedOver, f.groups
	if format == "text" || format == "table" {
		return render.Summary(a.stdout, a.style, &summary)
	}
	return render.Data(a.stdout, format, summary)
}

func statusOf(r *report.Result) exitStatus {
	switch v := &r.Verdict; {
	case r.Err != nil:
		return exitUnusable
	case v.Outcome == engine.OutcomeSucceeded:
		return 0
	case v.Outcome != engine.OutcomeFailed:
		return exitUnfinished
	case v.Recoverable:
		return exitRecoverable
	default:
		return exitPermanent
	}
}

func finalStatus(ctx context.Context, seen map[exitStatus]int, byOutcome bool) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	for _, status := range []exitStatus{exitUnusable, exitPermanent, exitRecoverable, exitUnfinished} {
		if seen[status] > 0 && (byOutcome || status == exitUnusable) {
			return status
		}
	}
	return nil
}
