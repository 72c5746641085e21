//go:build e2e

package e2e

import (
	"fmt"
	"os/exec"
	"regexp"
	"strings"
	"syscall"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// These remove what has ended, as a cluster does by the morning.
var cleaners = []string{"ttl-after-finished-controller", "garbage-collector-controller"}

// A recorder is a controller that records, with the Alertmanager that it tells.
type recorder struct {
	*deployment
	leader       *replica
	alertmanager *alertmanager
}

func TestRemembering(t *testing.T) {
	t.Parallel()
	c := startCluster(t, append(cleaners, "cronjob-controller", "clusterrole-aggregation-controller")...)
	c.runPods(t)
	r := recorder{alertmanager: startAlertmanager(t)}
	r.deployment = deploy(t, c, "controller.alertmanagerURL=http://"+r.alertmanager.addr)
	r.leader = r.replica(t)
	prometheus := startPrometheus(t, r.leader)
	sideBySide(t, map[string]func(*testing.T, *namespace){
		"nightly": r.testCronJob, "restarting": r.testOnFailure, "late": r.testDeadline, "gpus": r.testIncident, "edited": r.testUnusable, "quiet": r.testQuiet,
		"cancelled": r.testDeleted,
	}, r.namespace)
	t.Run("viewer", r.testViewer)
	t.Run("dashboard", func(t *testing.T) {
		prometheus.await(t, "Failed runs by team", `{"namespace":"late"},"value":\[[\d.]+,"1"`)
		prometheus.await(t, "GiB-hours lost, by team", `{"namespace":"nightly"},"value":\[[\d.]+,"0.01`)
		prometheus.await(t, "Share of runs that the platform failed", `"value":\[[\d.]+,"0.09`) // one of eleven
	})
	t.Run("alertmanager down", r.testAlertmanagerDown)
	r.leader.forbidden(t)
}

// jobOf returns the manifest of one that leaves nothing behind. Its pod is on node-1.
func jobOf(image, more string) string {
	return fmt.Sprintf(`{apiVersion: batch/v1, kind: Job, metadata: {name: work}, spec: {ttlSecondsAfterFinished: 0, %s
template: {spec: {nodeName: node-1, restartPolicy: Never, containers: [{name: app, image: %q, resources: {limits: {memory: 1Gi}}}]}}}}`, more, image)
}

func (n *namespace) awaitGet(t *testing.T, args string, patterns ...string) {
	t.Helper()
	awaitOutput(t, func() *exec.Cmd {
		return evaluate(t, append([]string{"get", "--kubeconfig", n.kubeconfig, "-n", n.name}, strings.Fields(args)...)...)
	}, patterns...)
}

func (n *namespace) awaitKubectl(t *testing.T, args string, patterns ...string) string {
	t.Helper()
	return awaitOutput(t, func() *exec.Cmd { return n.command(t, append(strings.Fields(args), "-n", n.name)...) }, patterns...)
}

func (n *namespace) awaitNothingLeft(t *testing.T) {
	t.Helper()
	n.awaitKubectl(t, "get jobs,pods", "^No resources found")
}

// It succeeds, fails on its schedule with a new image, and is mended.
func (r recorder) testCronJob(t *testing.T, n *namespace) {
	n.apply(t, n.name, `{apiVersion: batch/v1, kind: CronJob, metadata: {name: report}, spec: {schedule: "* * * * *", suspend: true, jobTemplate: {spec: {
ttlSecondsAfterFinished: 5, backoffLimit: 0,
template: {spec: {nodeName: node-1, restartPolicy: Never, containers: [{name: app, image: fine, resources: {limits: {memory: 1Gi}}}]}}}}}}`)
	n.awaitKubectl(t, "create job first --from=cronjob/report")
	n.awaitKubectl(t, "get histories", `report\S+ +first +Succeeded`)
	n.awaitNothingLeft(t)
	n.awaitKubectl(t, "set image cronjob/report app=broken")
	n.awaitKubectl(t, `patch cronjob report -p {"spec":{"suspend":false}}`)
	n.awaitEvent(t, "GroupVerdictFailed", "CronJob: Job/report-")
	n.awaitKubectl(t, `patch cronjob report -p {"spec":{"suspend":true}}`)
	n.awaitKubectl(t, "get jobs -o yaml", `podfate.io/verdict: .*"cause":"MissingDependency"`)
	n.awaitNothingLeft(t)

	failedRun := regexp.MustCompile(`report-\d{8}`).FindString(n.awaitKubectl(t, "get histories", `report-\d{8} +Failed +MissingDependency +User`))
	n.awaitGet(t, "job/"+failedRun, `^cause +MissingDependency`, `^changed +image.*fine.*broken`, `^recorded +`)
	n.awaitGet(t, "cronjob/report", `(?s)first +Succeeded.*`+failedRun+` +Failed +MissingDependency`)
	n.awaitGet(t, "--since 24h --summary", `^ +1\. .*after its image`, `MissingDependency +User +1 `)
	if all := n.awaitKubectl(t, "get histories,events -o yaml"); strings.Contains(all, "pyarrow") {
		t.Errorf("the log is quoted in %s", all)
	}
	r.alertmanager.await(t, "nightly firing PodfateRunFailed MissingDependency User: Job/"+failedRun+" in nightly failed")

	n.awaitKubectl(t, "set image cronjob/report app=fine")
	n.awaitKubectl(t, "create job mended --from=cronjob/report")
	r.alertmanager.await(t, "nightly resolved PodfateRunFailed")
	r.leader.awaitMetric(t, `podfate_runs_total{namespace="nightly",origin="",outcome="Succeeded"} 2`)
}

// finishDeletion plays the kubelet of a pod that the Job controller deletes.
func (n *namespace) finishDeletion(t *testing.T, pod string, status func() corev1.PodStatus) {
	t.Helper()
	n.kubectl(t, "wait", "pod", "-n", n.name, pod, "--for=jsonpath={.metadata.deletionTimestamp}", "--timeout=2m")
	n.report(t, pod, status())
	check(t, n.pods.Delete(t.Context(), pod, *metav1.NewDeleteOptions(0)))
	n.awaitNothingLeft(t)
}

func (recorder) testOnFailure(t *testing.T, n *namespace) {
	n.apply(t, n.name, strings.Replace(jobOf("other", "backoffLimit: 1,"), "Never", "OnFailure", 1))
	pod, status := n.awaitPods(t, 1)[0], running()
	status.ContainerStatuses[0] = corev1.ContainerStatus{
		Name: "app", RestartCount: 1, LastTerminationState: exit(137, "OOMKilled", ""),
		State: corev1.ContainerState{Waiting: &corev1.ContainerStateWaiting{Reason: "CrashLoopBackOff"}},
	}
	n.report(t, pod, status)
	status.Phase, status.ContainerStatuses[0].State = corev1.PodFailed, status.ContainerStatuses[0].LastTerminationState
	n.finishDeletion(t, pod, func() corev1.PodStatus { return status })
	n.awaitGet(t, "job/work", `^cause +OOMKilled`, `^recorded +`, `try 1536Mi`)
}

func (recorder) testDeadline(t *testing.T, n *namespace) {
	n.apply(t, n.name, jobOf("other", "activeDeadlineSeconds: 5,"))
	pod := n.awaitPods(t, 1)[0]
	n.report(t, pod, running())
	n.finishDeletion(t, pod, func() corev1.PodStatus { return failed(exited("app", 143, "")) })
	n.awaitGet(t, "job/work", `^cause +DeadlineExceeded`, `^recorded +`)
	n.awaitGet(t, pod, `^cause +DeadlineExceeded`)
}

func (recorder) testDeleted(t *testing.T, n *namespace) {
	n.apply(t, n.name, jobOf("other", ""))
	pod := n.awaitPods(t, 1)[0]
	n.report(t, pod, running())
	n.awaitKubectl(t, "delete job work")
	n.finishDeletion(t, pod, func() corev1.PodStatus { return failed(exited("app", 143, "")) })
	n.awaitGet(t, "job/work", `^message +it was deleted before it had ended`, `^recorded +`)

	n.apply(t, n.name, jobOf("queued", "suspend: true,"))
	n.awaitKubectl(t, "delete job work")
	n.awaitKubectl(t, "get histories", `(?s)work +Cancelled.*work +Cancelled`)
}

func (r recorder) testIncident(t *testing.T, n *namespace) {
	n.apply(t, n.name, jobOf("cuda", "backoffLimit: 0,"))
	r.alertmanager.await(t, "platform firing PodfateIncident GpuFault System")
	n.awaitNothingLeft(t)
	n.awaitGet(t, "job/work", `^cause +GpuFault`, `^fault +System`)

	stuck := n.run(t, "stuck", nil, corev1.PodStatus{Phase: corev1.PodPending, ContainerStatuses: []corev1.ContainerStatus{{Name: "app", State: corev1.ContainerState{
		Waiting: &corev1.ContainerStateWaiting{Reason: "ErrImagePull", Message: "503 Service Unavailable"},
	}}}})
	r.alertmanager.await(t, "platform firing PodfateIncident RegistryUnavailable")
	n.report(t, stuck.Name, running())
	r.alertmanager.await(t, "platform resolved PodfateIncident RegistryUnavailable")
}

func (recorder) testUnusable(t *testing.T, n *namespace) {
	n.apply(t, n.name, jobOf("doomed", "backoffLimit: 0,"))
	name := strings.TrimSpace(n.awaitKubectl(t, "get histories -o name", "^history"))
	n.awaitNothingLeft(t)
	n.awaitKubectl(t, "patch "+name+` --type=merge -p {"format":2}`, "patched")
	before := n.awaitKubectl(t, "get -o yaml "+name)
	n.apply(t, n.name, jobOf("doomed", "backoffLimit: 0,"))
	n.awaitEvent(t, "UnusableHistory", "is from a newer release")
	n.awaitNothingLeft(t)
	n.awaitGet(t, "job/work", "warning: .*is from a newer release", "there is no Job work")
	if after := n.awaitKubectl(t, "get -o yaml "+name); after != before {
		t.Errorf("it has become %s", after)
	}
}

func (recorder) testQuiet(t *testing.T, n *namespace) {
	n.apply(t, n.name, jobOf("fine", ""))
	n.awaitKubectl(t, "get histories", "work +Succeeded")
	n.awaitKubectl(t, "get events --field-selector reportingComponent=podfate-controller", "^No resources found")
}

func (r recorder) testViewer(t *testing.T) {
	r.kubectl(t, "create", "rolebinding", "ana", "-n", "late", "--clusterrole=view", "--user=ana")
	n := &namespace{cluster: r.cluster, name: "late"}
	n.awaitGet(t, "job/work --as ana", `^cause +DeadlineExceeded`)
	n.awaitKubectl(t, "auth can-i update histories --as ana", "^no")
	n.name = "nightly"
	n.awaitKubectl(t, "auth can-i list histories --as ana", "^no")
}

func (r recorder) testAlertmanagerDown(t *testing.T) {
	check(t, r.alertmanager.stop(syscall.SIGTERM))
	n := r.namespace(t, "untold")
	n.apply(t, n.name, jobOf("doomed", "backoffLimit: 0,"))
	n.awaitGet(t, "job/work", `^cause +Declared`, `^recorded +`)
	awaitOutput(t, func() *exec.Cmd { return exec.CommandContext(t.Context(), "cat", r.leader.log) }, "telling Alertmanager")
	r.alertmanager.start(t)
	r.alertmanager.await(t, "platform firing PodfateRunFailed Declared User: Job/work in untold")
}
