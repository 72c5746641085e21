package records

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/validation"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podfate/podfate/engine"
)

func check(t *testing.T, err error) {
	if t.Helper(); err != nil {
		t.Fatal(err)
	}
}

func TestRecordChangesOnlyWithTheVerdict(t *testing.T) {
	pod := &corev1.Pod{ObjectMeta: metav1.ObjectMeta{UID: "1"}}
	verdict := engine.Verdict{
		Pod: engine.PodRef{UID: "1"}, Outcome: engine.OutcomePending, Cause: engine.CauseBadConfig, Origin: engine.OriginUser,
		RecheckAfter: time.Minute, Revision: "a",
	}
	if OnPod(pod).Equals(Pod{Verdict: verdict}) {
		t.Error("a pod with no annotation has the verdict")
	}
	if err := (Pod{Verdict: verdict}).Annotate(pod); err != nil {
		t.Fatal(err)
	}
	verdict.RecheckAfter, verdict.Revision = time.Second, "b"
	if !OnPod(pod).Equals(Pod{Verdict: verdict}) {
		t.Error("the clock or the revision alone made a change")
	}
	verdict.Outcome = engine.OutcomeFailed
	if OnPod(pod).Equals(Pod{Verdict: verdict}) {
		t.Error("another outcome made no change")
	}
	if pod.UID = "a copy"; OnPod(pod).Verdict.Outcome != "" {
		t.Error("the record of another pod was believed")
	}
}

func TestARecordFitsBesideThePodsOwnAnnotations(t *testing.T) {
	long := "first" + strings.Repeat("\x00é", 100_000) + "last"
	for _, own := range []int{0, 200 << 10, 255 << 10} {
		pod := &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Annotations: map[string]string{"own": strings.Repeat("x", own)}}}
		r := Pod{Verdict: engine.Verdict{Outcome: engine.OutcomeFailed, Message: long, Orchestrator: &engine.OrchestratorRecord{Message: long}}}
		r.Verdict.LogExcerpt = slices.Repeat([]string{strings.Repeat("<", 300)}, 10)
		r.Fit(pod)
		check(t, errors.Join(r.Annotate(pod), validation.ValidateAnnotationsSize(pod.Annotations)))
		if got := OnPod(pod).Verdict.Message; !strings.HasPrefix(got, "first") || !strings.HasSuffix(got, "last") {
			t.Errorf("beside %d bytes, the message is %.40q", own, got)
		}
	}
}

func TestARecordCannotJoinTheGroupOfAnotherNamespace(t *testing.T) {
	pod := &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Namespace: "tenant", UID: "1"}}
	forged := engine.Verdict{Pod: engine.PodRef{Namespace: "tenant", UID: "1"}, Outcome: engine.OutcomeFailed}
	for namespace, believed := range map[string]bool{"tenant": true, "other": false} {
		forged.Group = engine.GroupRef{Kind: "Job", Namespace: namespace, Name: "train"}
		if check(t, Pod{Verdict: forged}.Annotate(pod)); (OnPod(pod).Verdict.Outcome != "") != believed {
			t.Errorf("a group in %s is believed: %v", namespace, !believed)
		}
	}
}
