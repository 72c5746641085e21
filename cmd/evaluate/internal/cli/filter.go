package cli

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/podfate/podfate/cmd/evaluate/internal/report"
)

// filterFlags choose the verdicts to show. They do not change the exit status.
type filterFlags struct {
	outcomes, origins, causes []string
	namespace                 string
	selector                  selector
}

func (f *filterFlags) add(cmd *cobra.Command) {
	cmd.Flags().StringVarP(&f.namespace, "namespace", "n", "", "only the pods of this `namespace`")
	cmd.Flags().VarP(&f.selector, "selector", "l", "only the pods whose labels match, as in team=ml,tier!=test")
	cmd.Flags().StringSliceVar(&f.outcomes, "outcome", nil, "show only these `outcomes`: Pending, Running, Succeeded, Failed")
	cmd.Flags().StringSliceVar(&f.origins, "origin", nil, "show only these `origins`: User, System, Unknown")
	cmd.Flags().StringSliceVar(&f.causes, "cause", nil, "show only these `causes`, such as OOMKilled")
}

// check refuses a word that could never match. A cause can be anything, since custom rules name their own.
func (f *filterFlags) check() error {
	for _, flag := range []struct {
		name         string
		given, known []string
	}{
		{"outcome", f.outcomes, []string{"Pending", "Running", "Succeeded", "Failed"}},
		{"origin", f.origins, []string{"User", "System", "Unknown"}},
	} {
		for _, word := range flag.given {
			if !among(word, flag.known) {
				return usagef("--%s %q is none of %s", flag.name, word, strings.Join(flag.known, ", "))
			}
		}
	}
	return nil
}

func (f *filterFlags) admits(r *report.Result) bool {
	v := &r.Verdict
	return r.Err != nil || among(v.Outcome, f.outcomes) && among(v.Origin, f.origins) && among(v.Cause, f.causes)
}

// among reports whether a word is in a list, in any case. An empty list admits every word.
func among[T ~string](word T, list []string) bool {
	return len(list) == 0 || slices.ContainsFunc(list, func(listed string) bool { return strings.EqualFold(listed, string(word)) })
}
