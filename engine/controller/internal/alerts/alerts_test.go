package alerts

import (
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"k8s.io/apimachinery/pkg/types"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/engine/records"
)

// expect takes what a sender would send now, by each alert's run or incident.
func expect(t *testing.T, b *Board, want ...string) {
	t.Helper()
	all, resolved := b.current(time.Now().Add(lasts))
	b.told(resolved)
	var got []string
	for i, a := range all {
		got = append(got, map[bool]string{true: "resolved "}[i < resolved]+a.Labels["run"]+a.Labels["incident"])
	}
	if slices.Sort(got); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func ended(name string, outcome engine.Outcome) *records.History {
	time.Sleep(time.Minute)
	h := records.NewHistory("ml", "CronJob/nightly")
	h.Runs = []records.Run{{Kind: "Job", Name: name, UID: types.UID(name), Outcome: outcome, Ended: time.Now(), Recorded: time.Now()}}
	return h
}

func TestAFailedRunFiresUntilItsSeriesSucceeds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b, a, cancelled := NewBoard(), ended("a", engine.OutcomeFailed), ended("cancelled", engine.OutcomeFailed)
		cancelled.Runs[0].Cancelled = true
		for _, h := range []*records.History{a, a, cancelled, ended("b", engine.OutcomeFailed)} {
			b.Runs(h)
		}
		expect(t, b, "Job/a", "Job/b")
		b.Runs(ended("c", engine.OutcomeSucceeded))
		expect(t, b, "resolved Job/a", "resolved Job/b")
		b.Runs(a) // as its History is written
		b.Runs(ended("d", engine.OutcomeFailed))
		expect(t, b, "Job/d")
		time.Sleep(records.Life)
		expect(t, b, "resolved Job/d")
	})
}

func TestAnIncidentIsOneAlertUntilItsLastPodIsOver(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := NewBoard()
		note := func(pod types.UID, outcome engine.Outcome, origin engine.Origin, key string) {
			b.Pod(&engine.Verdict{Pod: engine.PodRef{UID: pod}, Outcome: outcome, Cause: engine.CauseUnknown, Origin: origin, At: time.Now()}, key, false)
		}
		note("waits", engine.OutcomePending, engine.OriginSystem, "registry")
		note("failed", engine.OutcomeFailed, engine.OriginSystem, "registry")
		note("own", engine.OutcomeFailed, engine.OriginUser, "bug")
		b.Pod(&engine.Verdict{Outcome: engine.OutcomeFailed, Cause: engine.CausePreempted, Origin: engine.OriginSystem, Intended: true, At: time.Now()}, "queue", false)
		expect(t, b, "registry")
		b.Pod(&engine.Verdict{Pod: engine.PodRef{UID: "waits"}, Outcome: engine.OutcomeRunning}, "", false)
		expect(t, b, "registry")
		time.Sleep(quietFor)
		expect(t, b, "resolved registry")
	})
}

func TestAFailureThatComesAfterALaterSuccessFiresNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b, failed := NewBoard(), ended("a", engine.OutcomeFailed)
		b.Runs(ended("b", engine.OutcomeSucceeded))
		b.Runs(failed)
		expect(t, b)
	})
}

func TestTroubleEndsWithItsPod(t *testing.T) {
	b := NewBoard()
	b.Pod(&engine.Verdict{Pod: engine.PodRef{UID: "p"}, Outcome: engine.OutcomePending, Cause: engine.CauseUnknown, Origin: engine.OriginSystem}, "registry", false)
	expect(t, b, "registry")
	b.Gone("p")
	expect(t, b, "resolved registry")
}
