package controller

import (
	"errors"
	"flag"
	"io"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/validation"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	toolscache "k8s.io/client-go/tools/cache"

	"github.com/podfate/podfate/engine"
)

func TestHeadlineIsOneShortLineOfText(t *testing.T) {
	v := engine.Verdict{Outcome: engine.OutcomeFailed, Cause: engine.CauseDeclared, Origin: engine.OriginUser, Message: "one\r\n\x1b[2Jtwo\u202e"}
	if got, want := headline(v), "Failed: Declared (origin User, permanent): one [2Jtwo"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	v.Message = strings.Repeat("é", 4096)
	if got := headline(v); len(got) > maxMessage || !utf8.ValidString(got) || !strings.HasSuffix(got, "é…") {
		t.Errorf("a long message gives %d bytes: %q", len(got), got)
	}
}

func TestRecordChangesOnlyWithTheVerdict(t *testing.T) {
	pod := &corev1.Pod{ObjectMeta: metav1.ObjectMeta{UID: "1"}}
	verdict := engine.Verdict{
		Pod: engine.PodRef{UID: "1"}, Outcome: engine.OutcomePending, Cause: engine.CauseBadConfig, Origin: engine.OriginUser,
		RecheckAfter: time.Minute, Revision: "a",
	}
	if recordOn(pod).equals(record{verdict: verdict}) {
		t.Error("a pod with no annotation has the verdict")
	}
	if err := (record{verdict: verdict}).writeTo(pod); err != nil {
		t.Fatal(err)
	}
	verdict.RecheckAfter, verdict.Revision = time.Second, "b"
	if !recordOn(pod).equals(record{verdict: verdict}) {
		t.Error("the clock or the revision alone made a change")
	}
	verdict.Outcome = engine.OutcomeFailed
	if recordOn(pod).equals(record{verdict: verdict}) {
		t.Error("another outcome made no change")
	}
	if pod.UID = "a copy"; recordOn(pod).verdict.Outcome != "" {
		t.Error("the record of another pod was believed")
	}
}

func TestARecordFitsBesideThePodsOwnAnnotations(t *testing.T) {
	long := "first" + strings.Repeat("\x00é", 100_000) + "last"
	for _, own := range []int{0, 200 << 10, 255 << 10} {
		pod := &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Annotations: map[string]string{"own": strings.Repeat("x", own)}}}
		r := record{verdict: engine.Verdict{Outcome: engine.OutcomeFailed, Message: long, Orchestrator: &engine.OrchestratorRecord{Message: long}}}
		r.verdict.LogExcerpt = slices.Repeat([]string{strings.Repeat("<", 300)}, 10)
		r.fit(pod)
		check(t, errors.Join(r.writeTo(pod), validation.ValidateAnnotationsSize(pod.Annotations)))
		if got := recordOn(pod).verdict.Message; !strings.HasPrefix(got, "first") || !strings.HasSuffix(got, "last") {
			t.Errorf("beside %d bytes, the message is %.40q", own, got)
		}
	}
}

func TestARecordCannotJoinTheGroupOfAnotherNamespace(t *testing.T) {
	pod := podIn("tenant", "1")
	forged := engine.Verdict{Pod: engine.PodRef{Namespace: "tenant", UID: "1"}, Outcome: engine.OutcomeFailed}
	for namespace, believed := range map[string]bool{"tenant": true, "other": false} {
		forged.Group = engine.GroupRef{Kind: "Job", Namespace: namespace, Name: "train"}
		if check(t, record{verdict: forged}.writeTo(pod)); (recordOn(pod).verdict.Outcome != "") != believed {
			t.Errorf("a group in %s is believed: %v", namespace, !believed)
		}
	}
}

func TestAStandbyForgetsADeletedPod(t *testing.T) {
	r, pod, elected := &reconciler{}, podIn("ml", "1"), make(chan struct{})
	pod.Status.Phase = corev1.PodFailed
	remembers := func() bool {
		_, err := r.admit(pod)
		check(t, err)
		r.forgetUnless(elected)(toolscache.DeletedFinalStateUnknown{Obj: pod})
		_, found := r.endedFirst.Load(pod.UID)
		return found
	}
	if remembers() {
		t.Error("a standby remembers it")
	}
	if close(elected); !remembers() {
		t.Error("the leader forgets it before it is judged")
	}
}

func TestNamespacesAddUpAndAreNeverEmpty(t *testing.T) {
	for args, want := range map[string]int{"-namespace=a,b -namespace=c": 3, "-namespace=a,": -1, "-namespace=": -1} {
		flags := flag.NewFlagSet("", flag.ContinueOnError)
		flags.SetOutput(io.Discard)
		var o Options
		o.AddFlags(flags)
		if err := flags.Parse(strings.Fields(args)); (err != nil) != (want < 0) || err == nil && len(o.Namespaces) != want {
			t.Errorf("%s gives %v, %v", args, o.Namespaces, err)
		}
	}
}
