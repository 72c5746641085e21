package cli

import (
	"cmp"
	"context"

	"github.com/spf13/cobra"

	"github.com/podfate/podfate/cmd/evaluate/internal/diff"
	"github.com/podfate/podfate/cmd/evaluate/internal/files"
	"github.com/podfate/podfate/cmd/evaluate/internal/pipeline"
	"github.com/podfate/podfate/cmd/evaluate/internal/render"
	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/engine/authoring"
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
		Long: `Diff judges each pod, and each group, under two policies. It lists the changes
with the rules behind them. Settings given with --set apply to both sides.
Without --from, a line of a decision log is compared with the verdict that it
records.`,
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
	reader := files.NewReader(a.stdin).WithGroups()
	defer reader.Close()
	items, err := a.evidence(reader, &f.evidence, paths)
	if err != nil {
		return err
	}

	reads, err := authoring.EvidenceOfChanges(from, to)
	if err != nil {
		return err
	}
	runUnder := func(e *engine.Engine) *pipeline.Run {
		inGroups := from.Policy().JudgesGroups && to.Policy().JudgesGroups
		return pipeline.NewRun(pipeline.Options{Engine: e, Extras: engine.Extras{Member: inGroups}, Amend: f.evidence.amend, Inputs: true})
	}
	comparison := diff.Comparison{From: runUnder(from), To: runUnder(to), AsLogged: len(f.from) == 0, Reads: reads, Warn: a.warn}
	defer comparison.From.Close()
	defer comparison.To.Close()
	changes := comparison.Of(ctx, items, reader)
	if err := ctx.Err(); err != nil {
		return err
	}
	a.warnOf(reader.Warnings())
	if f.output == "text" {
		err = render.Diff(a.stdout, changes)
	} else {
		err = render.Data(a.stdout, f.output, changes)
	}
	return cmp.Or(err, finalStatus(ctx, map[pipeline.State]int{pipeline.Unusable: changes.Unreadable}, false))
}
