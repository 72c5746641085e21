package cli

import (
	"cmp"
	"context"

	"github.com/spf13/cobra"

	"github.com/podfate/podfate/cmd/evaluate/internal/files"
	"github.com/podfate/podfate/cmd/evaluate/internal/pipeline"
	"github.com/podfate/podfate/cmd/evaluate/internal/render"
	"github.com/podfate/podfate/cmd/evaluate/internal/summary"
	"github.com/podfate/podfate/engine"
)

// judgeFlags are those of the main command.
type judgeFlags struct {
	policy   policyFlags
	evidence evidenceFlags
	filter   filterFlags

	output                                      string
	by                                          summary.Dimension
	groups, summary, explain, trace, exitStatus bool

	// scope is what else than the filters has narrowed the pods.
	scope []string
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
  kubectl get pods,jobs,events -A -o json | evaluate --summary --since 3h
  kubectl get pods,jobs,events -o json | evaluate --groups
  kubectl get pods -w -o json | evaluate --outcome Failed`,
		Args: cobra.ArbitraryArgs,
		RunE: func(cmd *cobra.Command, paths []string) error { return a.judge(cmd.Context(), f, paths) },
	}
	f.add(cmd)
	f.evidence.add(cmd)
	return cmd
}

// add adds the flags that do not depend on where the pods come from.
func (f *judgeFlags) add(cmd *cobra.Command) {
	f.policy.add(cmd)
	f.filter.add(cmd)
	addChoice(cmd, &f.output, "output", "o", "print verdicts as", render.Formats...)
	cmd.Flags().BoolVar(&f.groups, "groups", false, "give one verdict for all the pods of a job, and name its culprit")
	cmd.Flags().BoolVar(&f.summary, "summary", false, "print incidents, totals and their cost in place of the verdicts")
	cmd.Flags().Var(&f.by, "by", "split the summary by namespace, node, platform or label:KEY")
	_ = cmd.RegisterFlagCompletionFunc("by", cobra.FixedCompletions([]string{"namespace", "node", "platform", "label:"}, cobra.ShellCompDirectiveNoFileComp))
	cmd.Flags().BoolVar(&f.explain, "explain", false, "show each container's role and the findings that were outranked, or each member's part")
	cmd.Flags().BoolVar(&f.trace, "trace", false, "write Rego's trace to stderr")
	cmd.Flags().BoolVar(&f.exitStatus, "exit-status", false,
		"exit 11 if a pod failed permanently, else 10 if one failed, else 12 if one is unfinished")
}

func (f *judgeFlags) forPeople() bool {
	return f.output == "text" || f.output == "table" || f.output == "wide"
}

func (a *app) judge(ctx context.Context, f *judgeFlags, paths []string) error {
	e, err := a.engineFor(ctx, f)
	if err != nil {
		return err
	}
	reader := f.evidence.reader(a.stdin)
	if f.groups {
		reader = files.NewReader(a.stdin).WithGroups()
	}
	defer reader.Close()
	items, err := a.evidence(reader, &f.evidence, paths)
	if err != nil {
		return err
	}
	return a.present(ctx, f, f.options(e), items, reader, f.groups)
}

// options returns those of the pipeline.
func (f *judgeFlags) options(e *engine.Engine) pipeline.Options {
	return pipeline.Options{
		Engine: e, Extras: engine.Extras{Member: f.groups || f.summary, Explanation: f.explain}, Amend: f.evidence.amend,
		Selects: f.filter.selects, Admits: f.filter.admits,
		Label: f.by.Label(), Costs: f.summary, Documents: !f.summary && !f.forPeople(),
	}
}

// engineFor checks the flags, and loads their policy.
func (a *app) engineFor(ctx context.Context, f *judgeFlags) (*engine.Engine, error) {
	if err := f.filter.check(); err != nil {
		return nil, err
	}
	if f.summary = f.summary || f.by != "" || f.output == "html"; f.output == "html" {
		f.by = cmp.Or(f.by, summary.ByNamespace)
	}
	var options []engine.Option
	if f.trace {
		options = append(options, engine.WithTrace(a.stderr))
	}
	e, err := a.newEngine(ctx, &f.policy, f.policy.sources, options...)
	if err == nil && f.groups && !e.Policy().JudgesGroups {
		_, err = e.EvaluateGroup(ctx, engine.Group{}) // one error is enough
	}
	return e, err
}
