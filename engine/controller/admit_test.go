package controller

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"os"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	jsonpatch "github.com/evanphx/json-patch/v5"
	admissionv1 "k8s.io/api/admission/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/engine/records"
	"github.com/podfate/podfate/internal/testkit/testcluster"
)

// newWebhook returns a world in which ml, podfate and kube-system have asked for it.
func newWebhook(t testing.TB, options Options) (*world, *testcluster.Server) {
	t.Helper()
	server := testcluster.Start(t)
	options.Act, options.LeaseNamespace = ActOn, "podfate"
	w := newWorld(t, server.Config(), options)
	w.knowsTasks = func() bool { return true }
	for _, name := range []string{"ml", "podfate", "kube-system"} {
		check(t, w.client.Create(t.Context(), &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: name, Labels: map[string]string{ActKey: "on"}}}))
	}
	check(t, w.client.Create(t.Context(), &corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: "node-1"}, Status: corev1.NodeStatus{
		Allocatable: corev1.ResourceList{"memory": resource.MustParse("1Ti"), "pods": resource.MustParse("9")},
	}}))
	return w, server
}

// step returns an attempt at an Argo Workflow's only step.
func step(namespace, workflow string, attempt int) *corev1.Pod {
	name := fmt.Sprint(workflow, "-", attempt)
	return &corev1.Pod{
		ObjectMeta: metav1.ObjectMeta{
			Namespace: namespace, Name: name, UID: types.UID(name), CreationTimestamp: metav1.Now(),
			Labels:      map[string]string{"workflows.argoproj.io/workflow": workflow},
			Annotations: map[string]string{"workflows.argoproj.io/node-name": fmt.Sprintf("%s(%d)", workflow, attempt)},
		},
		Spec: corev1.PodSpec{RestartPolicy: "Never", Containers: []corev1.Container{{
			Name: "main", Image: workflow, Resources: corev1.ResourceRequirements{Limits: corev1.ResourceList{"memory": resource.MustParse("1Gi")}},
		}}},
	}
}

func (w *world) creationOf(pod *corev1.Pod) admission.Request {
	req := admissionv1.AdmissionRequest{Operation: admissionv1.Create, Kind: metav1.GroupVersionKind{Version: "v1", Kind: "Pod"}, Namespace: pod.Namespace}
	var err error
	req.Object.Raw, err = json.Marshal(pod)
	check(w, err)
	return admission.Request{AdmissionRequest: req}
}

// admitted returns the pod as the webhook leaves it, or nil.
func (w *world) admitted(pod *corev1.Pod) (shaped *corev1.Pod) {
	req := w.creationOf(pod)
	response := w.admit(w.Context(), req)
	if !response.Allowed {
		return nil
	}
	text, err := json.Marshal(response.Patches)
	check(w, err)
	patch, err := jsonpatch.DecodePatch(text)
	check(w, err)
	text, err = patch.Apply(req.Object.Raw)
	check(w, errors.Join(err, json.Unmarshal(text, &shaped)))
	return shaped
}

func (w *world) ends(pod *corev1.Pod, state corev1.ContainerState) {
	check(w, w.client.Create(w.Context(), pod))
	w.addTask(w.Context(), w.report(pod, state))
}

func limitOf(pod *corev1.Pod) string {
	return pod.Spec.Containers[0].Resources.Limits.Memory().String()
}

