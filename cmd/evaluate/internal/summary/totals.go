package summary

import (
	"cmp"
	"slices"

	"github.com/podfate/podfate/engine"
)

// A CauseCount is how many pods have a cause.
type CauseCount struct {
	Cause  engine.Cause  `json:"cause"`
	Origin engine.Origin `json:"origin"`
	Pods   int           `json:"pods"`
}

// totals counts pods one by one, each under its own verdict.
type totals struct {
	sum                Summary
	failures, troubled map[CauseCount]int
	disagreements      map[Disagreement]int
	nodes, namespaces  places
}

func newTotals() *totals {
	return &totals{
		sum:      Summary{Outcomes: map[engine.Outcome]int{}},
		failures: map[CauseCount]int{}, troubled: map[CauseCount]int{}, disagreements: map[Disagreement]int{},
		nodes: places{}, namespaces: places{},
	}
}

func (*totals) survey(*record) {}
func (*totals) plan()          {}

func (t *totals) count(r *record) {
	if r.Unreadable {
		t.sum.Unreadable++
		return
	}
	t.nodes.count(r.Node, r)
	t.namespaces.count(r.Namespace, r)
	if t.sum.Total++; !r.Admitted {
		return
	}
	if t.sum.Pods++; r.Inconclusive {
		t.sum.Inconclusive++
		return
	}
	t.sum.Outcomes[r.Outcome]++
	switch cause := (CauseCount{Cause: r.Cause, Origin: r.Origin}); {
	case r.Outcome == engine.OutcomeFailed:
		t.failures[cause]++
	case r.Cause != "":
		t.troubled[cause]++
	case r.Outcome == engine.OutcomeSucceeded && r.PhaseFailed:
		t.sum.ReallySucceeded++
	}
	if r.Disagreement != (Disagreement{}) {
		t.disagreements[r.Disagreement]++
	}
}

// write goes first, since it replaces the whole.
func (t *totals) write(s *Summary) {
	*s = t.sum
	s.Failures, s.Troubled = rankCauses(t.failures), rankCauses(t.troubled)
	s.Nodes, s.NodesLeftOut = t.nodes.hotspots()
	s.Namespaces, s.NamespacesLeftOut = t.namespaces.hotspots()

	s.Disagreements = []Disagreement{}
	for d, n := range t.disagreements {
		d.Pods = n
		s.Disagreements = append(s.Disagreements, d)
	}
	slices.SortFunc(s.Disagreements, func(a, b Disagreement) int {
		return cmp.Or(b.Pods-a.Pods, cmp.Compare(a.Orchestrator+a.Records+a.Verdict, b.Orchestrator+b.Records+b.Verdict))
	})
}

func rankCauses(counts map[CauseCount]int) []CauseCount {
	ranked := []CauseCount{}
	for c, n := range counts {
		c.Pods = n
		ranked = append(ranked, c)
	}
	slices.SortFunc(ranked, func(a, b CauseCount) int {
		return cmp.Or(b.Pods-a.Pods, cmp.Compare(a.Cause, b.Cause), cmp.Compare(a.Origin, b.Origin))
	})
	return ranked
}
