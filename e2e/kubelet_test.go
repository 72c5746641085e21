//go:build e2e

package e2e

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"sync"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	typedv1 "k8s.io/client-go/kubernetes/typed/core/v1"

	"github.com/podfate/podfate/engine"
)

const verdictAnnotation = "podfate.io/verdict"

// startKubelet registers node-1 and any others, and serves each container's log as their kubelets would.
func (c *cluster) startKubelet(t *testing.T, logOf func(namespace, pod string) string, others ...string) {
	t.Helper()
	routes := http.NewServeMux()
	routes.HandleFunc("GET /containerLogs/{namespace}/{pod}/{container}", func(w http.ResponseWriter, r *http.Request) {
		if r.FormValue("tailLines") == "" || r.FormValue("limitBytes") == "" {
			t.Errorf("%s asks for a whole log", r.URL)
		}
		fmt.Fprint(w, logOf(r.PathValue("namespace"), r.PathValue("pod")))
	})
	server := httptest.NewTLSServer(routes)
	t.Cleanup(server.Close)
	for _, name := range append(others, "node-1") {
		c.addNode(t, name, server.Listener.Addr().String())
	}
}

func (c *cluster) addNode(t *testing.T, name, kubelet string) {
	t.Helper()
	addr := netip.MustParseAddrPort(kubelet)
	_, err := c.CoreV1().Nodes().Create(t.Context(), &corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: name}, Status: corev1.NodeStatus{
		Addresses:       []corev1.NodeAddress{{Type: corev1.NodeInternalIP, Address: addr.Addr().String()}},
		DaemonEndpoints: corev1.NodeDaemonEndpoints{KubeletEndpoint: corev1.DaemonEndpoint{Port: int32(addr.Port())}},
	}}, metav1.CreateOptions{})
	check(t, err)
}

const missingModule = "ModuleNotFoundError: No module named 'pyarrow'\n"

func running() corev1.PodStatus {
	return corev1.PodStatus{Phase: corev1.PodRunning, ContainerStatuses: []corev1.ContainerStatus{
		{Name: "app", Ready: true, State: corev1.ContainerState{Running: &corev1.ContainerStateRunning{}}},
	}}
}

// populate makes pods of which every nth has failed, unless that is 0. They fail in all the ways that need different evidence.
func (n *namespace) populate(t *testing.T, pods, nth int) {
	t.Helper()
	var workers sync.WaitGroup
	for worker := range 8 {
		workers.Go(func() {
			for i := worker; i < pods; i += 8 {
				status := running()
				if nth > 0 && i%nth == 0 {
					status = failed(exited("app", []int32{1, 1, 137, 143}[i/nth%4], ""))
				}
				n.run(t, fmt.Sprintf("pod-%04d", i), nil, status)
			}
		})
	}
	workers.Wait()
}

// A namespace is where one test plays the kubelet.
type namespace struct {
	*cluster
	name   string
	pods   typedv1.PodInterface
	events typedv1.EventInterface
}

func (c *cluster) namespace(t *testing.T, name string) *namespace {
	t.Helper()
	c.kubectl(t, "create", "namespace", name)
	return &namespace{cluster: c, name: name, pods: c.CoreV1().Pods(name), events: c.CoreV1().Events(name)}
}

func podSpec(containers ...string) corev1.PodSpec {
	spec := corev1.PodSpec{RestartPolicy: corev1.RestartPolicyNever, NodeName: "node-1"}
	for _, name := range containers {
		spec.Containers = append(spec.Containers, corev1.Container{Name: name, Image: "example.com/work:1"})
	}
	return spec
}

func exited(name string, code int32, message string) corev1.ContainerStatus {
	return corev1.ContainerStatus{Name: name, State: corev1.ContainerState{
		Terminated: &corev1.ContainerStateTerminated{ExitCode: code, Message: message, FinishedAt: metav1.Now()},
	}}
}

func failed(containers ...corev1.ContainerStatus) corev1.PodStatus {
	return corev1.PodStatus{Phase: corev1.PodFailed, ContainerStatuses: containers}
}

// run creates a pod with the containers of a status, and then gives it that status.
func (n *namespace) run(t *testing.T, name string, labels map[string]string, status corev1.PodStatus) *corev1.Pod {
	t.Helper()
	var containers []string
	for _, c := range status.ContainerStatuses {
		containers = append(containers, c.Name)
	}
	return n.create(t, &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Name: name, Labels: labels}, Spec: podSpec(containers...)}, status)
}

