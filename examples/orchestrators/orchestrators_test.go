package orchestrators_test

import (
	"os"
	"regexp"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/examples/orchestrators/internal/core"
	"github.com/podfate/podfate/examples/orchestrators/internal/pluginscore"
	"github.com/podfate/podfate/examples/orchestrators/internal/wfv1"
)

func TestThePageShowsWhatCompiles(t *testing.T) {
	page, _ := os.ReadFile("README.md")
	compiled, _ := os.ReadFile("snippets_test.go")
	snippets := regexp.MustCompile("(?s)```go\n(.*?)```").FindAllStringSubmatch(string(page), -1)
	if len(snippets) != 2 {
		t.Fatalf("the page has %d snippets", len(snippets))
	}
	for _, snippet := range snippets {
		if !strings.Contains(string(compiled), snippet[1]) {
			t.Errorf("snippets_test.go lacks:\n%s", snippet[1])
		}
	}
}

func TestArgo(t *testing.T) {
	eng, err := engine.New(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	for culprit, want := range map[string]wfv1.NodePhase{"artifact-plugin-s3": wfv1.NodeSucceeded, "main": wfv1.NodeFailed, "wait": wfv1.NodeError} {
		pod := &corev1.Pod{Status: corev1.PodStatus{Phase: corev1.PodFailed}}
		for _, name := range []string{"artifact-plugin-s3", "main", "wait"} {
			end := &corev1.ContainerStateTerminated{}
			if name == culprit {
				end.ExitCode = 2
			}
			pod.Status.ContainerStatuses = append(pod.Status.ContainerStatuses, corev1.ContainerStatus{Name: name, State: corev1.ContainerState{Terminated: end}})
		}
		if got, _, _ := nodePhase(t.Context(), eng, pod); got != want {
			t.Errorf("when %s exits 2: got %s, want %s", culprit, got, want)
		}
	}
	evicted := &corev1.Pod{Status: corev1.PodStatus{Phase: corev1.PodFailed, Reason: "Evicted", Message: "The node was low on resource: memory."}}
	if got, message, _ := nodePhase(t.Context(), eng, evicted); got != wfv1.NodeFailed || !strings.Contains(message, "memory") {
		t.Errorf("an eviction gives %s (%s), and the default retryPolicy retries only Failed", got, message)
	}
	if _, _, judged := nodePhase(t.Context(), eng, nil); judged {
		t.Error("an error of the engine's decided a step")
	}
}

func TestFlyte(t *testing.T) {
	evicted := engine.Verdict{Outcome: engine.OutcomeFailed, Cause: engine.CauseEvicted, Origin: engine.OriginSystem, Recoverable: true}
	want := core.ExecutionError{Code: "Evicted", Kind: core.ExecutionError_SYSTEM, Recoverability: core.ContainerError_RECOVERABLE}
	if got, _ := taskPhase(evicted, nil); got.Phase != pluginscore.PhaseRetryableFailure || *got.Err != want {
		t.Errorf("an eviction gives %v %+v", got.Phase, got.Err)
	}
	declared := engine.Verdict{Outcome: engine.OutcomeFailed, Cause: engine.CauseDeclared, Origin: engine.OriginUser, Code: "BadInput"}
	if got, _ := taskPhase(declared, nil); got.Phase != pluginscore.PhasePermanentFailure || got.Err.Code != "BadInput" ||
		got.Err.Recoverability != core.ContainerError_NON_RECOVERABLE {
		t.Errorf("a declared failure gives %v %+v", got.Phase, got.Err)
	}
	if _, ended := taskPhase(engine.Verdict{Outcome: engine.OutcomePending, Cause: engine.CauseBadConfig}, nil); ended {
		t.Error("a pod that is only in trouble has ended")
	}
}
