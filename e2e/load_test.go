//go:build e2e

package e2e

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strings"
	"syscall"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/podfate/podfate/engine/records"
)

const (
	leading  = `leader_election_master_status{name="podfate-controller"} 1`
	standing = `leader_election_master_status{name="podfate-controller"} 0`
)

// TestLoad has 500 of 5,000 pods fail, while the controller and the API server come and go.
func TestLoad(t *testing.T) {
	t.Parallel()
	const want = "Failed MissingDependency User permanent"
	d := deploy(t, startCluster(t), "controller.act=on")
	d.startKubelet(t, func(_, _ string) string {
		return strings.Repeat("INFO step 1200 of 5000, loss 0.0312, 2.4 s a step\n", 199) + missingModule
	})
	first := d.replica(t)
	n, count := d.namespace(t, "many"), 0
	n.populate(t, 5000, 0)
	fail := func(pods int) {
		for range pods {
			name, image := fmt.Sprintf("pod-%04d", 10*count), fmt.Sprintf(`{"spec": {"containers": [{"name": "app", "image": "example.com/broken:%d"}]}}`, count)
			_, err := n.pods.Patch(t.Context(), name, types.StrategicMergePatchType, []byte(image), metav1.PatchOptions{}) // since a pod that runs shows that its image works
			check(t, err)
			n.report(t, name, failed(exited("app", 1, "")))
			count++
		}
	}

	t.Log("a standby takes over from a leader that is killed at work")
	second := d.replica(t)
	first.awaitMetric(t, leading)
	second.awaitMetric(t, standing)
	fail(200)
	peak := first.peakMemory(t)
	_ = first.stop(syscall.SIGKILL) // its error is the signal
	fail(100)
	n.awaitAll(t, count, want)

	t.Log("the API server is killed")
	fail(100)
	_ = d.apiServer.stop(syscall.SIGKILL)
	d.apiServer.start(t)
	d.awaitAPIServer(t)
	second.reviveIfLeaseLost(t)
	fail(100)
	n.awaitAll(t, 500, want)
	n.awaitAll(t, 4500, "Running")
	if peak = max(peak, second.peakMemory(t)); peak >= 300 {
		t.Errorf("that took %.0f MB", peak)
	}

	t.Logf("memory peaked at %.0f MB; a restart now writes only the one verdict that was left half recorded", peak)
	n.awaitRunsRecorded(t) // or else the next leader rightly fetches the logs of the last few again
	check(t, second.stop(syscall.SIGTERM))
	d.kubectl(t, "annotate", "pod", "-n", n.name, "pod-0010", verdictAnnotation+"-")
	before := d.requests(t, "podfate-controller")
	second.start(t)
	second.awaitReconciled(t, "pod", 5000)
	second.awaitReconciled(t, "group", 500)
	n.awaitAll(t, 500, want)
	after := d.requests(t, "podfate-controller")
	for _, request := range []string{"patch pods", "patch events", "get pods"} {
		if made := after[request] - before[request]; made != 1 {
			t.Errorf("%d times %s", made, request)
		}
	}
}

// awaitRunsRecorded waits until the namespace's only History lacks none of its failed pods.
func (n *namespace) awaitRunsRecorded(t *testing.T) {
	t.Helper()
	pods, err := n.pods.List(t.Context(), metav1.ListOptions{FieldSelector: "status.phase=Failed"})
	check(t, err)
	eventually(t, func() error {
		var list struct{ Items []records.History }
		check(t, json.Unmarshal([]byte(n.kubectl(t, "get", "histories", "-n", n.name, "-o", "json")), &list))
		if len(list.Items) != 1 {
			return fmt.Errorf("there are %d Histories", len(list.Items))
		}
		for i := range pods.Items {
			if pod := &pods.Items[i]; list.Items[0].Lacks(pod.UID, pod.Status.ContainerStatuses[0].State.Terminated.FinishedAt.Time) {
				return fmt.Errorf("the History lacks %s", pod.Name)
			}
		}
		return nil
	})
}

// awaitReconciled waits until one of the replica's two controllers has done so many passes.
func (r *replica) awaitReconciled(t *testing.T, controller string, count int) {
	t.Helper()
	eventually(t, func() error {
		page, err := fetch(t.Context(), "http://"+r.metricsAddr+"/metrics")
		_, rest, _ := strings.Cut(page, fmt.Sprintf(`controller_runtime_reconcile_total{controller=%q,result="success"}`, controller))
		var done int
		if _, _ = fmt.Sscan(rest, &done); done < count {
			return errors.Join(fmt.Errorf("%d %ss are judged", done, controller), err)
		}
		return nil
	})
}

// peakMemory is in MB, and 0 on a system that does not say.
func (p *process) peakMemory(t *testing.T) (megabytes float64) {
	t.Helper()
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.cmd.Process.Pid))
	_, rest, _ := strings.Cut(string(status), "VmHWM:")
	_, _ = fmt.Sscan(rest, &megabytes)
	return megabytes * 1024 / 1e6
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
