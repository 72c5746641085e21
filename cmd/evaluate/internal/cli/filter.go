package cli

import (
	"slices"
	"strings"
	"time"

	"github.com/prometheus/common/model"
	"github.com/spf13/cobra"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/podfate/podfate/cmd/evaluate/internal/pipeline"
)

// filterFlags choose the verdicts to show. They do not change the exit status.
type filterFlags struct {
	outcomes, origins, causes []string
	namespace                 string
	nodes                     []string
	selector                  labels.Selector
	since                     time.Duration
}

func (f *filterFlags) add(cmd *cobra.Command) {
	cmd.Flags().StringVarP(&f.namespace, "namespace", "n", "", "only the pods of this `namespace`")
	f.selector = labels.Everything()
	cmd.Flags().FuncP("selector", "l", "only the pods whose labels match this `selector`, as in team=ml,tier!=test",
		parsedInto(&f.selector, func(text string) (labels.Selector, error) { return labels.Parse(text) }))
	cmd.Flags().StringSliceVar(&f.nodes, "node", nil, "only the pods on these `nodes`")
	cmd.Flags().Func("since", "only what happened within this `duration`, as in 90m or 2d", parsedInto(&f.since, parseAge))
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

// selects applies the filters that go by the pod alone.
func (f *filterFlags) selects(pod *corev1.Pod) bool {
	return (f.namespace == "" || pod.Namespace == f.namespace) && among(pod.Spec.NodeName, f.nodes) && f.selector.Matches(labels.Set(pod.Labels))
}

// admits keeps an error, what is still going, and what does not say when it happened.
func (f *filterFlags) admits(r *pipeline.Result) bool {
	v := &r.Verdict
	recent := f.since == 0 || v.TroubleGoesOn() || r.Happened.IsZero() || r.Input.Now.Sub(r.Happened) <= f.since
	return r.Err != nil || recent && !r.Unselected && among(v.Outcome, f.outcomes) && among(v.Origin, f.origins) && among(v.Cause, f.causes)
}

// spelled returns the filters as flags.
func (f *filterFlags) spelled() (flags []string) {
	for _, flag := range [][2]string{
		{"-n", f.namespace}, {"-l", f.selector.String()}, {"--node", strings.Join(f.nodes, ",")},
		{"--since", strings.TrimPrefix(model.Duration(f.since).String(), "0s")}, {"--outcome", strings.Join(f.outcomes, ",")},
		{"--origin", strings.Join(f.origins, ",")}, {"--cause", strings.Join(f.causes, ",")},
	} {
		if flag[1] != "" {
			flags = append(flags, flag[0]+" "+flag[1])
		}
	}
	return flags
}

// among reports whether a word is in a list, in any case. An empty list admits every word.
func among[T ~string](word T, list []string) bool {
	return len(list) == 0 || slices.ContainsFunc(list, func(listed string) bool { return strings.EqualFold(listed, string(word)) })
}
