//go:build e2e

package e2e

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

const (
	declared = `{"error": {"code": "BadInput", "kind": "NON_RECOVERABLE", "origin": "USER"}}`
	stopped  = "FailureTarget, Failed"
	// foreignOwner is a kind that the chart gives no right to.
	foreignOwner = "poddisruptionbudgets"
)

// An actor is a controller that acts, beside a kubelet whose logs the test sets by namespace.
type actor struct {
	*deployment
	leader    *replica
	logs      *sync.Map
	decisions string
}

func TestActing(t *testing.T) {
	t.Parallel()
	c, logs := startCluster(t), &sync.Map{}
	c.startKubelet(t, func(namespace, _ string) string {
		text, _ := logs.LoadOrStore(namespace, "")
		return text.(string)
	})
	a := actor{deployment: deploy(t, c, "controller.act=on"), logs: logs, decisions: filepath.Join(c.dir, "decisions.jsonl")}
	a.leader = a.replica(t, "--decision-log", a.decisions)
	prometheus := startPrometheus(t, a.leader)

	c.kubectl(t, "apply", "-f", "../examples/job.yaml")
	n := &namespace{cluster: c, name: "default", pods: c.CoreV1().Pods("default"), events: c.CoreV1().Events("default")}
	n.neverStarts(t, n.awaitPods(t, 1)[0])
	c.kubectl(t, "wait", "job/doomed", "--for=condition=Failed")

	t.Run("jobs", func(t *testing.T) {
		for name, test := range map[string]func(*testing.T, *namespace){
			"permanent": a.testPermanent, "flaky": a.testFlaky, "unasked": a.testUnasked, "logged": a.testLogged, "gang": a.testGang,
			"foreign": a.testForeignOwner,
		} {
			t.Run(name, func(t *testing.T) {
				t.Parallel()
				test(t, a.namespace(t, name))
			})
		}
	})
	t.Run("dashboard", prometheus.testDashboard)
	t.Run("decision log", a.testDecisionLog)
	t.Run("restart", a.testRestart)
	a.leader.forbidden(t)
	t.Run("dry run and cap", a.testDryRunAndCap)
	t.Run("chart", c.testChart)
}

func asking(spec batchv1.JobSpec) batchv1.JobSpec {
	spec.PodFailurePolicy = &batchv1.PodFailurePolicy{Rules: []batchv1.PodFailurePolicyRule{{
		Action:          batchv1.PodFailurePolicyActionFailJob,
		OnPodConditions: []batchv1.PodFailurePolicyOnPodConditionsPattern{{Type: "podfate.io/Permanent", Status: corev1.ConditionTrue}},
	}}}
	return spec
}

// neverStarts plays the kubelet of a pod with a malformed image, up to its deletion.
func (n *namespace) neverStarts(t *testing.T, pod string) {
	t.Helper()
	check(t, n.pods.Bind(t.Context(), &corev1.Binding{ObjectMeta: metav1.ObjectMeta{Name: pod}, Target: corev1.ObjectReference{Name: "node-1"}}, metav1.CreateOptions{}))
	n.report(t, pod, corev1.PodStatus{Phase: corev1.PodPending, ContainerStatuses: []corev1.ContainerStatus{{
		Name: "app", State: corev1.ContainerState{Waiting: &corev1.ContainerStateWaiting{Reason: "InvalidImageName"}},
	}}})
	eventually(t, func() error {
		if n.get(t, pod).DeletionTimestamp == nil {
			return errors.New("the pod is not deleted")
		}
		return nil
	})
	n.report(t, pod, corev1.PodStatus{Phase: corev1.PodFailed})
	n.awaitEvent(t, "DeletingUnstartable")
}

// said returns the messages of the Events with a reason.
func (n *namespace) said(t *testing.T, reason string) (messages []string) {
	t.Helper()
	events, err := n.events.List(t.Context(), metav1.ListOptions{FieldSelector: "reason=" + reason})
	check(t, err)
	for _, event := range events.Items {
		messages = append(messages, event.InvolvedObject.Kind+": "+event.Message)
	}
	return messages
}

func (n *namespace) awaitEvent(t *testing.T, reason string, texts ...string) {
	t.Helper()
	eventually(t, func() error {
		messages := n.said(t, reason)
		if !slices.ContainsFunc(messages, func(message string) bool { return strings.Contains(message, strings.Join(texts, "")) }) {
			return fmt.Errorf("the Events %s say %q, want %q", reason, messages, texts)
		}
		return nil
	})
}

