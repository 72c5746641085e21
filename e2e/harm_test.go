//go:build e2e

package e2e

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// A job is one that asks to be stopped, alone in its namespace and with a registry of its own unless the test says otherwise.
type job struct {
	*namespace
	t           *testing.T
	name, image string
	seen        []string
}

func (n *namespace) askingJob(t *testing.T, name, registry string, spec batchv1.JobSpec) *job {
	t.Helper()
	j := &job{namespace: n, t: t, name: name, image: registry + ".example/" + name + ":1"}
	own := spec.PodFailurePolicy
	if spec = asking(spec); own != nil {
		spec.PodFailurePolicy.Rules = slices.Concat(own.Rules, spec.PodFailurePolicy.Rules)
	}
	spec.Template.Spec = podSpec("app")
	spec.Template.Spec.Containers[0].Image, spec.Template.Spec.Containers[0].TerminationMessagePolicy = j.image, corev1.TerminationMessageFallbackToLogsOnError
	_, err := n.BatchV1().Jobs(n.name).Create(t.Context(), &batchv1.Job{ObjectMeta: metav1.ObjectMeta{Name: name}, Spec: spec}, metav1.CreateOptions{})
	check(t, err)
	return j
}

// nextPod waits for one that the test has not seen, the lowest index first.
func (j *job) nextPod() (name string) {
	j.t.Helper()
	eventually(j.t, func() error {
		pods, err := j.pods.List(j.t.Context(), metav1.ListOptions{LabelSelector: batchv1.JobNameLabel + "=" + j.name})
		check(j.t, err)
		if i := slices.IndexFunc(pods.Items, func(pod corev1.Pod) bool { return !slices.Contains(j.seen, pod.Name) }); i >= 0 {
			name, j.seen = pods.Items[i].Name, append(j.seen, pods.Items[i].Name)
			return nil
		}
		return fmt.Errorf("%s has no pod beside %v", j.name, j.seen)
	})
	return name
}

// cannotExec fails a pod, so long ago that the Job replaces it at once.
func (j *job) cannotExec(pod string) {
	status := exited("app", 128, `failed to create containerd task: exec: "`+j.namespace.name+`": executable file not found in $PATH`)
	status.State.Terminated.Reason, status.State.Terminated.FinishedAt = "StartError", ago(2*time.Hour)
	j.report(j.t, pod, failed(status))
}

func ago(d time.Duration) metav1.Time { return metav1.NewTime(time.Now().Add(-d)) }

// waits has a pod wait since ten minutes ago.
func (j *job) waits(pod, reason, message string) {
	j.report(j.t, pod, corev1.PodStatus{Phase: corev1.PodPending, StartTime: new(ago(10 * time.Minute)), ContainerStatuses: []corev1.ContainerStatus{{
		Name: "app", State: corev1.ContainerState{Waiting: &corev1.ContainerStateWaiting{Reason: reason, Message: message}},
	}}})
}

func (j *job) tell(pod, reason, message string, first, last time.Duration) {
	_, err := j.events.Create(j.t.Context(), &corev1.Event{
		ObjectMeta: metav1.ObjectMeta{GenerateName: pod}, Reason: reason, Message: message, FirstTimestamp: ago(first), LastTimestamp: ago(last),
		InvolvedObject: corev1.ObjectReference{Kind: "Pod", Namespace: j.namespace.name, Name: pod, UID: j.get(j.t, pod).UID, FieldPath: "spec.containers{app}"},
	}, metav1.CreateOptions{})
	check(j.t, err)
}

// cannotPull has the registry give one answer from one time to another.
func (j *job) cannotPull(pod, answer string, first, last time.Duration) {
	message := fmt.Sprintf("Failed to pull image %q: %s", j.image, answer)
	j.tell(pod, "Failed", message, first, last)
	j.waits(pod, "ErrImagePull", message)
}

func (j *job) suspend(on bool) {
	j.kubectl(j.t, "patch", "job", "-n", j.namespace.name, j.name, "-p", fmt.Sprintf(`{"spec": {"suspend": %v}}`, on))
	j.kubectl(j.t, "wait", "job", "-n", j.namespace.name, j.name, fmt.Sprintf("--for=condition=Suspended=%v", on))
}

func indexed(n int32) batchv1.JobSpec {
	return batchv1.JobSpec{CompletionMode: new(batchv1.IndexedCompletion), Completions: &n, Parallelism: &n}
}

