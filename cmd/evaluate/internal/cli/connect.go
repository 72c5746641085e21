package cli

import (
	"errors"
	"net/http"
	"net/url"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	_ "k8s.io/client-go/plugin/pkg/client/auth" // a kubeconfig's auth-provider, as in kubectl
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
	f.addOverrides(flags)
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

// addOverrides adds the rest of kubectl's flags, hidden, since they would crowd the help.
func (f *connectFlags) addOverrides(flags *pflag.FlagSet) {
	names := clientcmd.RecommendedConfigOverrideFlags("")
	names.ClusterOverrideFlags.APIServer.ShortName = "s"
	// Those with no name are left out. The commands have their own.
	for _, own := range []*clientcmd.FlagInfo{&names.CurrentContext, &names.Timeout, &names.AuthOverrideFlags.Impersonate, &names.ContextOverrideFlags.Namespace} {
		own.LongName = ""
	}
	others := pflag.NewFlagSet("", pflag.ContinueOnError)
	clientcmd.BindOverrideFlags(&f.overrides, others, names)
	others.VisitAll(func(flag *pflag.Flag) {
		flag.Hidden, flag.Annotations = true, map[string][]string{commandLineOnly: nil}
		flags.AddFlag(flag)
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
	if err == nil && config.ExecProvider != nil {
		err = logIn(config)
	}
	return config, namespace, err
}

// logIn runs the kubeconfig's exec plugin, which may wait for a person, before any request's time is counted.
// client-go runs it only on the way to a server, and keeps what it gives for all clients.
func logIn(config *rest.Config) error {
	transport, err := rest.HTTPWrappersForConfig(config, noServer{})
	if err != nil {
		return err
	}
	response, err := transport.RoundTrip(&http.Request{URL: &url.URL{}, Header: http.Header{}})
	if err != nil {
		return err
	}
	return response.Body.Close()
}

// noServer answers a request without sending it.
type noServer struct{}

func (noServer) RoundTrip(*http.Request) (*http.Response, error) {
	return &http.Response{StatusCode: http.StatusNoContent, Body: http.NoBody}, nil
}

// A timeout is a flag that takes a duration or seconds, and 0 for no limit, as kubectl's does.
type timeout struct{ time.Duration }

func (timeout) Type() string { return "duration" }

func (t *timeout) Set(text string) (err error) {
	if t.Duration, err = clientcmd.ParseTimeout(text); t.Duration == 0 {
		t.Duration = 24 * time.Hour // an API server gives up long before
	}
	return err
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
