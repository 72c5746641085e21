//go:build e2e

package e2e

import (
	"fmt"
	"syscall"
	"testing"
)

const (
	leading  = `leader_election_master_status{name="podfate-controller"} 1`
	standing = `leader_election_master_status{name="podfate-controller"} 0`
)

// testRestarts has 1,000 pods fail while the controller and the API server come and go.
func (d *deployment) testRestarts(t *testing.T, first *replica) {
	const want = "Failed NonZeroExit User recoverable"
	n, count := d.namespace(t, "many"), 0
	fail := func(pods int) {
		for range pods {
			count++
			n.run(t, fmt.Sprintf("pod-%04d", count), nil, failed(exited("app", 1, "")))
		}
	}

	t.Log("a standby takes over from a leader that is killed at work")
	second := d.replica(t)
	first.awaitMetric(t, leading)
	second.awaitMetric(t, standing)
	fail(300)
	_ = first.stop(syscall.SIGKILL) // its error is the signal
	fail(300)
	n.awaitAll(t, count, want)

	t.Log("the controller stops between an Event and its annotation")
	check(t, second.stop(syscall.SIGTERM))
	d.kubectl(t, "annotate", "pod", "-n", n.name, "pod-0001", "pod-0600", verdictAnnotation+"-")
	version := n.get(t, "pod-0002").ResourceVersion
	second.start(t)
	fail(200)
	n.awaitAll(t, count, want)

	t.Log("the API server is killed")
	fail(100)
	_ = d.apiServer.stop(syscall.SIGKILL)
	d.apiServer.start(t)
	d.awaitAPIServer(t)
	second.reviveIfLeaseLost(t)
	fail(100)
	n.awaitAll(t, 1000, want)

	if n.get(t, "pod-0002").ResourceVersion != version {
		t.Error("a restart rewrote a pod")
	}
}

// reviveIfLeaseLost does what a kubelet would, when an outage has outlasted the Lease.
func (r *replica) reviveIfLeaseLost(t *testing.T) {
	t.Helper()
	if _, err := fetch(t.Context(), "http://"+r.probeAddr+"/healthz"); err != nil {
		t.Log("the controller had lost its Lease")
		_ = r.stop(syscall.SIGKILL)
		r.start(t)
	}
}
