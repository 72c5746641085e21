//go:build e2e

package e2e

import (
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// TestRecording runs examples/controller, which only records, with the fewest rights that the chart gives.
// Its parts share one control plane and one controller, and so run in order.
func TestRecording(t *testing.T) {
	t.Parallel()
	d := deploy(t, startCluster(t), "controller.fetch.logs=false,controller.fetch.nodes=false,controller.fetch.owners=false", "policy.settings.grace.start=5m")
	d.binary = filepath.Join(d.dir, "example")
	output(t, exec.CommandContext(t.Context(), "go", "build", "-C", "../examples/controller", "-o", d.binary))
	d.args = slices.DeleteFunc(d.args[1:], func(arg string) bool { return strings.HasPrefix(arg, "--fetch-") }) // as are its defaults
	t.Run("selectors", d.testSelectors)                                                                         // before a controller watches everything

	leader := d.replica(t)
	t.Run("phantom exit", d.testPhantomExit)
	t.Run("declared failure", d.testDeclaredFailure)
	t.Run("preemption", d.testPreemption)
	t.Run("expired events", d.testExpiredEvents)
	t.Run("last deletion", d.testLastDeletion)
	t.Run("stuck pull", d.testStuckPull)
	t.Run("kubectl into evaluate", d.testKubectl)
	t.Run("kubectl watch into evaluate", d.testKubectlWatch)
	t.Run("jobs", d.testJobs)
	t.Run("policy change", func(t *testing.T) { d.testPolicyChange(t, leader) })
	leader.forbidden(t)
}
