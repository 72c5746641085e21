package engine_test

import (
	"bytes"
	"maps"
	"path/filepath"
	"slices"
	"testing"

	"github.com/podfate/podfate/engine"
)

// TestFastPathAgreesWithOPA compares a cut input on our evaluator with the whole on OPA's.
// That takes long, so the built-in policy gets every request, and the add-ons share them out.
func TestFastPathAgreesWithOPA(t *testing.T) {
	requests := benchmarkPod(t)
	for _, c := range loadCases(t) {
		requests = append(requests, c.Request)
	}
	for req := range generated(7, podsPerProperty) {
		requests = append(requests, req)
	}
	odd, err := filepath.Glob("testdata/odd/*.rego")
	check(t, err)
	ready, err := filepath.Glob("../bundles/*/.manifest")
	check(t, err)
	if len(odd) == 0 || len(ready) == 0 {
		t.Fatal("the policies are missing")
	}
	addons := map[string][]string{}
	for _, file := range odd {
		addons[filepath.Base(file)] = []string{file}
	}
	for _, manifest := range ready {
		addons["bundles"] = append(addons["bundles"], filepath.Dir(manifest))
	}

	t.Run("built-in", func(t *testing.T) { compareEvaluators(t, nil, requests) })
	for turn, name := range slices.Sorted(maps.Keys(addons)) {
		var share []engine.Request
		for i := turn; i < len(requests); i += len(addons) {
			share = append(share, requests[i])
		}
		t.Run(name, func(t *testing.T) { compareEvaluators(t, addons[name], share) })
	}
}

func compareEvaluators(t *testing.T, sources []string, requests []engine.Request) {
	t.Parallel()
	fast := newEngine(t, engine.WithPolicy(sources...))
	reference := newEngine(t, engine.WithPolicy(sources...), engine.WithReferenceEvaluator())
	if reason := fast.Policy().Fallback; reason != "" || reference.Policy().Fallback == "" {
		t.Fatalf("the engines are not on different paths: %s", reason)
	}
	for _, req := range requests {
		if got, want := toJSON(t, evaluate(t, fast, req)), toJSON(t, evaluate(t, reference, req)); !bytes.Equal(got, want) {
			t.Fatalf("got %s\nwant %s\nfor %s", got, want, toJSON(t, req))
		}
	}
}
