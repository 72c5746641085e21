package cli

import (
	"context"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/podfate/podfate/engine/cluster"
)

// ownerTypes are offered beside the names of pods. Any other type works too.
var ownerTypes = []string{"job", "cronjob", "deployment", "statefulset", "daemonset", "replicaset"}

// Nobody waits longer for a tab.
const completeTimeout = 3 * time.Second

func (f *getFlags) complete(cmd *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
	if word, _, cut := strings.Cut(typed, "/"); cut {
		return f.names(cmd.Context(), word, word+"/", typed), cobra.ShellCompDirectiveNoFileComp
	}
	offers, directive := f.names(cmd.Context(), "pod", "", typed), cobra.ShellCompDirectiveNoFileComp
	for _, word := range ownerTypes {
		if strings.HasPrefix(word, typed) {
			offers, directive = append(offers, word+"/"), directive|cobra.ShellCompDirectiveNoSpace
		}
	}
	return offers, directive
}

func (f *getFlags) completeNamespace(cmd *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
	return f.names(cmd.Context(), "namespace", "", typed), cobra.ShellCompDirectiveNoFileComp
}

// names offers nothing where anything fails, since a shell has no place for an error.
func (f *getFlags) names(ctx context.Context, word, prefix, typed string) (offers []string) {
	gatherer, err := f.gatherer(nil, &cluster.Options{Timeout: completeTimeout})
	if err != nil {
		return nil
	}
	names, _ := gatherer.Names(ctx, word)
	for _, name := range names {
		if strings.HasPrefix(prefix+name, typed) {
			offers = append(offers, prefix+name)
		}
	}
	return offers
}
