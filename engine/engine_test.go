package engine_test

import (
	"context"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/internal/expect"
)

func writeRule(t *testing.T, rego string) engine.Option {
	t.Helper()
	name := filepath.Join(t.TempDir(), "rule.rego")
	check(t, os.WriteFile(name, []byte(rego), 0o600))
	return engine.WithPolicy(name)
}

func wantError(t *testing.T, err, kind error, text string) {
	t.Helper()
	if !errors.Is(err, kind) || !strings.Contains(err.Error(), text) {
		t.Errorf("got %v, want %q with %q", err, kind, text)
	}
}

func TestInvalidRequests(t *testing.T) {
	pod := failedPod(exited("app", 1))
	for text, req := range map[string]engine.Request{
		"neither a pod nor an error file": {ErrorFiles: []engine.ErrorFile{}},
		`duplicate container name "app"`:  {Pod: failedPod(exited("app", 0), exited("app", 1))},
		"user budget: spent is negative":  {Pod: pod, Budget: engine.Budget{User: engine.Allowance{Spent: -1}}},
		"system budget: limit":            {Pod: pod, Budget: engine.Budget{System: engine.Allowance{Limit: new(-1)}}},
		`orchestrator "airflow"`:          {Pod: pod, Orchestrator: "airflow"},
		"between 1970 and 2262":           {Pod: pod, Now: time.Date(9999, 1, 1, 0, 0, 0, 0, time.UTC)},
		"negative size":                   {ErrorFiles: []engine.ErrorFile{{Size: -1}}},
	} {
		_, err := builtin(t).Evaluate(t.Context(), req)
		wantError(t, err, engine.ErrInvalidRequest, text)
	}
}

func TestOddPodsGetVerdicts(t *testing.T) {
	stray := failedPod(exited("app", 0), exited("injected", 1))
	stray.Spec.Containers = []corev1.Container{{Name: "app"}}
	huge := engine.Budget{User: engine.Allowance{Limit: new(1 << 62), Spent: 1 << 61}}
	for want, req := range map[string]engine.Request{
		`{"outcome": "Pending", "cause": ""}`:                             {Pod: &corev1.Pod{}},
		`{"outcome": "Failed", "container": "injected"}`:                  {Pod: stray},
		`{"cause": "NonZeroExit", "exitCode": -2}`:                        {Pod: failedPod(exited("app", -2))},
		`{"retry": {"after": "10m0s", "remaining": 2305843009213693951}}`: {Pod: failedPod(exited("app", 1)), Budget: huge},
	} {
		if err := expect.Compare(evaluate(t, builtin(t), req), []byte(want)); err != nil {
			t.Error(err)
		}
	}
}

func TestLookingForErrorFilesSurvivesJSON(t *testing.T) {
	for _, text := range []string{`{}`, `{"errorFiles":[]}`} {
		var req engine.Request
		check(t, json.Unmarshal([]byte(text), &req))
		if got := string(toJSON(t, req)); got != text {
			t.Errorf("got %s, want %s", got, text)
		}
	}
}

func TestMisshapenResultsAreErrors(t *testing.T) {
	const replacement, custom = "package podfate\n", "package custom.x\n"
	for rego, text := range map[string]string{
		replacement + `verdict := 1 if false`:                                                         "undefined",
		replacement + `verdict := "Succeeded"`:                                                        "misshapen",
		replacement + `verdict := {"outcome": "Fine", "rule": "r"}`:                                   `outcome "Fine"`,
		replacement + `verdict := {"outcome": "Failed", "rule": "r"}`:                                 "no cause",
		replacement + `verdict := {"outcome": "Failed", "rule": "r", "cause": "C", "origin": "User"}`: "recoverable",
		replacement + "verdict := x if some x in [1, 2]":                                              "conflict",
		// A shape that the compiler can see is refused at load, so these hide theirs.
		custom + `findings contains yaml.unmarshal("oops")`:                                "not an object",
		custom + `findings contains {"cause": "C", "origin": "User"}`:                      "custom.x: a finding lacks recoverable",
		custom + `findings contains {"cause": "C", "origin": "user", "recoverable": true}`: "none of User",
		custom + `findings := yaml.unmarshal("cause: C")`:                                  "must be a set",
		custom + `ignore contains yaml.unmarshal("app")`:                                   "ignore holds",
	} {
		_, err := newEngine(t, writeRule(t, rego)).Evaluate(t.Context(), engine.Request{Pod: failedPod(exited("app", 1))})
		wantError(t, err, engine.ErrPolicy, text)
	}
}

func TestDeadlinesWorkOnBothEvaluators(t *testing.T) {
	slow := writeRule(t, `package custom.slow
findings contains {"cause": "Unknown"} if {
	some a in numbers.range(1, 100000)
	some b in numbers.range(1, 100000)
	a + b < 0
}`)
	req := engine.Request{Pod: failedPod(exited("app", 1))}
	for _, evaluator := range []engine.Option{engine.WithPolicy(), engine.WithReferenceEvaluator()} {
		_, err := newEngine(t, slow, evaluator, engine.WithTimeout(50*time.Millisecond)).Evaluate(t.Context(), req)
		wantError(t, err, context.DeadlineExceeded, "took more than 50ms")

		e := newEngine(t, slow, evaluator, engine.WithTimeout(0))
		ctx, cancel := context.WithCancel(t.Context())
		time.AfterFunc(50*time.Millisecond, cancel)
		_, err = e.Evaluate(ctx, req)
		wantError(t, err, context.Canceled, "")
	}
}

func TestAnUnsupportedPlanFallsBack(t *testing.T) {
	e := newEngine(t, writeRule(t, `package custom.x
findings contains {"outcome": "Succeeded"} if phase == "Running" with input.pod.status.phase as "Running"
phase := input.pod.status.phase`))
	if reason := e.Policy().Fallback; !strings.Contains(reason, "rule.rego:2: the keyword with") {
		t.Errorf("the fallback is %q", reason)
	}
	if v := evaluate(t, e, engine.Request{Pod: failedPod(exited("app", 1))}); v.Rule != "custom.x" {
		t.Errorf("got %s", toJSON(t, v))
	}
}

func TestReadErrorFile(t *testing.T) {
	dir := t.TempDir()
	large := filepath.Join(dir, "_ERROR")
	check(t, os.WriteFile(large, nil, 0o600))
	check(t, os.Truncate(large, 1<<33))
	for path, want := range map[string]string{large: "error file too large 8589934592", dir: "error file is a directory"} {
		file, err := engine.ReadErrorFile(path)
		check(t, err)
		if v := evaluate(t, builtin(t), engine.Request{ErrorFiles: []engine.ErrorFile{file}}); v.Message != want {
			t.Errorf("got %q, want %q", v.Message, want)
		}
	}
	_, err := engine.ReadErrorFile(filepath.Join(dir, "missing"))
	wantError(t, err, fs.ErrNotExist, "missing")
}
