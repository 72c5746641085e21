//go:build e2e

package e2e

import (
	"encoding/json"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/podfate/podfate/engine"
)

func evaluate(t *testing.T, args ...string) *exec.Cmd {
	return exec.CommandContext(t.Context(), os.Getenv("EVALUATE"), args...)
}

func toJSON[T any](t *testing.T, value T) string {
	t.Helper()
	text, err := json.Marshal(value)
	check(t, err)
	return string(text)
}

// verdictsOf runs the command on an input.
func verdictsOf(t *testing.T, input string, args ...string) []engine.Verdict {
	t.Helper()
	cmd := evaluate(t, append(args, "-o", "jsonl")...)
	cmd.Stdin = strings.NewReader(input)
	return parseVerdicts(t, output(t, cmd))
}

func parseVerdicts(t *testing.T, lines string) (verdicts []engine.Verdict) {
	t.Helper()
	for line := range strings.Lines(lines) {
		verdicts = append(verdicts, engine.Verdict{})
		check(t, json.Unmarshal([]byte(line), &verdicts[len(verdicts)-1]))
	}
	return verdicts
}
