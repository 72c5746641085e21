//go:build e2e

package e2e

import (
	"fmt"
	"slices"
	"testing"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// testJobs holds what podfate says of a Job against what the real Job controller does.
func (d *deployment) testJobs(t *testing.T) {
	for name, test := range map[string]func(*testing.T, *namespace){
		"deadline": jobDeadline, "suspension": jobSuspension, "success-policy": jobSuccessPolicy,
		"replace-terminating": jobReplacesTerminating, "replace-failed": jobAwaitsTerminating, "gave-up": jobGivesUp,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, d.namespace(t, "job-"+name))
		})
	}
}

func jobDeadline(t *testing.T, n *namespace) {
	pod := n.startJob(t, batchv1.JobSpec{ActiveDeadlineSeconds: new(int64(5))})[0]
	n.awaitJob(t, "failed: 1, FailureTarget")
	n.report(t, pod, failed(exited("app", 143, "")))
	n.awaitJob(t, "failed: 1, FailureTarget, Failed")
	n.judge(t, pod, "Failed DeadlineExceeded User permanent, Stop; the Job: Count")
}

func jobSuspension(t *testing.T, n *namespace) {
	pod := n.startJob(t, batchv1.JobSpec{BackoffLimit: new(int32(0))})[0]
	n.kubectl(t, "patch", "job", "-n", n.name, "work", "-p", `{"spec": {"suspend": true}}`)
	n.awaitJob(t, "failed: 0, Suspended")
	n.report(t, pod, failed(exited("app", 143, "")))
	n.judge(t, pod, "Failed Preempted System recoverable, Retry; the Job: Ignore")

	n.kubectl(t, "patch", "job", "-n", n.name, "work", "-p", `{"spec": {"suspend": false}}`)
	n.awaitPods(t, 2)
	n.awaitJob(t, "failed: 0")
	n.judge(t, pod, "Failed Preempted System recoverable, Retry; the Job: Ignore")
}

func jobSuccessPolicy(t *testing.T, n *namespace) {
	pods := n.startJob(t, batchv1.JobSpec{
		CompletionMode: new(batchv1.IndexedCompletion), Completions: new(int32(2)), Parallelism: new(int32(2)),
		SuccessPolicy: &batchv1.SuccessPolicy{Rules: []batchv1.SuccessPolicyRule{{SucceededIndexes: new("0")}}},
	})
	n.report(t, pods[0], succeeded())
	n.awaitJob(t, "failed: 0, SuccessCriteriaMet")
	n.report(t, pods[1], failed(exited("app", 143, "")))
	n.awaitJob(t, "failed: 0, SuccessCriteriaMet, Complete")
	n.judge(t, pods[0], "Succeeded; the Job: Succeeded")
	n.judge(t, pods[1], "Failed Killed Unknown recoverable, Stop; the Job: Ignore")
}

func jobReplacesTerminating(t *testing.T, n *namespace) {
	pod := n.startJob(t, batchv1.JobSpec{})[0]
	check(t, n.pods.Delete(t.Context(), pod, metav1.DeleteOptions{}))
	n.awaitJob(t, "failed: 1")
	n.judge(t, pod, "Running Killed Unknown recoverable; the Job: Count")

	n.report(t, pod, succeeded())
	n.awaitPods(t, 2)
	n.awaitJob(t, "failed: 1")
	n.judge(t, pod, "Failed Killed Unknown recoverable, Retry; the Job: Count")
}

func jobAwaitsTerminating(t *testing.T, n *namespace) {
	pod := n.startJob(t, batchv1.JobSpec{PodReplacementPolicy: new(batchv1.Failed)})[0]
	check(t, n.pods.Delete(t.Context(), pod, metav1.DeleteOptions{}))
	n.kubectl(t, "wait", "job/work", "-n", n.name, "--for=jsonpath={.status.terminating}=1")
	n.awaitJob(t, "failed: 0")
	n.judge(t, pod, "Running Killed Unknown recoverable; the Job: ")

	n.report(t, pod, succeeded())
	n.awaitJob(t, "failed: 0, SuccessCriteriaMet, Complete")
	n.judge(t, pod, "Failed Killed Unknown recoverable, Stop; the Job: Succeeded")
}

func jobGivesUp(t *testing.T, n *namespace) {
	first := n.startJob(t, batchv1.JobSpec{BackoffLimit: new(int32(1))})[0]
	n.report(t, first, failed(exited("app", 1, "")))
	n.awaitJob(t, "failed: 1")
	n.judge(t, first, "Failed NonZeroExit User recoverable, Retry; the Job: Count")

	second := slices.DeleteFunc(n.awaitPods(t, 2), func(name string) bool { return name == first })[0]
	n.report(t, second, failed(exited("app", 1, "")))
	n.judge(t, second, "Failed NonZeroExit User recoverable, Stop; the Job: Count") // counted yet or not
	n.awaitJob(t, "failed: 2, FailureTarget, Failed")
	n.judge(t, first, "Failed NonZeroExit User recoverable, Stop; the Job: Count")
}

func succeeded() corev1.PodStatus {
	return corev1.PodStatus{Phase: corev1.PodSucceeded, ContainerStatuses: []corev1.ContainerStatus{exited("app", 0, "")}}
}

// startJob makes the Job "work", and returns the names of its pods once they run.
func (n *namespace) startJob(t *testing.T, spec batchv1.JobSpec) []string {
	t.Helper()
	spec.Template.Spec = podSpec("app")
	job, err := n.BatchV1().Jobs(n.name).Create(t.Context(), &batchv1.Job{ObjectMeta: metav1.ObjectMeta{Name: "work"}, Spec: spec}, metav1.CreateOptions{})
	check(t, err)
	pods := n.awaitPods(t, int(*job.Spec.Parallelism))
	for _, pod := range pods {
		n.report(t, pod, corev1.PodStatus{Phase: corev1.PodRunning})
	}
	return pods
}

func (n *namespace) awaitPods(t *testing.T, count int) (names []string) {
	t.Helper()
	eventually(t, func() error {
		pods, err := n.pods.List(t.Context(), metav1.ListOptions{})
		check(t, err)
		names = nil
		for i := range pods.Items {
			names = append(names, pods.Items[i].Name)
		}
		if len(names) != count {
			return fmt.Errorf("the pods are %v, want %d", names, count)
		}
		return nil
	})
	return names
}

// awaitJob waits for the Job's count of failures, and its true conditions.
func (n *namespace) awaitJob(t *testing.T, want string) {
	t.Helper()
	eventually(t, func() error {
		job, err := n.BatchV1().Jobs(n.name).Get(t.Context(), "work", metav1.GetOptions{})
		if err != nil {
			return err
		}
		got := fmt.Sprintf("failed: %d", job.Status.Failed)
		for _, condition := range job.Status.Conditions {
			if condition.Status == corev1.ConditionTrue {
				got += ", " + string(condition.Type)
			}
		}
		if got != want {
			return fmt.Errorf("the Job has %q, want %q", got, want)
		}
		return nil
	})
}

// judge pipes the namespace into the command, and checks one pod's verdict.
func (n *namespace) judge(t *testing.T, pod, want string) {
	t.Helper()
	got := "no verdict"
	for _, v := range verdictsOf(t, n.kubectl(t, "get", "pods,jobs,events", "-n", n.name, "-o", "json")) {
		if v.Pod.Name != pod {
			continue
		}
		if got = gist(v); v.Retry != nil {
			got += ", " + string(v.Retry.Action)
		}
		got += "; the Job: " + v.Orchestrator.Phase
	}
	if got != want {
		t.Errorf("%s: got %q, want %q", pod, got, want)
	}
}
