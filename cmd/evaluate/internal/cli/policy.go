package cli

import (
	"context"
	"fmt"
	"net/http"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/podfate/podfate/cmd/evaluate/internal/registry"
	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/internal/defaults"
	"github.com/podfate/podfate/internal/token"
)

// policyFlags say which policy to load, and how.
type policyFlags struct {
	sources   []string
	settings  []string
	keyFile   string
	scope     string
	plainHTTP *bool
	tokenFile string
	timeout   time.Duration
	reference bool
}

func (p *policyFlags) add(cmd *cobra.Command) {
	cmd.Flags().StringArrayVar(&p.sources, "policy", nil, "load this bundle, directory, .rego file, or https:// or oci:// URL as a `source` of rules (repeatable)")
	p.addLoading(cmd)
}

func (p *policyFlags) addLoading(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringArrayVar(&p.settings, "set", nil, "override a setting, as `key=value` (repeatable)")
	flags.StringVar(&p.keyFile, "verification-key", "", "refuse sources that are not signed for the key in this `file`")
	flags.StringVar(&p.scope, "scope", "", "require this `scope` of each signature, as OPA does")
	addPlainHTTP(cmd, &p.plainHTTP)
	flags.StringVar(&p.tokenFile, "policy-token-file", "", "send the bearer token in this `file` to policy URLs")
	flags.DurationVar(&p.timeout, "timeout", defaults.Timeout, "give up on one evaluation after this long")
	flags.BoolVar(&p.reference, "reference-evaluator", false, "use OPA's own, slower evaluator")
}

// addPlainHTTP leaves the value nil unless the flag is given.
func addPlainHTTP(cmd *cobra.Command, value **bool) {
	cmd.Flags().BoolFunc("plain-http", "reach a registry without TLS (default: only on loopback)", func(text string) error {
		on, err := strconv.ParseBool(text)
		*value = &on
		return err
	})
}

func readSecret(file, what string) ([]byte, error) {
	if file == "" {
		return nil, nil
	}
	key, err := os.ReadFile(file)
	if err != nil {
		return nil, fmt.Errorf("reading the %s: %w", what, err)
	}
	return key, nil
}

// options returns those that load the sources under the flags.
func (p *policyFlags) options(sources []string) ([]engine.Option, error) {
	key, err := readSecret(p.keyFile, "verification key")
	if err == nil && p.tokenFile != "" {
		_, err = token.Read(p.tokenFile) // a mistake shows at once, even with no URL yet
	}
	if err != nil {
		return nil, err
	}
	options := []engine.Option{
		engine.WithPolicy(sources...), engine.WithTimeout(p.timeout), engine.WithBearerTokenFile(p.tokenFile),
		engine.WithVerificationScope(p.scope), engine.WithFetcher(registry.Scheme, registry.New(p.plainHTTP).Pull),
		// This client, unlike the engine's own, honours the proxy variables.
		engine.WithHTTPClient(&http.Client{Timeout: defaults.DownloadTimeout}),
	}
	if key != nil {
		options = append(options, engine.WithVerificationKey(key))
	}
	if p.reference {
		options = append(options, engine.WithReferenceEvaluator())
	}
	for _, setting := range p.settings {
		name, value, ok := strings.Cut(setting, "=")
		if !ok {
			return nil, usagef("the setting %q is not key=value", setting)
		}
		options = append(options, engine.WithSetting(name, value))
	}
	return options, nil
}

// newEngine loads the sources under the flags, and prints the policy's warnings.
func (a *app) newEngine(ctx context.Context, p *policyFlags, sources []string, more ...engine.Option) (*engine.Engine, error) {
	options, err := p.options(sources)
	if err != nil {
		return nil, err
	}
	e, err := engine.New(ctx, append(options, more...)...)
	if err != nil {
		return nil, err
	}
	a.warnOf(e.Warnings())
	return e, nil
}
