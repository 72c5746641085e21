package cli

import (
	"errors"

	"github.com/spf13/cobra"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"

	"github.com/podfate/podfate/engine/cluster"
)

// connectFlags say where the cluster and the store of error files are.
type connectFlags struct {
	kubeconfig string
	overrides  clientcmd.ConfigOverrides
	store      cluster.StoreOptions
}

func (f *connectFlags) add(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&f.kubeconfig, "kubeconfig", "", "use this kubeconfig `file`, and not KUBECONFIG or ~/.kube/config")
	flags.StringVar(&f.overrides.CurrentContext, "context", "", "use this `context` of the kubeconfig")
	flags.StringVar(&f.overrides.AuthInfo.Impersonate, "as", "", "act as this `user`")
	flags.StringArrayVar(&f.store.Prefixes, "error-store", nil, "read error files under this `prefix`, such as s3://flyte-data/ (repeatable)")
	flags.StringVar(&f.store.Endpoint, "error-store-endpoint", "", "the `URL` of a store other than Amazon's or Google's")
	_ = cmd.RegisterFlagCompletionFunc("context", func(*cobra.Command, []string, string) (names []string, _ cobra.ShellCompDirective) { // the flag exists
		config, _ := f.loader().RawConfig() // then there is nothing to offer
		for name := range config.Contexts {
			names = append(names, name)
		}
		return names, cobra.ShellCompDirectiveNoFileComp
	})
}

func (f *connectFlags) loader() clientcmd.ClientConfig {
	rules := clientcmd.NewDefaultClientConfigLoadingRules()
	rules.ExplicitPath = f.kubeconfig
	return clientcmd.NewNonInteractiveDeferredLoadingClientConfig(rules, &f.overrides)
}

// config follows kubectl's rules, and also returns the namespace of the context.
func (f *connectFlags) config() (*rest.Config, string, error) {
	loader := f.loader()
	config, err := loader.ClientConfig()
	if clientcmd.IsEmptyConfig(err) {
		return nil, "", errors.New("no cluster is configured; give --kubeconfig, or set KUBECONFIG")
	} else if err != nil {
		return nil, "", err
	}
	config.UserAgent = "podfate/" + version()
	namespace, _, err := loader.Namespace()
	return config, namespace, err
}

// errorStore returns nil if no prefix is given.
func (f *connectFlags) errorStore() (*cluster.ErrorStore, error) {
	if len(f.store.Prefixes) == 0 && f.store.Endpoint != "" {
		return nil, usagef("--error-store-endpoint needs --error-store, which says what may be read there")
	} else if len(f.store.Prefixes) == 0 {
		return nil, nil
	}
	store, err := cluster.NewErrorStore(f.store)
	if err != nil {
		return nil, usagef("--error-store: %w", err)
	}
	return store, nil
}
