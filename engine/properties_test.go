package engine_test

import (
	"bytes"
	"cmp"
	"encoding/json"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"google.golang.org/protobuf/encoding/protowire"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podfate/podfate/engine"
)

const podsPerProperty = 600

func TestEveryPodGetsOneWellFormedVerdict(t *testing.T) {
	outcomes := map[engine.Outcome]int{}
	for req, l := range generated(1, 3*podsPerProperty) {
		before := req.Pod.DeepCopy()
		v := evaluate(t, builtin(t), req)
		outcomes[v.Outcome]++

		failed := v.Outcome == engine.OutcomeFailed
		workloadFailed := slices.ContainsFunc(terminations(req.Pod, l.workload), func(end *corev1.ContainerStateTerminated) bool {
			return end.ExitCode != 0 || end.Reason == "OOMKilled"
		})
		var decoded engine.Verdict
		check(t, json.Unmarshal(toJSON(t, v), &decoded))
		for flaw, found := range map[string]bool{
			"a retry goes with a failure, and only with one": failed != (v.Retry != nil),
			"a cause has a message and advice":               v.Cause != "" && (v.Message == "" || len(v.Advice) == 0),
			"a permanent failure is not retried":             failed && !v.Recoverable && v.Retry.Action != engine.ActionStop,
			"the orchestrator has an outcome":                v.Orchestrator == nil || v.Orchestrator.Outcome == "",
			"only an unfinished pod is rechecked":            v.RecheckAfter != 0 && (failed || v.Outcome == engine.OutcomeSucceeded),
			"failed work never succeeds":                     workloadFailed && v.Outcome == engine.OutcomeSucceeded,
			"the pod is not modified":                        !reflect.DeepEqual(before, req.Pod),
			"the verdict survives JSON":                      !reflect.DeepEqual(v, decoded),
		} {
			if found {
				t.Fatalf("broken: %s\nrequest: %s\nverdict: %s", flaw, toJSON(t, req), toJSON(t, v))
			}
		}
	}
	if len(outcomes) != 4 {
		t.Errorf("the generated pods reach only %v", outcomes)
	}
}

func TestRecheckAfterIsWhenTheOutcomeChanges(t *testing.T) {
	rechecked := 0
	for req := range generated(2, 3*podsPerProperty) {
		v := evaluate(t, builtin(t), req)
		if v.RecheckAfter == 0 {
			continue
		}
		rechecked++
		req.Now = req.Now.Add(v.RecheckAfter - time.Second)
		for i := range req.Events { // the kubelet goes on reporting the trouble
			if e := &req.Events[i]; !v.SeenSince.IsZero() && e.Reason != "Pulled" && strings.Contains(v.Message, e.Message) {
				e.FirstTimestamp, e.LastTimestamp = cmp.Or(e.FirstTimestamp, e.LastTimestamp), metav1.NewTime(req.Now)
			}
		}
		early := evaluate(t, builtin(t), req)
		req.Now = req.Now.Add(time.Second)
		if due := evaluate(t, builtin(t), req); early.Outcome != v.Outcome || due.Outcome != engine.OutcomeFailed {
			t.Fatalf("%s, then %s a second early and %s on time: %s", v.Outcome, early.Outcome, due.Outcome, toJSON(t, req))
		}
	}
	if rechecked == 0 {
		t.Error("no generated pod asks for a recheck")
	}
}

// podfatesAnswer leaves out what may rightly depend on a bystander's code or the order of statuses.
func podfatesAnswer(t *testing.T, req engine.Request) []byte {
	t.Helper()
	v := evaluate(t, builtin(t), req)
	v.Orchestrator, v.Ignored = nil, nil
	return toJSON(t, v)
}

