//go:build e2e

package e2e

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"
)

// A shaper is a controller of two replicas, whose webhook the API server calls.
type shaper struct {
	*deployment
	replicas []*replica
}

func startShaper(t *testing.T, controllers ...string) shaper {
	t.Helper()
	s := shaper{deployment: deploy(t, startCluster(t, controllers...), "controller.act=on", "controller.maxActions=100")}
	s.runPods(t)
	s.replicas = []*replica{s.replica(t), s.replica(t)}
	s.proxyWebhook(t, s.replicas...)
	return s
}

// asking returns a namespace that has opted in, once the webhook heeds that.
func (s shaper) asking(t *testing.T, name string) *namespace {
	t.Helper()
	n := s.namespace(t, name)
	s.kubectl(t, "label", "namespace", name, "podfate.io/act=on")
	n.awaitWebhook(t)
	return n
}

func (n *namespace) awaitWebhook(t *testing.T) {
	t.Helper()
	n.awaitKubectl(t, "create job probe --image=fine --dry-run=server -o yaml", "podfate.io/Permanent")
}

// An orchestrator runs one task, named work, with up to two retries. It returns when that has ended, with how.
type orchestrator func(n *namespace, t *testing.T, image string) (end string)

// The task would rather be on node-1, whose GPU is faulty.
const (
	resources = "resources: {requests: {memory: 512Mi}, limits: {memory: 1Gi}}"
	likesNode = `affinity: {nodeAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [
  {weight: 100, preference: {matchExpressions: [{key: host, operator: In, values: [node-1]}]}}]}}`
)

func (n *namespace) runJob(t *testing.T, image string) string {
	n.apply(t, n.name, fmt.Sprintf(`{apiVersion: batch/v1, kind: Job, metadata: {name: work}, spec: {backoffLimit: 2,
template: {spec: {restartPolicy: Never, %s, containers: [{name: main, image: %s, %s}]}}}}`, likesNode, image, resources))
	return n.awaitKubectl(t, `get job work -o jsonpath={.status.conditions[-1:].type}:{.status.conditions[-1:].message}`, "^(Complete|Failed):")
}

// attempts spells the pods of the namespace, oldest first.
func (n *namespace) attempts(t *testing.T) string {
	t.Helper()
	pods, err := n.pods.List(t.Context(), metav1.ListOptions{})
	check(t, err)
	slices.SortStableFunc(pods.Items, func(a, b corev1.Pod) int { return a.CreationTimestamp.Compare(b.CreationTimestamp.Time) })
	var all []string
	for _, pod := range pods.Items {
		r := mainOf(&pod).Resources
		all = append(all, fmt.Sprintf("%s/%s on %s", r.Requests.Memory(), r.Limits.Memory(), pod.Spec.NodeName))
	}
	return strings.Join(all, ", ")
}

func (n *namespace) expectRun(t *testing.T, run orchestrator, image, end, attempts string) {
	t.Helper()
	if got := run(n, t, image); !regexp.MustCompile(end).MatchString(got) {
		t.Errorf("it ends with %q, want %s", got, end)
	}
	if got := n.attempts(t); got != attempts {
		t.Errorf("the attempts are %s, want %s", got, attempts)
	}
}

const (
	asWritten = "512Mi/1Gi on node-1"
	thrice    = asWritten + ", " + asWritten + ", " + asWritten
	good      = "^(Complete|Succeeded)"
)

// The webhook has two seconds, so its tests have the machine to themselves.
func TestShaping(t *testing.T) {
	s := startShaper(t, "resourcequota-controller")
	s.startScheduler(t)
	s.startArgo(t)
	orchestrators := map[string]orchestrator{"job": (*namespace).runJob, "argo": argoWith("")}
	tests := s.argoTests()
	for name, run := range orchestrators {
		for situation, test := range s.situations(run) {
			tests[name+"-"+situation] = test
		}
	}
	maps.Copy(tests, map[string]func(*testing.T, *namespace){"rules": s.testRules, "others": s.testOtherOrchestrators})
	sideBySide(t, tests, s.asking)

	t.Run("upgrade and renewal", s.testCertificate)
	for _, r := range s.replicas {
		r.forbidden(t)
		check(t, r.stop(syscall.SIGTERM))
	}
	whileDown := map[string]func(*testing.T, *namespace){}
	for name, run := range orchestrators {
		whileDown[name+"-down"] = func(t *testing.T, n *namespace) {
			s.kubectl(t, "label", "namespace", n.name, "podfate.io/act=on")
			n.expectRun(t, run, "flaky", good, asWritten+", "+asWritten)
		}
	}
	sideBySide(t, whileDown, s.namespace)
	t.Run("dry run", s.testDryRun)
}

