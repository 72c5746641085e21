package controller

import (
	"encoding/json"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/engine/cluster"
)

func TestALogIsNotQuotedWhateverTheOutcome(t *testing.T) {
	e, err := engine.New(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	const log = "Traceback (most recent call last):\n  File \"a.py\", line 1, in <module>\nModuleNotFoundError: No module named 'private'\n"
	for code, phase := range []corev1.PodPhase{corev1.PodSucceeded, corev1.PodFailed} {
		req := engine.Request{Logs: []engine.Log{{Container: "main", Text: log}}, Pod: &corev1.Pod{Status: corev1.PodStatus{
			Phase:             phase,
			ContainerStatuses: []corev1.ContainerStatus{{Name: "main", State: corev1.ContainerState{Terminated: &corev1.ContainerStateTerminated{ExitCode: int32(code)}}}},
		}}}
		v, err := e.Evaluate(t.Context(), req)
		if whole, _ := json.Marshal(v); err != nil || !strings.Contains(string(whole), "private") {
			t.Fatalf("the verdict does not quote its log: %s (%v)", whole, err)
		}
		j := &judgement{Judgement: cluster.Judgement{Request: req, Verdict: v}, record: record{verdict: v}}
		err = (&reconciler{engine: e}).unquote(t.Context(), j)
		if recorded, _ := json.Marshal(j.record.verdict); err != nil || strings.Contains(string(recorded), "private") {
			t.Errorf("the record is %s (%v)", recorded, err)
		}
	}
}
