package engine_test

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/internal/expect"
	"github.com/podfate/podfate/internal/testkit/testcases"
)

// A testCase is one of those in testdata/cases/pods.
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

func TestCases(t *testing.T) {
	for _, c := range loadCases(t) {
		if err := expect.Compare(evaluate(t, builtin(t), c.Request), []byte(c.Expect)); err != nil {
			t.Errorf("%s: %v", c.ID, err)
		}
	}
}

// What does not depend on the input is worked out by whichever evaluations come first, and then shared.
func TestFirstVerdictsMayComeAtOnce(t *testing.T) {
	cases := slices.DeleteFunc(loadCases(t), func(c testCase) bool { return !strings.HasSuffix(c.ID, "-success") })
	for _, options := range [][]engine.Option{nil, nil, nil, {engine.WithReferenceEvaluator()}} {
		e, start := newEngine(t, append(options, engine.WithTimeout(0))...), make(chan struct{})
		var all sync.WaitGroup
		for _, c := range cases {
			all.Go(func() {
				<-start
				verdict, err := e.Evaluate(t.Context(), c.Request)
				if err = errors.Join(err, expect.Compare(verdict, []byte(c.Expect))); err != nil {
					t.Errorf("%s: %v", c.ID, err)
				}
			})
		}
		close(start)
		all.Wait()
	}
}
