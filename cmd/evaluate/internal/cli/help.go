package cli

import (
	"slices"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

const helpAll = "help-all"

// rareFlags are shown only by --help-all.
var rareFlags = []string{
	"error-store-endpoint", "lease-name", "orchestrator", "plain-http", "policy-token-file", "reference-evaluator", "request-timeout", "scope",
	"system-limit", "system-spent", "timeout", "trace", "user-limit", "user-spent", "verification-key", "version",
}

// addHelp has --help show the everyday flags, and --help-all every one.
func addHelp(root *cobra.Command) {
	all := false
	root.PersistentFlags().BoolFunc(helpAll, "help with every flag", func(string) error {
		all = true
		return pflag.ErrHelp
	})
	root.PersistentFlags().Lookup(helpAll).Annotations = map[string][]string{commandLineOnly: nil}
	stock := root.HelpFunc()
	root.SetHelpFunc(func(cmd *cobra.Command, args []string) {
		cmd.Flags().VisitAll(func(flag *pflag.Flag) {
			flag.Hidden = !all && (flag.Hidden || slices.Contains(rareFlags, flag.Name))
		})
		stock(cmd, args)
	})
}