func (n *namespace) create(t *testing.T, pod *corev1.Pod, status corev1.PodStatus) *corev1.Pod {
	t.Helper()
	_, err := n.pods.Create(t.Context(), pod, metav1.CreateOptions{})
	check(t, err)
	return n.report(t, pod.Name, status)
}

func (n *namespace) report(t *testing.T, name string, status corev1.PodStatus) *corev1.Pod {
	t.Helper()
	patch, err := json.Marshal(map[string]corev1.PodStatus{"status": status})
	check(t, err)
	pod, err := n.pods.Patch(t.Context(), name, types.MergePatchType, patch, metav1.PatchOptions{}, "status")
	check(t, err)
	return pod
}

// emit makes an Event about a pod's container app.
func (n *namespace) emit(t *testing.T, pod *corev1.Pod, name, reason, message string) {
	t.Helper()
	began := metav1.NewTime(time.Now().Add(-time.Hour)) // before any exit that the test has reported
	_, err := n.events.Create(t.Context(), &corev1.Event{
		ObjectMeta: metav1.ObjectMeta{Name: name}, Reason: reason, Message: message, FirstTimestamp: began, LastTimestamp: metav1.Now(),
		InvolvedObject: corev1.ObjectReference{Kind: "Pod", Namespace: n.name, Name: pod.Name, UID: pod.UID, FieldPath: "spec.containers{app}"},
	}, metav1.CreateOptions{})
	check(t, err)
}

func (n *namespace) get(t *testing.T, name string) *corev1.Pod {
	t.Helper()
	pod, err := n.pods.Get(t.Context(), name, metav1.GetOptions{})
	check(t, err)
	return pod
}

func recorded(pod *corev1.Pod) (v engine.Verdict) {
	_ = json.Unmarshal([]byte(pod.Annotations[verdictAnnotation]), &v) // none reads as the zero verdict
	return v
}

// gist spells a verdict as "Failed Declared User permanent".
func gist(v engine.Verdict) string {
	if v.Cause == "" {
		return string(v.Outcome)
	}
	return fmt.Sprintf("%s %s %s %s", v.Outcome, v.Cause, v.Origin, map[bool]string{true: "recoverable", false: "permanent"}[v.Recoverable])
}

func (n *namespace) awaitVerdict(t *testing.T, name, want string) (v engine.Verdict) {
	t.Helper()
	eventually(t, func() error {
		if v = recorded(n.get(t, name)); gist(v) != want {
			return fmt.Errorf("%s is %q, want %q", name, gist(v), want)
		}
		return nil
	})
	return v
}

// awaitAll waits until each of count pods has the verdict, and one Event that says so if that is a failure.
func (n *namespace) awaitAll(t *testing.T, count int, want string) {
	t.Helper()
	eventually(t, func() error {
		pods, err := n.pods.List(t.Context(), metav1.ListOptions{})
		if err != nil {
			return err
		}
		judged := 0
		for i := range pods.Items {
			if gist(recorded(&pods.Items[i])) == want {
				judged++
			}
		}
		if judged != count {
			time.Sleep(time.Second) // a list of thousands is costly
			return fmt.Errorf("%d of %d pods are %s", judged, count, want)
		}
		return nil
	})
	events, err := n.events.List(t.Context(), metav1.ListOptions{})
	check(t, err)
	outcome, _, _ := strings.Cut(want, " ")
	seen, final := map[[2]string]bool{}, 0
	for _, event := range events.Items {
		key := [2]string{event.InvolvedObject.Name, event.Reason}
		if seen[key] || event.Count != 1 {
			t.Errorf("the Event %v is doubled", key)
		}
		if seen[key] = true; event.Reason == "Verdict"+outcome {
			final++
		}
	}
	if outcome != "Failed" {
		count = 0
	}
	if final != count {
		t.Errorf("%d Events say %s, want %d", final, outcome, count)
	}
}

// sideBySide runs tests that mostly wait, two seconds apart, each in a namespace of its name.
func sideBySide(t *testing.T, tests map[string]func(*testing.T, *namespace), namespace func(*testing.T, string) *namespace) {
	var running sync.WaitGroup
	for name, test := range tests {
		running.Go(func() { t.Run(name, func(t *testing.T) { test(t, namespace(t, name)) }) })
		time.Sleep(2 * time.Second)
	}
	running.Wait()
}