func TestMemoryCompoundsWithinTheOperatorsBounds(t *testing.T) {
	for want, options := range map[string]Options{
		"1Gi 1536Mi 2304Mi 3456Mi 3456Mi": {},
		"1Gi 1536Mi 1536Mi 1536Mi 1536Mi": {MaxMemorySteps: 1},
		"1Gi 1536Mi 2Gi 2Gi 2Gi":          {MaxMemory: new(resource.MustParse("2Gi"))},
		"1Gi 1Gi 1Gi 1Gi 1Gi":             {Skip: []string{"memory"}},
	} {
		w, _ := newWebhook(t, options)
		var limits []string
		for attempt := range 5 {
			pod := w.admitted(step("ml", "etl", attempt))
			if again := w.admit(t.Context(), w.creationOf(pod)); len(again.Patches) > 0 {
				t.Errorf("a second invocation does %v", again.Patches)
			}
			limits = append(limits, limitOf(pod))
			w.ends(pod, exited(137, "OOMKilled", ""))
		}
		if got := strings.Join(limits, " "); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestAPodThatIsDeletedAsItFailsKeepsItsCause(t *testing.T) {
	w, _ := newWebhook(t, Options{})
	pod, end := step("ml", "etl", 0), exited(137, "OOMKilled", "")
	w.ends(pod, end)
	_, err := w.update(t.Context(), w.current(pod))
	check(t, err)
	pod = w.current(pod)
	pod.DeletionTimestamp, pod.DeletionGracePeriodSeconds = &end.Terminated.FinishedAt, new(int64(0))
	if w.tasks.remove(pod); limitOf(w.admitted(step("ml", "etl", 1))) != "1536Mi" {
		t.Error("its retry has got no more memory")
	}
}

func TestOnlyWhatHasAskedIsShaped(t *testing.T) {
	w, _ := newWebhook(t, Options{})
	for _, namespace := range []string{"podfate", "kube-system", "unlabelled", "ml"} {
		w.ends(step(namespace, "etl", 0), exited(137, "OOMKilled", ""))
		retry := step(namespace, "etl", 1)
		if namespace == "ml" {
			retry.Annotations[ActKey] = "off"
		}
		if got := limitOf(w.admitted(retry)); got != "1Gi" {
			t.Errorf("in %s it has got %s", namespace, got)
		}
	}
}

func TestARefusalHasTheGuardsOfAStop(t *testing.T) {
	refusals := func(w *world, workflows int, end func(i int) corev1.ContainerState) (refused int) {
		for i := range workflows {
			pod := step("ml", fmt.Sprint("etl", i), 0)
			w.ends(pod, end(i))
			_, err := w.update(w.Context(), w.current(pod))
			check(w, err)
			w.learnFrom(w.current(pod))
		}
		var admitting sync.WaitGroup
		var count atomic.Int64
		for i := range workflows {
			admitting.Go(func() {
				if !w.admit(w.Context(), w.creationOf(step("ml", fmt.Sprint("etl", i), 1))).Allowed {
					count.Add(1)
				}
			})
		}
		admitting.Wait()
		return int(count.Load())
	}
	alike := func(int) corev1.ContainerState { return exited(1, "Error", declared) }
	apart := func(i int) corev1.ContainerState {
		return exited(1, "Error", strings.Replace(declared, "BadInput", "Bad"+string(rune('A'+i)), 1))
	}
	logged := func(int) corev1.ContainerState { return exited(1, "Error", "ModuleNotFoundError: No module named 'a'") }
	for name, c := range map[string]struct {
		skip            []string
		end             func(int) corev1.ContainerState
		workflows, want int
	}{
		"one":                {nil, alike, 1, 1},
		"turned off":         {[]string{"refuse"}, alike, 1, 0},
		"an outage":          {nil, alike, outageJobs, 0},
		"the cap":            {nil, apart, defaultMaxActions + 2, defaultMaxActions},
		"a log says it once": {nil, logged, 1, 0},
	} {
		t.Run(name, func(t *testing.T) {
			w, _ := newWebhook(t, Options{Skip: c.skip})
			if got := refusals(w, c.workflows, c.end); got != c.want {
				t.Errorf("%d were refused, want %d", got, c.want)
			}
		})
	}
}

func TestNothingIsRefusedUnderAWorkflowThatCannotBeRead(t *testing.T) {
	for _, readable := range []bool{true, false} {
		w, server := newWebhook(t, Options{FetchOwners: readable})
		server.Apply(`{apiVersion: argoproj.io/v1alpha1, kind: Workflow, metadata: {name: etl, namespace: ml, uid: etl}}`)
		first, retry := step("ml", "etl", 0), step("ml", "etl", 1)
		first.OwnerReferences = []metav1.OwnerReference{{APIVersion: "argoproj.io/v1alpha1", Kind: "Workflow", Name: "etl", UID: "etl", Controller: new(true)}}
		retry.OwnerReferences = first.OwnerReferences
		w.ends(first, exited(1, "Error", declared))
		if allowed := w.admit(t.Context(), w.creationOf(retry)).Allowed; allowed == readable {
			t.Errorf("where it may be read is %t, allowed is %t", readable, allowed)
		}
	}
}

func TestAForgedRecordRefusesNothing(t *testing.T) {
	w, _ := newWebhook(t, Options{})
	pod := step("ml", "etl", 0)
	check(t, records.Pod{Used: records.EvidenceUsed{Fetched: []engine.Evidence{engine.EvidenceLogs}}, Verdict: engine.Verdict{
		Pod: engine.PodRef{Namespace: "ml", Name: pod.Name, UID: pod.UID}, Outcome: engine.OutcomeFailed, Cause: engine.CauseDeclared, Origin: engine.OriginUser, Stoppable: true,
	}}.Annotate(pod))
	if w.ends(pod, exited(1, "Error", "")); w.admitted(step("ml", "etl", 1)) == nil {
		t.Error("its retry was refused")
	}
}

func TestWhatCannotBeReadIsAdmitted(t *testing.T) {
	w, server := newWebhook(t, Options{})
	w.ends(step("ml", "etl", 0), exited(137, "OOMKilled", ""))
	server.Fail("list resourcequotas", testcluster.Status(http.StatusForbidden))
	garbled := w.creationOf(step("ml", "etl", 1))
	if garbled.Object.Raw = []byte("{"); !w.admit(t.Context(), garbled).Allowed || limitOf(w.admitted(step("ml", "etl", 1))) != "1Gi" {
		t.Error("it did not fail open")
	}
}

// BenchmarkFirstAttemptAgainstAVerdict fails at any request, and past the time of two verdicts on the same pod.
func BenchmarkFirstAttemptAgainstAVerdict(b *testing.B) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	w, server := newWebhook(b, Options{})
	text, err := os.ReadFile("../../testdata/benchmark-pod.json")
	var ended corev1.Pod
	check(b, errors.Join(err, json.Unmarshal(text, &ended)))
	first := ended.DeepCopy()
	first.Namespace, first.Status, w.live = "ml", corev1.PodStatus{}, nil
	req := w.creationOf(first)
	var admissions, verdicts time.Duration
	for b.Loop() {
		began := time.Now()
		for range 100 {
			w.admit(b.Context(), req)
		}
		admissions, began = admissions+time.Since(began), time.Now()
		for range 100 {
			_, err := w.engine.Evaluate(b.Context(), engine.Request{Pod: &ended})
			check(b, err)
		}
		verdicts += time.Since(began)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(admissions)/float64(verdicts), "verdicts")
	if requests := server.Requests(); admissions > 2*verdicts || len(requests) > 0 {
		b.Errorf("that took %v against %v, and the requests %v", admissions, verdicts, requests)
	}
}
