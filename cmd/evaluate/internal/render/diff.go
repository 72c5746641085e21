package render

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/podfate/podfate/cmd/evaluate/internal/diff"
	"github.com/podfate/podfate/cmd/evaluate/internal/words"
)

// Diff prints the changes between two policies for people.
func Diff(w io.Writer, d *diff.Diff) error {
	var text strings.Builder
	for i, change := range slices.Concat(d.Changes, d.GroupChanges) {
		noun := "pods"
		if i >= len(d.Changes) {
			noun = "groups"
		}
		fmt.Fprintf(&text, "%d %s → %s\n", change.Pods, Safe(change.From), Safe(change.To))
		for _, rules := range change.Rules {
			fmt.Fprintf(&text, "  rules  %s (%d)\n", Safe(rules.String()), rules.Pods)
		}
		fmt.Fprintf(&text, "  %-6s %s\n\n", noun, Safe(strings.Join(change.Examples, ", ")))
	}
	if fmt.Fprintf(&text, "%d of %s changed\n", d.Changed, words.Count(d.Pods, "pod")); d.GroupsChanged > 0 {
		fmt.Fprintf(&text, "%d of %s changed\n", d.GroupsChanged, words.Count(d.Groups, "group"))
	}
	_, err := io.WriteString(w, text.String())
	return err
}
