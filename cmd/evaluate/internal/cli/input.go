package cli

import (
	"cmp"

	"github.com/spf13/cobra"

	"github.com/podfate/podfate/cmd/evaluate/internal/pipeline"
	"github.com/podfate/podfate/cmd/evaluate/internal/render"
	"github.com/podfate/podfate/engine"
)

func (a *app) inputCommand() *cobra.Command {
	var evidence evidenceFlags
	output := "jsonl"
	cmd := &cobra.Command{
		Use:     "input [flags] [FILE...]",
		Short:   "Print the input that a policy sees, for stock OPA",
		Example: "  evaluate input pod.json | opa eval -I -b bundle.tar.gz data.podfate.verdict",
		RunE: func(cmd *cobra.Command, paths []string) error {
			reader := evidence.reader(a.stdin)
			defer reader.Close()
			items, err := a.evidence(reader, &evidence, paths)
			if err != nil {
				return err
			}
			e, err := engine.New(cmd.Context()) // which names the tasks that pods are compared by
			if err != nil {
				return err
			}
			run := pipeline.NewRun(pipeline.Options{Engine: e, Amend: evidence.amend, Inputs: true})
			defer run.Close()
			for r := range run.Pods(cmd.Context(), items, nil) {
				text, err := r.Input.Input()
				if err = cmp.Or(r.Err, err); err != nil {
					a.warn("%s: %v", r.Source, err)
				} else if err := render.Document(a.stdout, output, text); err != nil {
					return err
				}
				if r.Live {
					_ = a.stdout.Flush() // the writer keeps its error
				}
			}
			if cmd.Context().Err() == nil {
				a.warnOf(reader.Warnings())
			}
			return finalStatus(cmd.Context(), run.Counts, false)
		},
	}
	evidence.add(cmd)
	addChoice(cmd, &output, "output", "o", "print each input as", "jsonl", "json", "yaml")
	return cmd
}