func (n *namespace) next(t *testing.T, earlier string) string {
	t.Helper()
	return slices.DeleteFunc(n.awaitPods(t, 2), func(name string) bool { return name == earlier })[0]
}

func isMarked(pod *corev1.Pod) bool {
	return slices.ContainsFunc(pod.Status.Conditions, func(c corev1.PodCondition) bool { return c.Type == "podfate.io/Permanent" })
}

// leftAlone waits for the Job to replace a pod, by when the controller has had its ten seconds.
func (n *namespace) leftAlone(t *testing.T, pod, verdict string) (next string) {
	t.Helper()
	n.awaitVerdict(t, pod, verdict)
	if next = n.next(t, pod); isMarked(n.get(t, pod)) {
		t.Errorf("%s was marked", pod)
	}
	return next
}

// The Job's limit would allow seven pods.
func (actor) testPermanent(t *testing.T, n *namespace) {
	pod := n.startJob(t, asking(batchv1.JobSpec{}))[0]
	n.report(t, pod, failed(exited("app", 1, declared)))
	n.awaitJob(t, "failed: 1, "+stopped)
	n.awaitPods(t, 1)
	n.awaitEvent(t, "MarkedPermanent", "Failed: Declared")
	n.awaitEvent(t, "GroupVerdictFailed", "Job: Failed: Declared")
}

func (a actor) testFlaky(t *testing.T, n *namespace) {
	a.logs.Store(n.name, "ConnectionRefusedError: [Errno 111] Connection refused\n")
	pod := n.startJob(t, asking(batchv1.JobSpec{}))[0]
	n.report(t, pod, failed(exited("app", 1, "")))
	n.report(t, n.leftAlone(t, pod, "Failed DependencyUnavailable Unknown recoverable"), succeeded())
	n.awaitJob(t, "failed: 1, SuccessCriteriaMet, Complete")
	n.awaitEvent(t, "GroupVerdictSucceeded")
}

func (actor) testUnasked(t *testing.T, n *namespace) {
	pod := n.startJob(t, batchv1.JobSpec{})[0]
	n.report(t, pod, failed(exited("app", 1, declared)))
	n.leftAlone(t, pod, "Failed Declared User permanent")
}

// The account may not read the Job's owner, which the verdict does not need.
func (actor) testForeignOwner(t *testing.T, n *namespace) {
	pod := n.startJob(t, asking(batchv1.JobSpec{}))[0]
	n.kubectl(t, "patch", "job", "-n", n.name, n.get(t, pod).OwnerReferences[0].Name, "--type", "merge", "-p",
		`{"metadata": {"ownerReferences": [{"apiVersion": "policy/v1", "kind": "PodDisruptionBudget", "name": "above", "uid": "1"}]}}`)
	n.report(t, pod, failed(exited("app", 1, declared)))
	n.awaitJob(t, "failed: 1, "+stopped)
}

// A log must say it twice, and is quoted nowhere.
func (a actor) testLogged(t *testing.T, n *namespace) {
	a.logs.Store(n.name, missingModule)
	pod := n.startJob(t, asking(batchv1.JobSpec{}))[0]
	n.report(t, pod, failed(exited("app", 1, "")))
	n.report(t, n.leftAlone(t, pod, "Failed MissingDependency User permanent"), failed(exited("app", 1, "")))
	n.awaitJob(t, "failed: 2, "+stopped)
	n.awaitEvent(t, "GroupVerdictFailed", "MissingDependency")
	if all := n.kubectl(t, "get", "pods,jobs,events", "-n", n.name, "-o", "json"); strings.Contains(all, "pyarrow") {
		t.Errorf("the log is quoted in %s", all)
	}
}

// The culprit is gone before its peers fail.
func (a actor) testGang(t *testing.T, n *namespace) {
	a.logs.Store(n.name, "RuntimeError: Connection closed by peer [10.0.3.7]:41022\n")
	pods := n.startJob(t, batchv1.JobSpec{
		CompletionMode: new(batchv1.IndexedCompletion), Completions: new(int32(3)), Parallelism: new(int32(3)), BackoffLimit: new(int32(0)),
	})
	oom := exited("app", 137, "")
	oom.State.Terminated.Reason = "OOMKilled"
	n.report(t, pods[1], failed(oom))
	check(t, n.pods.Delete(t.Context(), pods[1], *metav1.NewDeleteOptions(0)))
	n.awaitPods(t, 2)
	for _, pod := range []string{pods[0], pods[2]} {
		n.report(t, pod, failed(exited("app", 1, "")))
	}
	n.awaitEvent(t, "GroupVerdictFailed", "Job: Failed: OOMKilled (origin User, recoverable): the culprit is ", pods[1], ", with 2 of 3")

	_, err := n.pods.Create(t.Context(), &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Name: "evicted"}, Spec: podSpec("app")}, metav1.CreateOptions{})
	check(t, err)
	n.report(t, "evicted", corev1.PodStatus{Phase: corev1.PodFailed, Reason: "Evicted"}) // for the dashboard's nodes
	n.awaitVerdict(t, "evicted", "Failed Evicted System recoverable")
}

