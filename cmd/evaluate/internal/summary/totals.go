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
	t.sum.WithoutPods += oneIf(r.Podless)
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

// standOuts is how many nodes, and how many namespaces, a summary names.
const standOuts = 5

// A Hotspot is a node or a namespace with more than its share of pods that failed or are in trouble.
type Hotspot struct {
	Name     string `json:"name"`
	Failed   int    `json:"failed"`
	Troubled int    `json:"troubled,omitempty"`
	// Pods counts all that are there, whatever the filters.
	Pods int `json:"pods"`
	// Cause is the commonest there.
	Cause engine.Cause `json:"cause"`
}

// places counts the pods of each node, or of each namespace.
type places map[string]*place

type place struct {
	Hotspot
	causes   map[string]int
	selected bool // by the filters on namespaces, labels and nodes
}

func (p places) count(name string, r *record) {
	here := p[name]
	if here == nil {
		here = &place{Hotspot: Hotspot{Name: name}, causes: map[string]int{}}
		p[name] = here
	}
	here.selected = here.selected || !r.Unselected
	if here.Pods++; !r.counts() || r.Cause == "" {
		return
	}
	if r.Outcome == engine.OutcomeFailed {
		here.Failed++
	} else {
		here.Troubled++
	}
	if cause := string(r.Cause); here.causes[cause] > 0 || len(here.causes) < maxCauses {
		here.causes[cause]++
	}
}

// maxCauses is more than the policy has, and bounds what is kept when a custom rule makes a cause of any text.
const maxCauses = 64

// hotspots returns the places whose pods with a cause most exceed what the overall rate would give them.
func (p places) hotspots() (spots []Hotspot, leftOut int) {
	var pods, hit, compared float64
	for _, here := range p {
		pods, hit = pods+float64(here.Pods), hit+float64(here.Failed+here.Troubled)
		if here.selected && here.Name != "" {
			compared++
		}
	}
	rate := hit / max(pods, 1)
	excess := func(h Hotspot) float64 { return float64(h.Failed+h.Troubled) - rate*float64(h.Pods) }

	spots = []Hotspot{}
	for _, here := range p {
		// Two standard deviations keep chance out. The only place stands out from nothing.
		e := excess(here.Hotspot)
		if here.Name != "" && compared > 1 && here.Failed+here.Troubled > 1 && e > 0 && e*e >= 4*float64(here.Pods)*rate*(1-rate) {
			causes, _ := commonest(here.causes, 1)
			here.Cause = engine.Cause(causes[0].Name)
			spots = append(spots, here.Hotspot)
		}
	}
	slices.SortFunc(spots, func(a, b Hotspot) int {
		return cmp.Or(cmp.Compare(excess(b), excess(a)), b.Failed-a.Failed, cmp.Compare(a.Name, b.Name))
	})
	return cut(spots, standOuts)
}