// situations are the same for every orchestrator.
func (s shaper) situations(run orchestrator) map[string]func(*testing.T, *namespace) {
	return map[string]func(*testing.T, *namespace){
		"memory": func(t *testing.T, n *namespace) {
			n.expectRun(t, run, "hungry", good, asWritten+", 768Mi/1536Mi on node-1, 1152Mi/2304Mi on node-1")
			n.awaitEvent(t, "RaisedMemory", "2304Mi of memory for main")
		},
		"limited": func(t *testing.T, n *namespace) {
			n.apply(t, n.name, "{apiVersion: v1, kind: LimitRange, metadata: {name: most}, spec: {limits: [{type: Container, max: {memory: 1200Mi}, default: {memory: 64Mi}}]}}")
			n.expectRun(t, run, "peckish", good, asWritten+", 600Mi/1200Mi on node-1")
		},
		"quota": func(t *testing.T, n *namespace) {
			n.apply(t, n.name, "{apiVersion: v1, kind: LimitRange, metadata: {name: usual}, spec: {limits: [{type: Container, default: {memory: 64Mi}}]}}")
			n.awaitKubectl(t, "create quota most --hard=limits.memory=1400Mi")
			n.awaitKubectl(t, "get quota", "0/1400Mi")
			if end := run(n, t, "peckish"); !regexp.MustCompile(good).MatchString(end) {
				t.Errorf("it ends with %q after %s", end, n.attempts(t))
			}
		},
		"node": func(t *testing.T, n *namespace) {
			n.expectRun(t, run, "cuda", good, asWritten+", 512Mi/1Gi on node-2")
			n.awaitEvent(t, "AvoidedNode", "off node-1")
		},
		"permanent": func(t *testing.T, n *namespace) {
			n.expectRun(t, run, "doomed", "podfate.io/Permanent matching FailJob|failed permanently: Declared", asWritten)
		},
		"flaky": func(t *testing.T, n *namespace) { n.expectRun(t, run, "flaky", good, asWritten+", "+asWritten) },
		"unasked": func(t *testing.T, n *namespace) {
			s.kubectl(t, "label", "namespace", n.name, "podfate.io/act-")
			n.expectRun(t, run, "hungry", "^Failed", thrice)
		},
	}
}

// Each is applied for a dry run, so the API server says what it would store.
func (shaper) testRules(t *testing.T, n *namespace) {
	const ours = "FailJob Ignore"
	for spec, want := range map[string]string{
		"":                 ours,
		"backoffLimit: 0,": "FailJob",
		"completionMode: Indexed, completions: 2, backoffLimitPerIndex: 1,":                       "FailIndex Ignore",
		"podFailurePolicy: {rules: [{action: Count, onExitCodes: {operator: In, values: [3]}}]},": "Count " + ours,
		"podReplacementPolicy: TerminatingOrFailed,":                                              "",
		"managedBy: example.com/other,":                                                           "",
		"OnFailure":                                                                               "",
	} {
		manifest := jobOf("fine", spec)
		if spec == "OnFailure" {
			manifest = strings.Replace(jobOf("fine", ""), "Never", spec, 1)
		}
		cmd := n.command(t, "apply", "-n", n.name, "--dry-run=server", "-o", "jsonpath={.spec.podFailurePolicy.rules[*].action}", "-f", "-")
		cmd.Stdin = strings.NewReader(manifest)
		if got := output(t, cmd); got != want {
			t.Errorf("with %s the rules are %q, want %q", spec, got, want)
		}
	}
	for name, own := range map[string]string{"work": "", "own": "podFailurePolicy: {rules: [{action: Count, onExitCodes: {operator: In, values: [3]}}]},"} {
		for range 2 { // as a deployment does again, though the rules are immutable
			n.apply(t, n.name, strings.Replace(jobOf("other", "suspend: true, "+own), "name: work", "name: "+name, 1))
		}
	}
	n.awaitEvent(t, "AddedRules", "Job: ")
}

