package main_test

import (
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// TestUnderALaterOPA links the command with an OPA that calls itself a release we have never tested.
func TestUnderALaterOPA(t *testing.T) {
	later := filepath.Join(t.TempDir(), "evaluate")
	flags := "-ldflags=-X github.com/open-policy-agent/opa/v1/version.Version=1.999.0"
	if output, err := exec.CommandContext(t.Context(), "go", "build", flags, "-o", later, ".").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	testscript.Run(t, testscript.Params{
		Files: []string{"testdata/later-opa.txtar"},
		Setup: func(env *testscript.Env) error {
			env.Setenv("LATER", later)
			env.Setenv("POD", filepath.Join(root, "testdata", "pods", "log-shipper.yaml"))
			return nil
		},
	})
}
