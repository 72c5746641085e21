package track_test

import (
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/internal/track"
)

func check(t *testing.T, err error) {
	if t.Helper(); err != nil {
		t.Fatal(err)
	}
}

func TestEachChangeHasItsWeight(t *testing.T) {
	before := engine.Verdict{Outcome: engine.OutcomeFailed, Cause: engine.CauseOOMKilled, At: time.Unix(1e9, 0).UTC()}
	for want, edits := range map[track.Change][]func(*engine.Verdict){
		track.Unchanged: {
			func(v *engine.Verdict) { v.Revision, v.RecheckAfter = "new", time.Second },
			func(v *engine.Verdict) { v.At = v.At.In(time.FixedZone("east", 3600)) },
		},
		track.Detail: {func(v *engine.Verdict) { v.Advice = []string{"wait"} }},
		track.Headline: {
			func(v *engine.Verdict) { v.Message = "again" },
			func(v *engine.Verdict) { v.Inconclusive = true },
			func(v *engine.Verdict) { v.Retry = &engine.Retry{Action: engine.ActionRetry} },
		},
		track.Substance: {func(v *engine.Verdict) { v.Origin, v.Message = engine.OriginSystem, "again" }},
	} {
		for _, edit := range edits {
			after := before
			if edit(&after); track.Between(before, after) != want {
				t.Errorf("%+v is a change of %d, and not %d", after, track.Between(before, after), want)
			}
		}
	}
}

func TestAnEndedPodKeepsWhatHasExpired(t *testing.T) {
	for name, pods := range map[string]*track.Pods[int]{"on disk": track.PodsOnDisk[int](), "in memory": track.PodsInMemory[int](1 << 20)} {
		pod := &corev1.Pod{ObjectMeta: metav1.ObjectMeta{UID: "p"}, Status: corev1.PodStatus{Phase: corev1.PodFailed}}
		first := engine.Request{Pod: pod, Logs: []engine.Log{{Text: "boom"}}, Events: []corev1.Event{{ObjectMeta: metav1.ObjectMeta{UID: "e"}}}}
		key := track.PodKey(pod)
		check(t, pods.Remember(key, track.VersionOf(first, &engine.Verdict{Outcome: engine.OutcomeFailed, Cause: engine.CausePreempted}, true, 7)))

		next := engine.Request{Pod: pod, Deleted: true, Events: []corev1.Event{}}
		last, err := pods.Recall(key, &next)
		check(t, err)
		if last.Note != 7 || next.Previous.Cause != engine.CausePreempted || !next.EndedFirst || len(next.Logs) != 1 || len(next.Events) != 1 {
			t.Errorf("%s, the next version has %+v", name, next)
		}
		pods.Forget(key)
		if last, _ = pods.Recall(key, &next); last != nil {
			t.Errorf("%s, it is not forgotten", name)
		}
		check(t, pods.Close())
	}
}

func TestAMemoryStaysWithinItsLimit(t *testing.T) {
	pods, kept := track.PodsInMemory[int](10_000), 0
	for i := range 1000 {
		check(t, pods.Remember(track.KeyOf(i), track.VersionOf(engine.Request{}, &engine.Verdict{}, false, i)))
	}
	for i := range 1000 {
		if last, _ := pods.Recall(track.KeyOf(i), &engine.Request{}); last != nil {
			kept++
		}
	}
	if newest, _ := pods.Recall(track.KeyOf(999), &engine.Request{}); newest == nil || kept > 200 {
		t.Errorf("it kept %d, and the newest: %v", kept, newest != nil)
	}
}

func TestAGroupKeepsTheLastStateOfEachPod(t *testing.T) {
	const job, other, a, b track.Key = 1, 2, 11, 12
	groups := track.NewGroups[string](true)
	put := func(in, pod track.Key, note string, gone bool) {
		check(t, groups.Put(in, pod, track.Member[string]{Note: note}, gone))
	}
	expect := func(in track.Key, want string) {
		t.Helper()
		members, err := groups.Members(in)
		check(t, err)
		var notes []string
		for _, m := range members {
			notes = append(notes, m.Note)
		}
		if slices.Sort(notes); strings.Join(notes, " ") != want {
			t.Errorf("group %d has %q, want %q", in, notes, want)
		}
	}
	put(job, a, "a1", false)
	put(job, b, "b1", false)
	put(job, a, "a2", true)
	put(job, a, "late", false) // a slow worker comes after the deletion
	if expect(job, "a2 b1"); len(groups.Sweep(0)) > 0 {
		t.Error("a group with a pod is forgotten")
	}

	put(other, 0, "x", false)
	put(other, b, "b2", false)
	put(other, 0, "y", false)
	expect(other, "b2 x y")
	if expect(job, "a2"); len(groups.Sweep(time.Hour)) > 0 || !slices.Equal(groups.Sweep(0), []track.Key{job}) {
		t.Error("a group whose pods have gone is forgotten too soon, or never")
	}
	expect(job, "")
}

func TestAGroupThatIsKeptWaitsAnew(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		groups, job := track.NewGroups[string](true), track.KeyOf("job")
		check(t, groups.Put(job, track.KeyOf("pod"), track.Member[string]{Judged: &engine.Member{}}, true))
		time.Sleep(time.Hour)
		if groups.Keep(job); len(groups.Sweep(time.Minute)) > 0 {
			t.Error("it is forgotten")
		}
		if time.Sleep(time.Minute); len(groups.Sweep(time.Minute)) != 1 {
			t.Error("it is kept for ever")
		}
	})
}
