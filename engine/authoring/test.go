package authoring

import (
	"bytes"
	"context"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/open-policy-agent/opa/v1/storage"
	"github.com/open-policy-agent/opa/v1/tester"
	"github.com/open-policy-agent/opa/v1/topdown"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/engine/internal/options"
	"github.com/podfate/podfate/engine/internal/policy"
	"github.com/podfate/podfate/engine/internal/source"
)

// TestOptions say which Rego tests to run, and under what policy.
type TestOptions struct {
	// Sources are what engine.WithPolicy takes. The tests among their files are run.
	Sources []string
	// Files are more .rego files, with tests.
	Files []string
	// Settings are key=value pairs, as engine.WithSetting takes them.
	Settings []string

	// These are as in the engine's options of the same names, and apply to Sources.
	VerificationKey []byte
	BearerToken     string
	HTTPClient      *http.Client
}

// A TestResult is the outcome of one Rego test.
type TestResult struct {
	Name string
	// Location is the test's file and line.
	Location string
	Skipped  bool
	// Failure says what went wrong, and is empty if nothing did.
	Failure string
}

// Test runs Rego tests as opa test does, with the built-in policy loaded unless a source replaces it.
func Test(ctx context.Context, options TestOptions) ([]TestResult, error) {
	assembly, err := assembleForTests(ctx, options)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", engine.ErrPolicy, err)
	}
	return test(ctx, assembly, options.Files)
}

// TestEngine builds an engine, and runs the Rego tests in files and in its policy. The sources are
// read once, so the tests are of the very policy that the engine serves.
func TestEngine(ctx context.Context, files []string, with ...engine.Option) (*engine.Engine, []TestResult, error) {
	var first atomic.Pointer[policy.Policy]
	e, err := engine.New(ctx, append(slices.Clip(with), func(c *options.Config) {
		c.Loaded = func(p *policy.Policy) { first.CompareAndSwap(nil, p) }
	})...)
	if err != nil {
		return nil, nil, err
	}
	assembly, err := first.Load().Assembly()
	if err != nil {
		return nil, nil, fmt.Errorf("%w: %w", engine.ErrPolicy, err)
	}
	results, err := test(ctx, assembly, files)
	return e, results, err
}

func assembleForTests(ctx context.Context, options TestOptions) (*policy.Assembly, error) {
	reader := source.Reader{Client: options.HTTPClient, Token: options.BearerToken}
	sources, err := reader.ReadAll(ctx, source.Named(options.Sources...), nil)
	if err != nil {
		return nil, err
	}
	load := policy.Options{Verification: source.Verification{Key: options.VerificationKey}}
	for _, setting := range options.Settings {
		key, value, _ := strings.Cut(setting, "=")
		load.Settings = append(load.Settings, policy.Setting{Key: key, Value: value})
	}
	return policy.Assemble(sources, load)
}

func test(ctx context.Context, assembly *policy.Assembly, files []string) ([]TestResult, error) {
	results, err := runTests(ctx, assembly, files)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", engine.ErrPolicy, err)
	}
	return results, nil
}

func runTests(ctx context.Context, assembly *policy.Assembly, names []string) ([]TestResult, error) {
	files, err := source.Reader{}.ReadAll(ctx, source.Named(names...), nil)
	if err != nil {
		return nil, err
	}
	compiler, modules, err := assembly.WithTests(files)
	if err != nil {
		return nil, err
	}
	store := assembly.Store()
	txn, err := store.NewTransaction(ctx, storage.WriteParams)
	if err != nil {
		return nil, err
	}
	defer store.Abort(ctx, txn)

	finished, err := tester.NewRunner().SetCompiler(compiler).SetStore(store).SetModules(modules).
		CapturePrintOutput(true).EnableTracing(true).SetParallel(1).RunTests(ctx, txn)
	if err != nil {
		return nil, source.OneLine(err)
	}
	var results []TestResult
	for r := range finished {
		results = append(results, TestResult{
			Name:     strings.TrimPrefix(r.Package, "data.") + "." + r.Name,
			Location: fmt.Sprintf("%s:%d", r.Location.File, r.Location.Row),
			Skipped:  r.Skip,
			Failure:  failureOf(r),
		})
	}
	return results, nil
}

// failureOf shows the last expression of the test itself that failed, with the values in it.
func failureOf(r *tester.Result) string {
	if r.Error != nil {
		return r.Error.Error()
	}
	if !r.Fail {
		return ""
	}
	var last *topdown.Event
	for _, event := range r.Trace {
		if event.Op == topdown.FailOp && event.Location != nil && event.Location.File == r.Location.File {
			last = event
		}
	}
	var text bytes.Buffer
	if last == nil || topdown.PrettyEvent(&text, last, topdown.PrettyEventOpts{PrettyVars: true}) != nil {
		text.WriteString("the test is false or undefined")
	}
	return strings.TrimSpace(text.String() + "\n" + string(r.Output))
}
