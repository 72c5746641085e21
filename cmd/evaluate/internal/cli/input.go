package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/podfate/podfate/cmd/evaluate/internal/ordered"
	"github.com/podfate/podfate/cmd/evaluate/internal/pipeline"
	"github.com/podfate/podfate/cmd/evaluate/internal/render"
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
			statuses := map[pipeline.State]int{}
			for doc := range ordered.Map(cmd.Context(), items, evidence.inputOf) {
				if doc.err != nil {
					statuses[pipeline.Unusable]++
					a.warn("%s: %v", doc.item.Source, doc.err)
				} else if err := render.Document(a.stdout, output, doc.json); err != nil {
					return err
				}
				if doc.item.Live {
					_ = a.stdout.Flush() // the writer keeps its error
				}
			}
			if cmd.Context().Err() == nil {
				a.warnOf(reader.Warnings())
			}
			return finalStatus(cmd.Context(), statuses, false)
		},
	}
	evidence.add(cmd)
	addChoice(cmd, &output, "output", "o", "print each input as", "jsonl", "json", "yaml")
	return cmd
}

type inputDocument struct {
	item pipeline.Item
	json []byte
	err  error
}

func (f *evidenceFlags) inputOf(item pipeline.Item) inputDocument {
	in, err := item.Load()
	if err == nil && in.Loss != nil {
		err = fmt.Errorf("its Events or Job may be lost (%w)", in.Loss)
	}
	if err != nil {
		return inputDocument{item: item, err: err}
	}
	f.amend(&in.Request)
	text, err := in.Input()
	return inputDocument{item: item, json: text, err: err}
}
