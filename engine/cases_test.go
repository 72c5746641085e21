package engine_test

import (
	"context"
	"encoding/json"
	"fmt"
	"sync"
	"testing"
	"time"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/internal/testcases"
)

// A testCase is one of those in testdata/cases.
type testCase struct {
	engine.Request
	ID     string          `json:"id"`
	Expect json.RawMessage `json:"expect"`
}

// caseTime stands in for the clock in the cases that name no time.
var caseTime = time.Date(2026, time.December, 1, 0, 0, 0, 0, time.UTC)

func loadCases(t testing.TB) []testCase {
	t.Helper()
	return testcases.Load(t, testCase{Request: engine.Request{Now: caseTime}})
}

var sharedEngine = sync.OnceValues(func() (*engine.Engine, error) { return engine.New(context.Background()) })

// builtin returns an engine with the built-in policy.
func builtin(t testing.TB) *engine.Engine {
	t.Helper()
	e, err := sharedEngine()
	check(t, err)
	return e
}

func newEngine(t testing.TB, options ...engine.Option) *engine.Engine {
	t.Helper()
	e, err := engine.New(t.Context(), options...)
	check(t, err)
	return e
}

func evaluate(t testing.TB, e *engine.Engine, req engine.Request) engine.Verdict {
	t.Helper()
	verdict, err := e.Evaluate(t.Context(), req)
	if err != nil {
		t.Fatalf("%v\nrequest: %s", err, toJSON(t, req))
	}
	return verdict
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func toJSON[T any](t testing.TB, v T) []byte {
	t.Helper()
	text, err := json.Marshal(v)
	check(t, err)
	return text
}

// mismatches compares the fields that want names, where "" equals an absent field.
func mismatches(path string, got, want json.RawMessage) []string {
	var gotFields, wantFields map[string]json.RawMessage
	if json.Unmarshal(want, &wantFields) != nil {
		var gotText, wantText string
		if string(got) == string(want) || json.Unmarshal(want, &wantText) == nil &&
			(got == nil || json.Unmarshal(got, &gotText) == nil) && gotText == wantText {
			return nil
		}
		return []string{fmt.Sprintf("%s: got %s, want %s", path, got, want)}
	}
	_ = json.Unmarshal(got, &gotFields) // what is no object has none of the fields
	var found []string
	for name := range wantFields {
		found = append(found, mismatches(path+"."+name, gotFields[name], wantFields[name])...)
	}
	return found
}

func TestCases(t *testing.T) {
	for _, c := range loadCases(t) {
		for _, mismatch := range mismatches(c.ID, toJSON(t, evaluate(t, builtin(t), c.Request)), c.Expect) {
			t.Error(mismatch)
		}
	}
}
