package engine

import (
	"context"
	"io"
	"io/fs"
	"net/http"
	"time"

	"github.com/podfate/podfate/engine/internal/bundle"
	"github.com/podfate/podfate/engine/internal/policy"
)

// An Option configures New.
type Option func(*config)

type config struct {
	locations []bundle.Location
	reader    bundle.Reader
	policy    policy.Options
	timeout   time.Duration
}

// WithPolicy loads bundles, directories, .rego files or HTTP(S) URLs. One that defines
// data.podfate.verdict replaces the built-in policy, and the others are added on top.
func WithPolicy(locations ...string) Option {
	return func(c *config) { c.locations = append(c.locations, bundle.Named(locations...)...) }
}

// WithPolicyFS is WithPolicy for the files of a file system, such as an embed.FS. The name is for messages.
func WithPolicyFS(name string, files fs.FS) Option {
	return func(c *config) { c.locations = append(c.locations, bundle.Location{Name: name, FS: files}) }
}

// A Fetcher returns the gzipped bundle at a location, and a version that changes when that does.
// Known is the last version that it returned, or empty. If that is still current, the bundle may be nil.
type Fetcher = func(ctx context.Context, location, known string) (bundle io.ReadCloser, version string, err error)

// WithFetcher lets WithPolicy take URLs of another scheme, such as "oci", with no client for it in the engine.
func WithFetcher(scheme string, fetch Fetcher) Option {
	return func(c *config) {
		if c.reader.Fetchers == nil {
			c.reader.Fetchers = map[string]Fetcher{}
		}
		c.reader.Fetchers[scheme] = fetch
	}
}

// WithSetting overrides a setting of the policy, as in WithSetting("grace.start", "10m"). It
// outranks the bundles. A list is written "a,b" or in JSON.
func WithSetting(key, value string) Option {
	return func(c *config) { c.policy.Settings = append(c.policy.Settings, policy.Setting{Key: key, Value: value}) }
}

// WithVerificationKey refuses every policy source that is not signed for key, a public key in PEM
// or else an HMAC secret.
func WithVerificationKey(key []byte) Option {
	// Even an empty key is not nil: it must fail, not switch the check off.
	return func(c *config) { c.policy.Key = append([]byte{}, key...) }
}

// WithVerificationScope requires that scope of each signature, as OPA does. Without it, a signature must have none.
func WithVerificationScope(scope string) Option {
	return func(c *config) { c.policy.Scope = scope }
}

// WithBearerTokenFile is WithBearerToken for a token that is rotated: the file is read for each request.
func WithBearerTokenFile(name string) Option {
	return func(c *config) { c.reader.TokenFile = name }
}

// WithBearerToken sends token with the requests for policy URLs.
func WithBearerToken(token string) Option {
	return func(c *config) { c.reader.Token = token }
}

// WithHTTPClient fetches policy URLs with client. The default uses no proxy and gives up after 30 seconds.
func WithHTTPClient(client *http.Client) Option {
	return func(c *config) { c.reader.Client = client }
}

// WithTimeout bounds each evaluation. The default is 5 seconds, and 0 leaves only the context's deadline.
func WithTimeout(d time.Duration) Option {
	return func(c *config) { c.timeout = d }
}

// WithReferenceEvaluator evaluates on OPA's own evaluator, which is slower and gives the same verdicts.
func WithReferenceEvaluator() Option {
	return func(c *config) { c.policy.Reference = true }
}

// WithTrace writes Rego's trace of each verdict to w, in one Write. It implies the reference evaluator, and
// rules then see the pod's variables and arguments masked.
func WithTrace(w io.Writer) Option {
	return func(c *config) { c.policy.Trace = w }
}
