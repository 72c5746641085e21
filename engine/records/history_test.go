package records

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/types"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/engine/history"
)

// newsOf returns a series' news of one failed run, which ends so many minutes into a day.
func newsOf(minute int, text string) *History {
	h, name := NewHistory("ml", "CronJob/nightly"), fmt.Sprint("nightly-", minute)
	r := Run{
		Kind: "Job", Name: name, UID: types.UID(name), Ended: time.Date(2026, 3, 2, 0, minute, 0, 0, time.UTC),
		Outcome: engine.OutcomeFailed, Cause: engine.CauseNonZeroExit, Message: text, Advice: text, Signature: text,
		Changed: []engine.Change{{What: "command", From: text, To: text}},
	}
	for i := range 7 {
		r.Attempts = append(r.Attempts, Attempt{Attempt: history.Attempt{Pod: fmt.Sprint(name, "-", i), UID: fmt.Sprint(name, "-", i), Outcome: "Failed"}, Message: text})
	}
	h.Runs = []Run{r}
	return h
}

func TestRunsInAnyOrderAndRepeatedLeaveTheLastOnce(t *testing.T) {
	for seed := range uint64(6) {
		random, h := rand.New(rand.NewPCG(seed, 28)), NewHistory("ml", "CronJob/nightly")
		text := strings.Repeat([]string{"x", "<", "é"}[seed%3], []int{10, 5000}[seed%2])
		for _, minute := range append(random.Perm(25), random.Perm(25)[:10]...) {
			h = h.With(newsOf(minute, text))
		}
		stored, err := json.Marshal(h)
		if check(t, err); len(stored) > MaxBytes || len(h.Runs) < MaxRuns/2 || len(h.Runs[0].Attempts) != maxAttempts {
			t.Fatalf("seed %d: %d runs have %d bytes", seed, len(h.Runs), len(stored))
		}
		for i, r := range h.Runs {
			if want := fmt.Sprint("nightly-", 24-i); r.Name != want || len(h.Runs) != MaxRuns {
				t.Errorf("seed %d: run %d of %d is %s, want %s", seed, i, len(h.Runs), r.Name, want)
			}
		}
	}
}

func TestLateNewsDoesNotReopenARun(t *testing.T) {
	ended, going := newsOf(5, "said"), newsOf(5, "said")
	r := &going.Runs[0]
	r.Outcome, r.Recorded, r.Ended = engine.OutcomeRunning, r.Ended.Add(-time.Minute), time.Time{}
	if a, b := going.With(ended), going.With(ended).With(going); !reflect.DeepEqual(a, b) || a.Lacks(r.UID, ended.Last()) || !going.Lacks(r.UID, ended.Last()) {
		t.Errorf("got %+v and %+v", a.Runs, b.Runs)
	}
}

func TestADamagedOrNewerHistoryIsRefused(t *testing.T) {
	for change, want := range map[string]string{
		`{"format": 2}`: "newer", `{"trend": "up"}`: "newer", `{"format": 0}`: "damaged", `{"series": "CronJob/other"}`: "damaged",
		`{"runs": [{"name": "a"}]}`: "damaged", `{"runs": "none"}`: "damaged", `{"written": "yesterday"}`: "damaged",
	} {
		object, err := newsOf(1, "said").Encode()
		check(t, errors.Join(err, json.Unmarshal([]byte(change), &object.Object)))
		if _, err := Decode(object); !errors.Is(err, ErrUnusable) || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v", change, err)
		}
	}
}

func TestAHistoryCannotSpeakForAnotherNamespace(t *testing.T) {
	h, index := newsOf(1, "said"), history.NewIndex()
	forged := &h.Runs[0].Attempts[0].Attempt
	forged.Namespace, forged.Node, forged.Plain = "other", "node-1", true
	h.AddTo(index)
	if got, _ := index.Get(history.IDOf("ml", forged.Pod, forged.UID)); got == nil || got.Namespace != "ml" || got.Plain || !got.Recorded {
		t.Errorf("got %+v", got)
	}
}
