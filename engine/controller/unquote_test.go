package controller

import (
	"encoding/json"
	"strings"
	"testing"
	"testing/fstest"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/engine/cluster"
	"github.com/podfate/podfate/engine/declare"
	"github.com/podfate/podfate/engine/records"
	"github.com/podfate/podfate/internal/track"
)

const quotingRule = `package custom.quoting

findings contains {"cause": "Quoted", "origin": "User", "recoverable": false, "message": said, "advice": said, "code": said, "signature": said} if {
	input.pod.metadata.name == "custom"
	said := upper(input.logs[0].lines[2])
}

ignore contains {"container": "main", "why": input.logs[0].lines[2]} if input.pod.metadata.name == "ignored"
`

func TestNoOutputIsQuotedWhicheverWayItCame(t *testing.T) {
	e, err := engine.New(t.Context(), engine.WithPolicyFS("rules", fstest.MapFS{"quoting.rego": {Data: []byte(quotingRule)}}))
	check(t, err)
	const log = "Traceback (most recent call last):\n  File \"a.py\", line 1, in <module>\nModuleNotFoundError: No module named 'private'\n"
	document, err := declare.Failure{Code: "private", Message: "private"}.ErrorFile()
	check(t, err)
	pod := func(name string, labels map[string]string, code int32, message string) *corev1.Pod {
		p := &corev1.Pod{Spec: corev1.PodSpec{Containers: []corev1.Container{{Name: "main", TerminationMessagePolicy: "FallbackToLogsOnError"}}}}
		p.Name, p.Labels, p.Status.ContainerStatuses = name, labels, []corev1.ContainerStatus{{Name: "main", State: exited(code, "Error", message)}}
		if p.Status.Phase = corev1.PodFailed; code == 0 {
			p.Status.Phase = corev1.PodSucceeded
		}
		return p
	}
	logs, flyte := []engine.Log{{Container: "main", Text: log}}, map[string]string{"flyte.org/run": "a"}
	rayJob := &unstructured.Unstructured{}
	check(t, rayJob.UnmarshalJSON([]byte(`{"kind": "RayJob", "status": {"jobStatus": "FAILED", "message": "last available logs: private"}}`)))

	for name, req := range map[string]engine.Request{
		"a log":                {Pod: pod("p", nil, 1, ""), Logs: logs},
		"the log of a success": {Pod: pod("p", nil, 0, ""), Logs: logs},
		"a log's end":          {Pod: pod("p", nil, 1, log)},
		"one with no error":    {Pod: pod("p", flyte, 1, "loaded private rows\n")},
		"one before a kill":    {Pod: pod("p", map[string]string{"workflows.argoproj.io/workflow": "a"}, 137, log)},
		"an error file":        {Pod: pod("p", flyte, 0, ""), ErrorFiles: []engine.ErrorFile{{Name: "error.pb", Content: document}}},
		"one in plain text":    {Pod: pod("p", flyte, 1, ""), ErrorFiles: []engine.ErrorFile{{Name: "_ERROR", Content: []byte("private")}}},
		"a custom finding":     {Pod: pod("custom", nil, 1, ""), Logs: logs},
		"a custom ignore":      {Pod: pod("ignored", nil, 1, ""), Logs: logs},
		"an owner's message":   {Pod: pod("p", map[string]string{"ray.io/node-type": "head"}, 0, ""), Owners: []*unstructured.Unstructured{rayJob}},
	} {
		v, err := e.Evaluate(t.Context(), req)
		check(t, err)
		for _, quoteLogs := range []bool{true, false} {
			j := &judgement{Judgement: cluster.Judgement{Request: req, Judgement: engine.Judgement{Verdict: v}}, record: records.Pod{Verdict: v}}
			check(t, (&reconciler{engine: e, options: Options{QuoteLogs: quoteLogs}}).weighOutput(t.Context(), j))
			recorded, _ := json.Marshal(j.record.Verdict)
			if strings.Contains(strings.ToLower(string(recorded)), "private") != quoteLogs || j.record.Verdict.Cause != v.Cause {
				t.Errorf("%s, with quoteLogs %v: %s", name, quoteLogs, recorded)
			}
		}
	}
}

func TestOnlyAJobsOwnWordsAreQuotedForItsRun(t *testing.T) {
	for owner, quoted := range map[metav1.Object]bool{&batchv1.Job{}: true, &unstructured.Unstructured{}: false} {
		for members := range 2 {
			u := &run{object: owner, members: make([]track.Member[member], members)}
			for i := range u.members {
				u.members[i].Note.Pod.Name = "done"
			}
			u.verdict.Cause, u.verdict.Message, u.verdict.Signature = engine.CauseUnknown, "private", "private"
			if u.unquote(); strings.Contains(u.verdict.Message+u.verdict.Signature, "private") != quoted {
				t.Errorf("a %T with %d members says %q", owner, members, u.verdict.Message)
			}
			u.verdict.Cause, u.verdict.Container, u.verdict.Message = engine.CausePeerLost, "main", "private"
			if u.unquote(); members > 0 && strings.Contains(u.verdict.Message, "private") {
				t.Errorf("a %T quotes members whose cause is another", owner)
			}
		}
	}
}
