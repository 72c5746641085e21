package authoring

import (
	"bytes"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/storage"
	"github.com/open-policy-agent/opa/v1/tester"
	"github.com/open-policy-agent/opa/v1/topdown"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/engine/internal/bundle"
	"github.com/podfate/podfate/engine/internal/eval"
	"github.com/podfate/podfate/engine/internal/policy"
)

// A TestResult is the outcome of one Rego test.
type TestResult struct {
	Name string
	// Location is the test's file and line.
	Location string
	Skipped  bool
	// Failure says what went wrong, and is empty if nothing did.
	Failure string
}

// TestEngine builds an engine, and runs the Rego tests in files and in its policy as opa test does. The sources are
// read once, so the tests are of the very policy that the engine serves.
func TestEngine(ctx context.Context, files []string, with ...engine.Option) (*engine.Engine, []TestResult, error) {
	e, err := engine.New(ctx, with...)
	if err != nil {
		return nil, nil, err
	}
	results, err := runTests(ctx, policy.Of(e), files)
	if err != nil {
		return nil, nil, fmt.Errorf("%w: %w", engine.ErrPolicy, err)
	}
	return e, results, nil
}

func runTests(ctx context.Context, p *policy.Policy, names []string) ([]TestResult, error) {
	assembly, err := p.Assembly()
	if err != nil {
		return nil, err
	}
	files, err := bundle.Reader{}.ReadAll(ctx, bundle.Named(names...), nil)
	if err != nil {
		return nil, err
	}
	modules, err := assembly.WithTests(files)
	if err != nil || !slices.ContainsFunc(slices.Collect(maps.Values(modules)), bundle.IsTest) {
		return nil, err
	}
	store := eval.NewStore(assembly.Data)
	txn, err := store.NewTransaction(ctx, storage.WriteParams)
	if err != nil {
		return nil, err
	}
	defer store.Abort(ctx, txn)

	compiler := policy.NewCompiler().WithEnablePrintStatements(true)
	finished, err := tester.NewRunner().SetCompiler(compiler).SetStore(store).SetModules(modules).
		CapturePrintOutput(true).EnableTracing(true).SetParallel(1).RunTests(ctx, txn)
	if err != nil {
		return nil, bundle.OneLine(err)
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