func TestABystandersExitCodeChangesNothing(t *testing.T) {
	g := generator{rand.New(rand.NewPCG(3, 1))}
	for req, l := range generated(3, podsPerProperty) {
		want := podfatesAnswer(t, req)
		for _, end := range terminations(req.Pod, l.bystanders) {
			// One that cannot start is a cause, and its code is quoted. Only one that is not 0 explains a Failed phase.
			code := g.exitCode()
			if end.Reason != "StartError" && (req.Pod.Status.Phase != corev1.PodFailed || (code == 0) == (end.ExitCode == 0)) {
				end.ExitCode = code
			}
		}
		if got := podfatesAnswer(t, req); !bytes.Equal(got, want) {
			t.Fatalf("got %s\nwant %s\nfor %s", got, want, toJSON(t, req))
		}
	}
}

func TestTheOrderOfStatusesChangesNothing(t *testing.T) {
	trim := false
	for req := range generated(4, podsPerProperty) {
		if trim = !trim; trim {
			req.Pod.Spec = corev1.PodSpec{}
		}
		want := podfatesAnswer(t, req)
		slices.Reverse(req.Pod.Status.InitContainerStatuses)
		slices.Reverse(req.Pod.Status.ContainerStatuses)
		if got := podfatesAnswer(t, req); !bytes.Equal(got, want) {
			t.Fatalf("got %s\nwant %s\nfor %s", got, want, toJSON(t, req))
		}
	}
}

func TestNoErrorFileYieldsSucceeded(t *testing.T) {
	g := generator{rand.New(rand.NewPCG(5, 1))}
	for req := range generated(5, podsPerProperty) {
		content := g.document()
		content = content[:g.IntN(len(content)+1)]
		req.ErrorFiles = []engine.ErrorFile{{Name: pick(g, "_ERROR", "error.pb", "error-1.pb", ""), Content: content, Directory: g.oneIn(20)}}
		if v := evaluate(t, builtin(t), req); v.Outcome == engine.OutcomeSucceeded || v.Cause == "" {
			t.Fatalf("got %s for %s", toJSON(t, v), toJSON(t, req))
		}
	}
}

func TestAnyEncodingOfADocumentGivesItsVerdict(t *testing.T) {
	g := generator{rand.New(rand.NewPCG(6, 1))}
	for range podsPerProperty {
		content := g.document()
		v := evaluate(t, builtin(t), engine.Request{ErrorFiles: []engine.ErrorFile{{Name: pick(g, "_ERROR", "error.pb"), Content: content}}})
		if v.Cause != engine.CauseDeclared || v.Code != "Flaky" || v.Message != "try again" || v.Origin != engine.OriginSystem || !v.Recoverable {
			t.Fatalf("got %s for %q", toJSON(t, v), content)
		}
	}
}

// document encodes one failure with its fields shuffled, padded, split up and mixed with unknown ones.
func (g generator) document() []byte {
	text := func(number protowire.Number, value []byte) []byte {
		return slices.Concat(g.varint(protowire.EncodeTag(number, protowire.BytesType)), g.varint(uint64(len(value))), value)
	}
	number := func(number protowire.Number, value uint64) []byte {
		return slices.Concat(g.varint(protowire.EncodeTag(number, protowire.VarintType)), g.varint(value))
	}
	fields := [][]byte{
		text(1, []byte("Flaky")), text(2, []byte("try again")), number(3, 1), number(4, 2),
		pick(g, nil, number(99, 7), text(5, []byte("no timestamp")), text(6, []byte("\xff")), number(1, 1)),
	}
	g.Shuffle(len(fields), func(i, j int) { fields[i], fields[j] = fields[j], fields[i] })
	split := g.IntN(len(fields))
	return slices.Concat(text(1, slices.Concat(fields[:split]...)), pick(g, nil, number(2, 1)), text(1, slices.Concat(fields[split:]...)))
}

func (g generator) varint(value uint64) []byte {
	encoded := protowire.AppendVarint(nil, value)
	for range pick(g, 0, 0, 1, 3) {
		encoded[len(encoded)-1] |= 0x80
		encoded = append(encoded, 0)
	}
	return encoded
}
