//go:build e2e

package e2e

import (
	"strings"
	"testing"
)

// TestCluster's parts share one control plane and one controller, and so run in order.
func TestCluster(t *testing.T) {
	d := deploy(t, startCluster(t))
	t.Run("selectors", d.testSelectors) // before a controller watches everything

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
	t.Run("restarts", func(t *testing.T) { d.testRestarts(t, leader) })
	t.Run("service manifests", func(t *testing.T) {
		d.kubectl(t, "apply", "--warnings-as-errors", "--validate=strict", "-n", "podfate", "-k", "../examples/service")
	})

	if _, denial, denied := strings.Cut(leader.output(t), "is forbidden"); denied {
		t.Errorf("the manifests' RBAC falls short: %.200s", denial)
	}
}
