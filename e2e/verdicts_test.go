//go:build e2e

package e2e

import (
	"errors"
	"strings"
	"syscall"
	"testing"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

func (d *deployment) testSelectors(t *testing.T) {
	watched, other := d.namespace(t, "watched"), d.namespace(t, "other")
	chosen := map[string]string{"judge": "yes"}
	r := d.replica(t, "--namespace=watched", "--selector=judge=yes")
	other.run(t, "chosen", chosen, failed(exited("app", 1, "")))
	watched.run(t, "unlabelled", nil, failed(exited("app", 1, "")))
	watched.run(t, "chosen", chosen, failed(exited("app", 1, "")))

	watched.awaitVerdict(t, "chosen", "Failed NonZeroExit User recoverable")
	check(t, r.stop(syscall.SIGTERM))
	for _, pod := range []*corev1.Pod{other.get(t, "chosen"), watched.get(t, "unlabelled")} {
		if len(pod.Annotations) > 0 {
			t.Errorf("%s/%s was judged", pod.Namespace, pod.Name)
		}
	}
}

func (d *deployment) testPhantomExit(t *testing.T) {
	n := d.namespace(t, "phantom")
	n.run(t, "step", map[string]string{"workflows.argoproj.io/workflow": "w"},
		failed(exited("artifact-plugin-s3", 2, ""), exited("main", 0, ""), exited("wait", 0, "")))
	n.awaitVerdict(t, "step", "Succeeded")
	described := d.kubectl(t, "describe", "pod", "-n", n.name, "step")
	if !strings.Contains(described, "Succeeded; exit 2 of artifact-plugin-s3 is ignored") {
		t.Errorf("kubectl describe does not say why:\n%s", described)
	}
}

func (d *deployment) testDeclaredFailure(t *testing.T) {
	n := d.namespace(t, "declared")
	n.run(t, "load", nil, failed(exited("app", 1, `{"error": {"code": "BadInput", "kind": "NON_RECOVERABLE", "origin": "USER"}}`)))
	if v := n.awaitVerdict(t, "load", "Failed Declared User permanent"); v.Code != "BadInput" {
		t.Errorf("the code is %q", v.Code)
	}
}

// The pod is the Job controller's, and is preempted as the scheduler does it: marked, then deleted.
func (d *deployment) testPreemption(t *testing.T) {
	n := d.namespace(t, "preempted")
	job := &batchv1.Job{ObjectMeta: metav1.ObjectMeta{Name: "train"}}
	job.Spec.Template.Spec = podSpec("app")
	job.Spec.PodFailurePolicy = &batchv1.PodFailurePolicy{Rules: []batchv1.PodFailurePolicyRule{{
		Action:          batchv1.PodFailurePolicyActionIgnore,
		OnPodConditions: []batchv1.PodFailurePolicyOnPodConditionsPattern{{Type: corev1.DisruptionTarget, Status: corev1.ConditionTrue}},
	}}}
	job.Spec.Template.Finalizers = []string{"example.com/keep"}
	_, err := d.BatchV1().Jobs(n.name).Create(t.Context(), job, metav1.CreateOptions{})
	check(t, err)
	var name string
	eventually(t, func() error {
		if name = d.kubectl(t, "get", "pods", "-n", n.name, "-o", "jsonpath={.items[*].metadata.name}"); name == "" {
			return errors.New("the Job has no pod")
		}
		return nil
	})

	n.report(t, name, corev1.PodStatus{Phase: corev1.PodRunning, Conditions: []corev1.PodCondition{{
		Type: corev1.DisruptionTarget, Status: corev1.ConditionTrue, Reason: corev1.PodReasonPreemptionByScheduler, LastTransitionTime: metav1.Now(),
	}}})
	check(t, n.pods.Delete(t.Context(), name, metav1.DeleteOptions{}))
	n.awaitVerdict(t, name, "Running Preempted System recoverable")
	n.report(t, name, failed(exited("app", 143, "")))
	if v := n.awaitVerdict(t, name, "Failed Preempted System recoverable"); v.Orchestrator.Phase != "Ignore" {
		t.Errorf("the Job was not joined: %+v", v.Orchestrator)
	}
}

func (d *deployment) testExpiredEvents(t *testing.T) {
	n := d.namespace(t, "expired")
	pod := n.run(t, "victim", nil, failed(exited("app", 137, "")))
	n.awaitVerdict(t, "victim", "Failed Killed Unknown recoverable")
	n.emit(t, pod, "why", "Preempted", "")
	n.awaitVerdict(t, "victim", "Failed Preempted System recoverable")

	check(t, n.events.Delete(t.Context(), "why", metav1.DeleteOptions{}))
	n.run(t, "later", nil, failed(exited("app", 1, "")))
	n.awaitVerdict(t, "later", "Failed NonZeroExit User recoverable")
	if got := gist(recorded(n.get(t, "victim"))); got != "Failed Preempted System recoverable" {
		t.Errorf("with its Event gone, the pod is %s", got)
	}

	// A pod that has not ended is never frozen.
	stuck := n.run(t, "stuck", nil, corev1.PodStatus{
		Phase: corev1.PodPending, StartTime: new(metav1.NewTime(time.Now().Add(-time.Hour))),
		ContainerStatuses: []corev1.ContainerStatus{{Name: "app"}},
	})
	n.emit(t, stuck, "scheduled", "Scheduled", "")
	n.emit(t, stuck, "mount", "FailedMount", `MountVolume.SetUp failed for volume "key" : secret "key" not found`)
	n.awaitVerdict(t, "stuck", "Failed BadConfig User permanent")
	check(t, n.events.Delete(t.Context(), "scheduled", metav1.DeleteOptions{}))
	n.report(t, "stuck", corev1.PodStatus{Phase: corev1.PodSucceeded, ContainerStatuses: []corev1.ContainerStatus{exited("app", 0, "")}})
	n.awaitVerdict(t, "stuck", "Succeeded")
}

// The kubelet's last deletion has the API server move deletionTimestamp past the exit.
func (d *deployment) testLastDeletion(t *testing.T) {
	n := d.namespace(t, "deleted")
	pod := n.run(t, "stopped", nil, corev1.PodStatus{Phase: corev1.PodRunning, ContainerStatuses: []corev1.ContainerStatus{{Name: "app"}}})
	d.kubectl(t, "patch", "pod", "-n", n.name, pod.Name, "-p", `{"metadata": {"finalizers": ["example.com/keep"]}}`)
	check(t, n.pods.Delete(t.Context(), pod.Name, metav1.DeleteOptions{}))
	n.emit(t, pod, "stop", "Killing", "Stopping container app")
	n.report(t, pod.Name, corev1.PodStatus{Phase: corev1.PodSucceeded, ContainerStatuses: []corev1.ContainerStatus{exited("app", 0, "")}})
	n.awaitVerdict(t, pod.Name, "Failed Killed Unknown recoverable")

	time.Sleep(1100 * time.Millisecond) // into a later second
	check(t, n.pods.Delete(t.Context(), pod.Name, *metav1.NewDeleteOptions(0)))
	eventually(t, func() error {
		if n.get(t, pod.Name).Annotations["podfate.io/events"] == "" {
			return errors.New("the verdict does not rest on the Event yet")
		}
		return nil
	})
	n.awaitVerdict(t, pod.Name, "Failed Killed Unknown recoverable")
}

func (d *deployment) testStuckPull(t *testing.T) {
	n := d.namespace(t, "stuck")
	const lasted = 5*time.Minute - 20*time.Second
	pod := n.run(t, "pull", nil, corev1.PodStatus{
		Phase: corev1.PodPending, StartTime: new(ago(lasted)),
		ContainerStatuses: []corev1.ContainerStatus{{Name: "app", State: corev1.ContainerState{
			Waiting: &corev1.ContainerStateWaiting{Reason: "ErrImagePull", Message: "manifest unknown"},
		}}},
	})
	// The controller may have seen the pod before its trouble, and then only an Event can show that to be older.
	(&job{namespace: n, t: t}).tell(pod.Name, "Failed", `Failed to pull image "example.com/work:1": manifest unknown`, lasted, 0)
	n.awaitVerdict(t, "pull", "Pending ImageUnavailable User permanent")
	n.awaitVerdict(t, "pull", "Failed ImageUnavailable User permanent")
}

func (d *deployment) testPolicyChange(t *testing.T, r *replica) {
	n, apart := d.namespace(t, "policy"), d.namespace(t, "apart") // where no other pod's verdict bears on its own
	n.run(t, "shipped", nil, failed(exited("app", 0, ""), exited("log-shipper", 1, "")))
	apart.run(t, "unaffected", nil, failed(exited("app", 1, "")))
	n.awaitVerdict(t, "shipped", "Failed NonZeroExit User recoverable")
	apart.awaitVerdict(t, "unaffected", "Failed NonZeroExit User recoverable")
	version := apart.get(t, "unaffected").ResourceVersion

	d.setPolicyFile(t, "shipper.rego", "package custom.shipper\n\nignore contains {\"container\": \"log-shipper\"}\n")
	n.awaitVerdict(t, "shipped", "Succeeded")

	d.setPolicyFile(t, "shipper.rego", "package custom.shipper\n\nignore contains {")
	r.awaitMetric(t, "podfate_policy_stale 1")
	n.run(t, "later", nil, failed(exited("app", 0, ""), exited("log-shipper", 1, "")))
	n.awaitVerdict(t, "later", "Succeeded")

	d.setPolicyFile(t, "shipper.rego", "package custom.shipper\n\nignore contains {\"container\": \"other\"}\n")
	n.awaitVerdict(t, "shipped", "Failed NonZeroExit User recoverable")
	r.awaitMetric(t, `podfate_policy_reloads_total{result="success"} 2`)
	r.awaitMetric(t, `podfate_verdicts_total{cause="Declared",namespace="declared",orchestrator="kubernetes",origin="User",outcome="Failed",platform=""} 1`)
	if apart.get(t, "unaffected").ResourceVersion != version {
		t.Error("a pod was written though its verdict stayed the same")
	}

	// A verdict that differs each time must not have each write cause the next.
	d.setPolicyFile(t, "clock.rego", `package custom.clock
findings contains {"cause": "Unknown", "message": input.now} if input.pod.metadata.name == "later"`)
	n.awaitVerdict(t, "later", "Failed Unknown Unknown recoverable")
	time.Sleep(time.Second)
	if events := d.kubectl(t, "get", "events", "-n", n.name, "--field-selector=involvedObject.name=later", "-o", "name"); strings.Count(events, "\n") > 8 {
		t.Errorf("the controller is in a loop:\n%.500s", events)
	}
}
