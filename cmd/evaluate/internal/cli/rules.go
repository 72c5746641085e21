package cli

import (
	"github.com/spf13/cobra"

	"github.com/podfate/podfate/cmd/evaluate/internal/render"
)

func (a *app) rulesCommand() *cobra.Command {
	var policy policyFlags
	output := "text"
	cmd := &cobra.Command{
		Use:     "rules",
		Short:   "List the loaded rules in ranking order, and the settings in force",
		Example: "  evaluate rules --policy bundles/gpu --set grace.start=10m",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			e, err := a.newEngine(cmd.Context(), &policy, policy.sources)
			if err != nil {
				return err
			}
			if output == "text" {
				return render.Rules(a.stdout, a.style, e.Policy())
			}
			return render.Data(a.stdout, output, e.Policy())
		},
	}
	policy.add(cmd)
	addChoice(cmd, &output, "output", "o", "print the list as", "text", "json", "yaml")
	return cmd
}