// The situations in which a permanent verdict must not stop a Job.
var harmless = map[string]struct {
	spec batchv1.JobSpec
	play func(*job)
}{
	"cured": {play: func(j *job) {
		j.cannotExec(j.nextPod())
		j.report(j.t, j.nextPod(), running())
	}},
	"cured-deadline": {play: func(j *job) {
		j.report(j.t, j.nextPod(), corev1.PodStatus{Phase: corev1.PodFailed, Reason: "DeadlineExceeded"})
		j.nextPod()
	}},
	"resumed": {play: func(j *job) {
		j.cannotExec(j.nextPod())
		second := j.nextPod()
		j.suspend(true)
		check(j.t, j.pods.Delete(j.t.Context(), second, *metav1.NewDeleteOptions(0)))
		j.suspend(false)
	}},
	"index-done": {indexed(2), func(j *job) {
		first, other := j.nextPod(), j.nextPod()
		j.report(j.t, other, running())
		j.cannotExec(first)
		j.report(j.t, j.nextPod(), succeeded())
	}},
	"download": {play: func(j *job) {
		pod := j.nextPod()
		j.cannotPull(pod, "manifest unknown", 10*time.Minute, time.Minute)
		j.tell(pod, "Pulling", "Pulling image", 10*time.Minute, 30*time.Second)
	}},
	"first-404": {play: func(j *job) {
		pod := j.nextPod()
		j.cannotPull(pod, "503 Service Unavailable", 10*time.Minute, time.Minute)
		j.cannotPull(pod, "404 Not Found", 0, 0)
	}},
	"first-404-after-volume": {play: func(j *job) {
		pod := j.nextPod()
		j.tell(pod, "FailedAttachVolume", "timed out", 10*time.Minute, time.Minute)
		j.cannotPull(pod, "404 Not Found", 0, 0)
	}},
	"lone-status": {play: func(j *job) { j.waits(j.nextPod(), "ErrImagePull", "manifest unknown") }},
	"secret-made": {play: func(j *job) {
		pod := j.nextPod()
		j.tell(pod, "FailedMount", `MountVolume.SetUp failed for volume "key" : secret "key" not found`, 10*time.Minute, 100*time.Second)
		j.waits(pod, "ContainerCreating", "")
	}},
	"siblings": {indexed(4), func(j *job) {
		for range 3 {
			j.report(j.t, j.nextPod(), running())
		}
		j.cannotPull(j.nextPod(), "403 Forbidden", 10*time.Minute, 0)
	}},
}

func TestNoHarm(t *testing.T) {
	t.Parallel()
	c := startCluster(t)
	c.startKubelet(t, func(string, string) string { return "" })
	var playing sync.WaitGroup
	var spared []*namespace
	for name, situation := range harmless {
		n := c.namespace(t, name)
		spared = append(spared, n)
		playing.Go(func() { situation.play(n.askingJob(t, "work", name, situation.spec)) })
	}
	mirror := c.namespace(t, "mirror")
	for i := range 12 {
		j := mirror.askingJob(t, fmt.Sprint("work", i), "mirror", batchv1.JobSpec{})
		j.cannotPull(j.nextPod(), "404 Not Found", 10*time.Minute, 0)
	}
	doomed := c.namespace(t, "doomed").askingJob(t, "work", "doomed", batchv1.JobSpec{})
	doomed.cannotPull(doomed.nextPod(), "manifest unknown", 10*time.Minute, 0)
	playing.Wait()

	leader := deploy(t, c, "controller.act=on", "controller.maxActions=4").replica(t)
	t.Run("own deletion", doomed.testOwnDeletion)
	leader.awaitMetric(t, "podfate_outages 1")
	mirror.awaitEvent(t, "OutageSuspected", "12 unrelated Jobs cannot pull from mirror.example")
	t.Run("while it runs", func(t *testing.T) {
		for name, test := range map[string]func(*namespace, *testing.T){
			"fallback": (*namespace).testFallback, "unheeded": (*namespace).testUnheeded, "late": (*namespace).testLateAction, "long": (*namespace).testLongMessage,
		} {
			t.Run(name, func(t *testing.T) {
				t.Parallel()
				test(c.namespace(t, name), t)
			})
		}
	})
	for _, n := range append(spared, mirror) {
		if all := n.kubectl(t, "get", "pods,jobs", "-n", n.name, "-o", "yaml"); strings.Contains(all, "podfate.io/action") || strings.Contains(all, "FailureTarget") {
			t.Errorf("%s: a Job was stopped: %q", n.name, slices.Concat(n.said(t, "MarkedPermanent"), n.said(t, "DeletingUnstartable")))
		} else if !strings.Contains(all, `"recoverable":false`) && !strings.Contains(all, `"rule":"works_elsewhere"`) {
			t.Errorf("%s: no verdict is permanent or was withdrawn, so this shows nothing", n.name)
		}
	}
	leader.forbidden(t)
}

