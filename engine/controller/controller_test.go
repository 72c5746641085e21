package controller

import (
	"flag"
	"io"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	toolscache "k8s.io/client-go/tools/cache"
	"k8s.io/client-go/util/workqueue"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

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

func TestAStandbyForgetsADeletedPodAndANewLeaderJudgesIt(t *testing.T) {
	inWorld(t, func(w *world) {
		early, late := podIn("ml", "1"), podIn("ml", "2")
		for _, pod := range []*corev1.Pod{early, late} {
			pod.Status.Phase = corev1.PodFailed
			_, err := w.onArrival(pod)
			check(t, err)
			w.onDelete(toolscache.DeletedFinalStateUnknown{Obj: pod})
			time.Sleep(standbyKeeps * 2 / 3)
		}
		w.sweepDeparted()
		queue := workqueue.NewTypedRateLimitingQueue(workqueue.DefaultTypedControllerRateLimiter[reconcile.Request]())
		defer queue.ShutDown()
		check(t, w.lead(w.Context(), queue))
		if _, found := w.endedFirst.Load(early.UID); found || queue.Len() != 1 {
			t.Errorf("the first is remembered: %v, and %d wait to be judged", found, queue.Len())
		}
	})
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

func TestAPodWhoseNameIsTakenUnseenIsDeleted(t *testing.T) {
	inWorld(t, func(w *world) {
		w.deletionHandler().OnUpdate(podIn("ml", "1"), podIn("ml", "1"))
		w.deletionHandler().OnUpdate(podIn("ml", "2"), podIn("ml", "3"))
		if _, kept := w.departed.pods[reconcile.Request{NamespacedName: types.NamespacedName{Namespace: "ml", Name: "/2"}}]; !kept || len(w.departed.pods) != 1 {
			t.Errorf("these count as deleted: %v", w.departed.pods)
		}
	})
}

func TestNoRunIsJudgedBeforeThePodsThatWereThere(t *testing.T) {
	inWorld(t, func(w *world) {
		w.pod(w.job("ml"), "")
		_, err := w.judgeRun(w.Context(), runOf(w.job("ml")))
		if check(t, err); w.firstPass.done() {
			t.Error("the first pass is done, with no pod judged")
		}
		if w.run(time.Second); !w.firstPass.done() {
			t.Error("the first pass is not done")
		}
	})
}
