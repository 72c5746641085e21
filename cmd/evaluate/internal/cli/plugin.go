package cli

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"
)

// kubectl runs a plugin, and what completes its arguments, by these names.
const (
	pluginName    = "kubectl-podfate"
	completerName = "kubectl_complete-podfate"
)

// pluginCommand returns get as the whole program if that was called as a kubectl plugin, and otherwise nil.
func (a *app) pluginCommand(argv []string) *cobra.Command {
	name, args := strings.TrimSuffix(filepath.Base(argv[0]), ".exe"), argv[1:]
	if name != pluginName && name != completerName {
		return nil
	}
	if len(args) > 0 && args[0] == "get" && (name == pluginName || len(args) > 1) {
		args = args[1:]
	}
	if name == completerName {
		args = slices.Insert(args, 0, cobra.ShellCompRequestCmd)
	}
	cmd := a.getCommand()
	cmd.Args = cobra.ArbitraryArgs
	cmd.Annotations = map[string]string{cobra.CommandDisplayNameAnnotation: "kubectl podfate"}
	cmd.Long = strings.Replace(cmd.Long, "Get", "This", 1)
	cmd.Example = strings.ReplaceAll(cmd.Example, "evaluate get", "kubectl podfate")
	cmd.CompletionOptions.DisableDefaultCmd = true
	cmd.SetArgs(append([]string{}, args...)) // nil would mean the process's own
	return cmd
}
