package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/podfate/podfate/cmd/evaluate/internal/files"
	"github.com/podfate/podfate/cmd/evaluate/internal/ordered"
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
			statuses := map[exitStatus]int{}
			for doc := range ordered.Map(cmd.Context(), items, inputOf) {
				if doc.err != nil {
					statuses[exitUnusable]++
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
	item files.Item
	json []byte
	err  error
}

func inputOf(item files.Item) inputDocument {
	c, err := loadWhole(item)
	if err != nil {
		return inputDocument{item: item, err: err}
	}
	text, err := c.Input()
	return inputDocument{item: item, json: text, err: err}
}

// loadWhole refuses an item that may have lost some of its evidence.
func loadWhole(item files.Item) (files.Case, error) {
	c, err := item.Load()
	if err == nil && c.Loss != nil {
		err = fmt.Errorf("its Events or Job may be lost (%w)", c.Loss)
	}
	return c, err
}
