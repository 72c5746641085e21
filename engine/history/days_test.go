package history_test

import (
	"sync"
	"testing"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/engine/history"
)

// A score counts what was said of simulated days against what happened in them.
type score struct {
	mu                      sync.Mutex
	planted, found, accused float64
	permanent, wrongly      float64
}

func check(t testing.TB, err error) {
	if t.Helper(); err != nil {
		t.Error(err)
	}
}

// add judges each failure as it happens, as the controller does, and again with the whole day, as a file is.
func (s *score) add(t testing.TB, e *engine.Engine, d *day) {
	t.Helper()
	index, accused, permanent := history.NewIndex(), map[string]bool{}, map[string]bool{}
	compare := func(try *try) {
		var err error
		try.History, err = index.Of(history.IDOf(try.Pod.Namespace, try.Pod.Name, ""))
		check(t, err)
		v, err := e.Evaluate(t.Context(), try.Request)
		if check(t, err); v.Rule == "bad_node" {
			accused[v.BlamedNode] = true
		} else if v.RestsOn == engine.BasisRepetition {
			permanent[try.task] = try.doomed
		}
	}
	var failed []*try
	for i := range d.tries {
		j, err := e.Judge(t.Context(), d.tries[i].Request, engine.Extras{Attempt: true})
		check(t, err)
		_, err = index.Put(j.Attempt)
		if check(t, err); j.Verdict.Cause != "" {
			failed = append(failed, &d.tries[i])
			compare(&d.tries[i])
		}
	}
	for _, try := range failed {
		compare(try)
	}

	s.mu.Lock()
	defer s.mu.Unlock()
	one := map[bool]float64{true: 1}
	s.planted, s.found = s.planted+one[d.badNode != ""], s.found+one[accused[d.badNode]]
	delete(accused, d.badNode)
	s.accused += one[len(accused) > 0]
	for _, doomed := range permanent {
		s.permanent, s.wrongly = s.permanent+1, s.wrongly+one[!doomed]
	}
}

func scoreDays(t testing.TB, days uint64) *score {
	t.Helper()
	e, err := engine.New(t.Context())
	check(t, err)
	s := &score{}
	var workers sync.WaitGroup
	for first := range uint64(2) {
		workers.Go(func() {
			for seed := first; seed < days; seed += 2 {
				s.add(t, e, simulate(seed))
			}
		})
	}
	workers.Wait()
	return s
}

func TestTwoDays(t *testing.T) {
	if s := scoreDays(t, 2); s.found != s.planted || s.accused > 0 || s.permanent == 0 || s.wrongly > s.permanent/20 {
		t.Errorf("got %+v", s)
	}
}

func BenchmarkTwoHundredDays(b *testing.B) {
	const days = 200
	var s *score
	for b.Loop() {
		s = scoreDays(b, days)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(100*s.found/s.planted, "%-bad-nodes-found")
	b.ReportMetric(s.accused, "days-accusing-a-sound-node")
	b.ReportMetric(s.permanent, "tasks-permanent")
	b.ReportMetric(100*s.wrongly/s.permanent, "%-wrongly")
	if s.found < 0.9*s.planted || s.accused > days/50 || s.wrongly > s.permanent/100 {
		b.Errorf("a figure is past its bound: %+v", s)
	}
}
