package cli

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/podfate/podfate/cmd/evaluate/internal/ordered"
	"github.com/podfate/podfate/cmd/evaluate/internal/read"
	"github.com/podfate/podfate/cmd/evaluate/internal/render"
	"github.com/podfate/podfate/cmd/evaluate/internal/report"
	"github.com/podfate/podfate/engine"
)

type diffFlags struct {
	policy   policyFlags
	evidence evidenceFlags
	from, to []string
	output   string
}

func (a *app) diffCommand() *cobra.Command {
	f := &diffFlags{output: "text"}
	cmd := &cobra.Command{
		Use:   "diff [--from POLICY]... --to POLICY... [FILE...]",
		Short: "Replay pods under two policies, and group what changes",
		Long: `Diff judges each pod under two policies and groups the changes, with the rules
behind them. Settings given with --set apply to both sides. Without --from, a
line of a decision log is compared with the verdict that it records.`,
		Example: "  kubectl get pods,jobs,events -A -o json | evaluate diff --to policy",
		RunE:    func(cmd *cobra.Command, paths []string) error { return a.diff(cmd.Context(), f, paths) },
	}
	cmd.Flags().StringArrayVar(&f.from, "from", nil, "a `source` of the old policy (repeatable; default: the built-in policy)")
	cmd.Flags().StringArrayVar(&f.to, "to", nil, "a `source` of the new policy (repeatable)")
	_ = cmd.MarkFlagRequired("to") // the flag exists
	f.policy.addLoading(cmd)
	f.evidence.add(cmd)
	addChoice(cmd, &f.output, "output", "o", "print the changes as", "text", "json", "yaml")
	return cmd
}

func (a *app) diff(ctx context.Context, f *diffFlags, paths []string) error {
	from, err := a.newEngine(ctx, &f.policy, f.from)
	if err != nil {
		return err
	}
	to, err := a.newEngine(ctx, &f.policy, f.to)
	if err != nil {
		return err
	}
	reader := read.NewReader(a.stdin).WithGroups()
	defer reader.Close()
	items, err := a.evidence(reader, &f.evidence, paths)
	if err != nil {
		return err
	}

	changes := &report.Diff{Changes: []*report.Change{}}
	for r := range ordered.Map(ctx, items, func(item read.Item) replayed { return replay(ctx, from, to, len(f.from) == 0, item) }) {
		if r.Err != nil {
			changes.Unreadable++
			a.warn("%s: %v", r.Source, r.Err)
		} else {
			changes.Add(r.Name(), &r.before, &r.after)
		}
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	a.warnOf(reader.Warnings())
	if changes.Sort(); f.output == "text" {
		err = render.Diff(a.stdout, changes)
	} else {
		err = render.Data(a.stdout, f.output, changes)
	}
	return cmp.Or(err, finalStatus(ctx, map[exitStatus]int{exitUnusable: changes.Unreadable}, false))
}

// replayed is a result under the new policy, with the verdicts under both. A pod's have no culprit.
type replayed struct {
	report.Result
	before, after engine.GroupVerdict
}

func replay(ctx context.Context, from, to *engine.Engine, asLogged bool, item read.Item) replayed {
	c, err := loadWhole(item)
	r := replayed{Result: report.Result{Source: item.Source, ID: c.ID, Err: err}}
	if err != nil {
		return r
	}
	c.Now = cmp.Or(c.Now, time.Now()) // both sides see the same clock
	if asLogged && c.Decided != nil {
		err = r.before.UnmarshalJSON(c.Decided)
	} else {
		r.before, err = evaluateCase(ctx, from, &c)
	}
	if err != nil {
		r.Err = fmt.Errorf("under --from: %w", err)
	} else if r.after, err = evaluateCase(ctx, to, &c); err != nil {
		r.Err = fmt.Errorf("under --to: %w", err)
	}
	r.Verdict = r.after.Verdict
	return r
}

func evaluateCase(ctx context.Context, e *engine.Engine, c *read.Case) (v engine.GroupVerdict, err error) {
	if c.Items == nil {
		v.Verdict, err = e.Evaluate(ctx, c.Request)
		return v, err
	}
	group, err := c.Group()
	if err != nil {
		return v, err
	}
	return e.EvaluateGroup(ctx, group)
}
