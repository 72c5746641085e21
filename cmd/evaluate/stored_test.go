package main_test

import (
	"bytes"
	"encoding/json"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/podfate/podfate/internal/expect"
)

// A storedLine is a line of a dump or of a decision log.
type storedLine struct {
	Items   []json.RawMessage
	Verdict json.RawMessage
}

// judgeStored returns the verdicts on an input. A field that the command passed over would be a warning.
func judgeStored(t *testing.T, input []byte, args ...string) []byte {
	t.Helper()
	var warnings bytes.Buffer
	cmd := exec.CommandContext(t.Context(), binary, append(args, "-o", "jsonl")...)
	cmd.Stdin, cmd.Stderr = bytes.NewReader(input), &warnings
	output, err := cmd.Output()
	if err != nil || warnings.Len() > 0 {
		t.Fatalf("%v: %s", err, &warnings)
	}
	return output
}

// Under the bundle that first judged it, a line gets the very verdict that it holds.
func TestStoredDecisionsKeepTheirVerdicts(t *testing.T) {
	t.Parallel()
	dir := filepath.Join(root, "testdata", "stored", "version-1")
	lines := append(readFile(t, dir, "controller-decisions.jsonl"), readFile(t, dir, "service-decisions.jsonl")...)
	for text := range bytes.Lines(lines) {
		var line storedLine
		check(t, json.Unmarshal(text, &line))
		args := []string{"--policy", filepath.Join(dir, "bundle.tar.gz")}
		if line.Items != nil {
			args = append(args, "--groups")
		}
		if err := expect.Compare(json.RawMessage(judgeStored(t, text, args...)), []byte(line.Verdict)); err != nil {
			t.Errorf("%v\nin place of %s", err, line.Verdict)
		}
	}
}

// Most of a request bears on no verdict today, but a custom rule may read it.
func TestStoredRequestsReachThePolicyWhole(t *testing.T) {
	t.Parallel()
	dir := filepath.Join(root, "testdata", "stored", "version-1")
	for text := range bytes.Lines(append(readFile(t, dir, "dump.jsonl"), readFile(t, dir, "controller-decisions.jsonl")...)) {
		var stored map[string]json.RawMessage
		if check(t, json.Unmarshal(text, &stored)); stored["pod"] == nil {
			continue
		}
		for _, reshaped := range []string{"logs", "previous", "verdict"} {
			delete(stored, reshaped)
		}
		want, err := json.Marshal(stored)
		check(t, err)
		cmd := exec.CommandContext(t.Context(), binary, "input")
		cmd.Stdin = bytes.NewReader(text)
		got, err := cmd.Output()
		check(t, err)
		if err := expect.Compare(json.RawMessage(got), want); err != nil {
			t.Errorf("%v\nin %.200s", err, text)
		}
	}
}