// retried returns the pods that three orchestrators would make for one try at a task.
func retried(task string, try int, image string) map[string]*corev1.Pod {
	owner := func(version, kind string) []metav1.OwnerReference {
		return []metav1.OwnerReference{{APIVersion: version, Kind: kind, Name: task, UID: types.UID(kind + task), Controller: new(true)}}
	}
	pods := map[string]*corev1.Pod{}
	for name, meta := range map[string]metav1.ObjectMeta{
		"step-run": {
			Name: strings.TrimSuffix(fmt.Sprintf("%s-pod-retry%d", task, try), "-retry0"), OwnerReferences: owner("tekton.dev/v1", "TaskRun"),
			Labels: map[string]string{"tekton.dev/taskRun": task, "tekton.dev/taskRunUID": task},
		},
		"primary": {
			Name: fmt.Sprintf("%s-n0-%d", task, try), OwnerReferences: owner("flyte.lyft.com/v1alpha1", "flyteworkflow"),
			Labels: map[string]string{"execution-id": task, "node-id": "n0", "task-name": "train"},
		},
		"base": {
			Name:   fmt.Sprintf("%s-x%d", task, try),
			Labels: map[string]string{"dag_id": "etl", "task_id": task, "run_id": "manual", "try_number": fmt.Sprint(try + 1), "kubernetes_pod_operator": "True"},
		},
	} {
		pods[name] = &corev1.Pod{ObjectMeta: meta, Spec: podSpec(name)}
		main := mainOf(pods[name])
		main.Image, main.Resources.Limits = image, corev1.ResourceList{corev1.ResourceMemory: resource.MustParse("1Gi")}
		main.Env = []corev1.EnvVar{{Name: "FLYTE_ATTEMPT_NUMBER", Value: fmt.Sprint(try)}}[:strings.Count(name, "primary")]
	}
	return pods
}

// awaitEnd returns half a second after a pod has ended. Argo, the quickest of the orchestrators, takes a second or two.
func (n *namespace) awaitEnd(ctx context.Context, name string) error {
	defer time.Sleep(500 * time.Millisecond)
	return wait.PollUntilContextTimeout(ctx, 50*time.Millisecond, 3*time.Minute, true, func(ctx context.Context) (bool, error) {
		pod, err := n.pods.Get(ctx, name, metav1.GetOptions{})
		return err == nil && (pod.Status.Phase == corev1.PodFailed || pod.Status.Phase == corev1.PodSucceeded), err
	})
}

// The test makes the pods. Airflow deletes each before it makes the next.
func (shaper) testOtherOrchestrators(t *testing.T, n *namespace) {
	for image, want := range map[string]string{"hungry": `{"memory":{"%s":"2304Mi"},"steps":2}`, "cuda": `{"avoidNodes":["node-1"]}%.0s`} {
		for try := range 3 {
			for container, pod := range retried(image, try, image) {
				if pod.Spec.NodeName = ""; try == 0 {
					pod.Spec.NodeName = "node-1"
				}
				made, err := n.pods.Create(t.Context(), pod, metav1.CreateOptions{})
				check(t, errors.Join(err, n.awaitEnd(t.Context(), pod.Name)))
				if container == "base" {
					n.awaitKubectl(t, "get pod -o yaml "+pod.Name, `"outcome":"(Succeeded|Failed)`) // since its log goes with it
					check(t, n.pods.Delete(t.Context(), pod.Name, metav1.DeleteOptions{}))
				}
				last := map[string]int{"hungry": 2, "cuda": 1}[image]
				if got := made.Annotations["podfate.io/shaped"]; try == last && got != fmt.Sprintf(want, container) || try == 0 && got != "" {
					t.Errorf("%s has got %q", pod.Name, got)
				}
			}
		}
	}
}

func (s shaper) testCertificate(t *testing.T) {
	n := s.asking(t, "renewed")
	certificate := func() string {
		return s.kubectl(t, "get", "secret", "-n", "podfate", "podfate-webhook", "-o", "jsonpath={.data}")
	}
	upgrade := func() { deploy(t, s.cluster, "controller.act=on", "controller.maxActions=101") }
	before := certificate()
	if upgrade(); certificate() != before {
		t.Error("an upgrade has changed the certificate")
	}
	n.awaitWebhook(t)
	s.kubectl(t, "delete", "secret", "-n", "podfate", "podfate-webhook")
	if upgrade(); certificate() == before {
		t.Error("it is not renewed")
	}
	time.Sleep(time.Second) // for the API server to trust only the new one
	s.syncCertificate(t)
	n.awaitWebhook(t)
}

func (s shaper) testDryRun(t *testing.T) {
	d, dry := deploy(t, s.cluster, "controller.act=dry-run"), s.replicas[0]
	dry.args = append(dry.args, "--act=dry-run", "--webhook-cert-dir", d.certificates)
	dry.start(t)
	dry.await(t, dry.probeAddr+"/readyz", "ok")
	n := s.namespace(t, "dry")
	s.kubectl(t, "label", "namespace", n.name, "podfate.io/act=on")
	n.expectRun(t, argoWith(""), "hungry", "^Failed", thrice)
	n.awaitEvent(t, "DryRun", "Would give the attempt")
	dry.awaitMetric(t, `podfate_actions_total{action="memory",result="dry_run"} 2`)
	if all := n.awaitKubectl(t, "get pods -o yaml"); strings.Contains(all, "podfate.io/shaped") {
		t.Errorf("a dry run has left %s", all)
	}
	dry.forbidden(t)
}