func (j *job) testOwnDeletion(t *testing.T) {
	pod := j.seen[0]
	j.awaitEvent(t, "DeletingUnstartable")
	lost := exited("app", 137, "The container could not be located when the pod was terminated")
	lost.State.Terminated.Reason = "ContainerStatusUnknown"
	j.kubectl(t, "wait", "pod", "-n", j.namespace.name, pod, "--for=jsonpath={.metadata.deletionTimestamp}")
	j.kubectl(t, "patch", "pod", "-n", j.namespace.name, pod, "--subresource=status", "--type=json", "-p",
		`[{"op": "replace", "path": "/status/phase", "value": "Failed"}, {"op": "replace", "path": "/status/containerStatuses/0", "value": `+toJSON(t, lost)+`}]`)
	j.awaitJob(t, "failed: 1, "+stopped)
	j.awaitEvent(t, "GroupVerdictFailed", "ImageUnavailable")
	check(t, j.pods.Delete(t.Context(), pod, *metav1.NewDeleteOptions(0)))
	j.awaitPods(t, 0)
	if got := output(t, evaluate(t, "get", "--kubeconfig", j.kubeconfig, "-n", j.namespace.name, "job/work")); !strings.Contains(got, "ImageUnavailable") {
		t.Errorf("without its pod, the Job is %s", got)
	}
	for _, message := range slices.Concat(j.said(t, "VerdictFailed"), j.said(t, "GroupVerdictFailed")) {
		if !strings.Contains(message, "ImageUnavailable (origin User, permanent)") {
			t.Errorf("an Event says %s", message)
		}
	}
}

func (n *namespace) testFallback(t *testing.T) {
	j := n.askingJob(t, "work", n.name, batchv1.JobSpec{})
	for range 2 {
		n.report(t, j.nextPod(), failed(exited("app", 127, "sh: 1: /mnt/code/run.sh: not found\n")))
	}
	n.awaitJob(t, "failed: 2, "+stopped)
	if said := n.kubectl(t, "get", "events", "-n", n.name, "-o", "yaml"); strings.Contains(said, "run.sh") {
		t.Errorf("the log's end is quoted in %s", said)
	}
}

func (n *namespace) testUnheeded(t *testing.T) {
	j := n.askingJob(t, "work", n.name, batchv1.JobSpec{PodFailurePolicy: &batchv1.PodFailurePolicy{Rules: []batchv1.PodFailurePolicyRule{{
		Action: "Count", OnExitCodes: &batchv1.PodFailurePolicyOnExitCodesRequirement{Operator: "In", Values: []int32{1}},
	}}}})
	pod := j.nextPod()
	n.report(t, pod, failed(exited("app", 1, declared)))
	n.leftAlone(t, pod, "Failed Declared User permanent")
}

// Other Jobs spend the cap, and by the time that there is room the retry runs.
func (n *namespace) testLateAction(t *testing.T) {
	for i := range 4 {
		j := n.askingJob(t, fmt.Sprint("malformed", i), n.name, batchv1.JobSpec{})
		j.waits(j.nextPod(), "InvalidImageName", "")
	}
	n.awaitEvent(t, "DeletingUnstartable")
	j := n.askingJob(t, "work", n.name, batchv1.JobSpec{})
	n.report(t, j.nextPod(), failed(exited("app", 1, declared)))
	n.report(t, j.nextPod(), running())
	time.Sleep(time.Minute)
	if n.awaitJob(t, "failed: 1"); isMarked(n.get(t, j.seen[0])) {
		t.Error("the first attempt was marked")
	}
}

func (n *namespace) testLongMessage(t *testing.T) {
	pod := &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Name: "p", Annotations: map[string]string{"own": strings.Repeat("x", 250<<10)}}, Spec: podSpec("app")}
	n.create(t, pod, failed(exited("app", 1, "postgresql://app:hunter2@db "+strings.Repeat("y", 300<<10))))
	if v := n.awaitVerdict(t, "p", "Failed NonZeroExit User recoverable"); !strings.Contains(v.Message, "app:***@db") {
		t.Errorf("the message is %.100s", v.Message)
	}
}
