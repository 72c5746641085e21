package render

import (
	"fmt"
	"io"
	"strings"

	"github.com/podfate/podfate/cmd/evaluate/internal/report"
)

// Diff prints the changes between two policies for people.
func Diff(w io.Writer, d *report.Diff) error {
	var text strings.Builder
	for _, change := range d.Changes {
		fmt.Fprintf(&text, "%d %s → %s\n", change.Pods, Safe(change.From), Safe(change.To))
		for _, rules := range change.Rules {
			fmt.Fprintf(&text, "  rules  %s (%d)\n", Safe(rules.String()), rules.Pods)
		}
		fmt.Fprintf(&text, "  pods   %s\n\n", Safe(strings.Join(change.Examples, ", ")))
	}
	_, err := fmt.Fprintf(w, "%s%d of %s changed\n", &text, d.Changed, report.Count(d.Pods, "pod"))
	return err
}
