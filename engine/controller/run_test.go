package controller

import (
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/engine/history"
	"github.com/podfate/podfate/internal/track"
)

func TestARunThatIsSuspendedHasNotEnded(t *testing.T) {
	for _, intended := range []bool{true, false} {
		stopped := member{Ended: true, At: time.Now().Add(-time.Hour), Shown: engine.Verdict{Cause: engine.CausePreempted, Intended: intended}}
		u := &run{object: &unstructured.Unstructured{}, members: []track.Member[member]{{Note: stopped}}}
		u.verdict.Outcome, u.verdict.Cause = engine.OutcomeFailed, engine.CausePreempted
		if u.end().IsZero() != intended {
			t.Errorf("where intended is %t, its end is %v", intended, u.end())
		}
	}
}

func TestAStepIsDoneOnlyWithAllOfItsItems(t *testing.T) {
	inWorld(t, func(w *world) {
		u := &run{}
		add := func(pod, task string, outcome engine.Outcome) {
			a := &history.Attempt{Pod: pod, Task: task, Series: "loop", Outcome: string(outcome)}
			_, err := w.comparison.index.Put(a)
			check(t, err)
			u.members = append(u.members, track.Member[member]{Note: member{ID: a.ID(), Shown: engine.Verdict{Outcome: outcome}}})
		}
		add("a", "item-0", engine.OutcomeFailed)
		add("b", "item-1", engine.OutcomeSucceeded)
		if left := w.attemptsOf(u)["loop"].unfinished; !left["item-0"] || len(left) != 1 {
			t.Errorf("these are unfinished: %v", left)
		}
		add("c", "item-0", engine.OutcomeSucceeded)
		if left := w.attemptsOf(u)["loop"].unfinished; len(left) > 0 {
			t.Errorf("after a retry, these are unfinished: %v", left)
		}
	})
}