func (a actor) testDecisionLog(t *testing.T) {
	if got := output(t, evaluate(t, "diff", "--to", "../policies", a.decisions)); !strings.HasPrefix(got, "0 of") {
		t.Errorf("the same policy gives %s", got)
	}
	got := output(t, evaluate(t, "diff", "--to", "../policies", "--set", "logs.trust_permanent=false", a.decisions))
	if !strings.Contains(got, "2 of ") || !strings.Contains(got, "MissingDependency") {
		t.Errorf("another policy gives %s", got)
	}
}

// A new leader finishes an action that was cut short, repeats none, and keeps the verdicts whose logs are gone.
func (a actor) testRestart(t *testing.T) {
	check(t, a.leader.stop(syscall.SIGTERM))
	a.logs.Store("logged", "unable to retrieve container logs for containerd://ab12")
	n := a.namespace(t, "restart")
	pod := n.startJob(t, asking(batchv1.JobSpec{}))[0]
	status := failed(exited("app", 1, declared))
	status.Conditions = []corev1.PodCondition{{Type: "podfate.io/Permanent", Status: corev1.ConditionTrue}}
	n.report(t, pod, status)

	versions := func() string {
		return a.kubectl(t, "get", "pods,events", "-A", "--field-selector", "metadata.namespace!=restart,metadata.namespace!=podfate",
			"-o", `jsonpath={range .items[?(@.kind=="Pod")]}{.metadata.resourceVersion} {end}{range .items[?(@.reportingComponent=="podfate-controller")]}{.metadata.resourceVersion} {end}`)
	}
	before := versions()
	a.leader.args = append(a.leader.args, "--set", "grace.start=6m") // a new policy has it ask for the logs again
	a.leader.start(t)
	n.awaitEvent(t, "MarkedPermanent")
	n.awaitEvent(t, "GroupVerdictFailed")
	if after := versions(); after != before {
		t.Errorf("the versions were %s, and are %s", before, after)
	}
	check(t, a.leader.stop(syscall.SIGTERM))
}

func (a actor) testDryRunAndCap(t *testing.T) {
	n := a.namespace(t, "capped")
	dry := deploy(t, a.cluster, "controller.act=dry-run", "controller.namespaces={capped}").replica(t)
	pods := n.startJob(t, asking(batchv1.JobSpec{
		CompletionMode: new(batchv1.IndexedCompletion), Completions: new(int32(3)), Parallelism: new(int32(3)), BackoffLimit: new(int32(99)),
	}))
	for _, pod := range pods { // a sidecar keeps each running, so the Job goes on whatever is marked
		status := running()
		status.ContainerStatuses = []corev1.ContainerStatus{exited("app", 1, declared)}
		n.report(t, pod, status)
	}
	marks := func() (count int) {
		for _, pod := range pods {
			if isMarked(n.get(t, pod)) {
				count++
			}
		}
		return count
	}
	dry.awaitMetric(t, `podfate_actions_total{action="mark",result="dry_run"} 3`)
	if said := n.said(t, "DryRun"); len(said) != 3 || !strings.Contains(said[0], "Would set the condition") || marks() > 0 {
		t.Errorf("a dry run marked %d pods, and said %q", marks(), said)
	}
	dry.forbidden(t)
	check(t, dry.stop(syscall.SIGTERM))

	began := time.Now()
	capped := deploy(t, a.cluster, "controller.act=on", "controller.maxActions=2", "controller.namespaces={capped}").replica(t)
	capped.awaitMetric(t, `podfate_actions_total{action="mark",result="done"} 2`)
	check(t, capped.stop(syscall.SIGTERM))
	capped.start(t)
	capped.awaitMetric(t, `podfate_actions_total{action="mark",result="capped"} 1`)
	if got := marks(); got != 2 && time.Since(began) < time.Minute {
		t.Errorf("across a restart, %d pods were marked under a cap of 2", got)
	}
	capped.forbidden(t)
}
