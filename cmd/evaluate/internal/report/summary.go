package report

import (
	"cmp"
	"slices"

	"github.com/podfate/podfate/engine"
)

// standOuts is how many nodes, and how many namespaces, a summary names.
const standOuts = 5

// A Summary says what went wrong across many pods.
type Summary struct {
	Pods       int                    `json:"pods"`
	Unreadable int                    `json:"unreadable,omitempty"`
	Outcomes   map[engine.Outcome]int `json:"outcomes"`
	// Inconclusive counts the pods whose result cannot be told. They are in none of the other counts.
	Inconclusive int `json:"inconclusive,omitempty"`
	// Failures counts the failed pods, and Troubled the unfinished ones that have a cause.
	Failures   []CauseCount `json:"failures"`
	Troubled   []CauseCount `json:"troubled"`
	Nodes      []Hotspot    `json:"nodes"`
	Namespaces []Hotspot    `json:"namespaces"`
	// ReallySucceeded counts the pods in phase Failed whose work succeeded.
	ReallySucceeded int            `json:"reallySucceeded"`
	Disagreements   []Disagreement `json:"disagreements"`
	PassedOver      map[string]int `json:"passedOver,omitempty"`
	// OfGroups says that what is counted under pods is groups.
	OfGroups bool `json:"ofGroups,omitempty"`
}

// A CauseCount is how many pods have a cause.
type CauseCount struct {
	Cause  engine.Cause  `json:"cause"`
	Origin engine.Origin `json:"origin"`
	Pods   int           `json:"pods"`
}

// A Hotspot is a node or a namespace with more than its share of pods that failed or are in trouble.
type Hotspot struct {
	Name     string `json:"name"`
	Failed   int    `json:"failed"`
	Troubled int    `json:"troubled,omitempty"`
	Pods     int    `json:"pods"`
	// Cause is the commonest there.
	Cause engine.Cause `json:"cause"`
}

// A Disagreement is one way in which an orchestrator's records differ from the verdicts.
type Disagreement struct {
	Orchestrator string `json:"orchestrator"`
	Records      string `json:"records"`
	Verdict      string `json:"verdict"`
	Pods         int    `json:"pods"`
}

// Summary sums up what has been counted.
func (t *Tally) Summary() Summary {
	s := Summary{Unreadable: t.counts[Facts{unreadable: true}], Outcomes: map[engine.Outcome]int{}}
	failures, troubled, disagreements := map[CauseCount]int{}, map[CauseCount]int{}, map[Disagreement]int{}
	for f, n := range t.counts {
		if f.unreadable {
			continue
		}
		if s.Pods += n; f.inconclusive {
			s.Inconclusive += n
			continue
		}
		s.Outcomes[f.outcome] += n
		switch {
		case f.outcome == engine.OutcomeFailed:
			failures[f.cause] += n
		case f.cause.Cause != "":
			troubled[f.cause] += n
		case f.outcome == engine.OutcomeSucceeded && f.phaseFailed:
			s.ReallySucceeded += n
		}
		if f.disagreement != (Disagreement{}) {
			disagreements[f.disagreement] += n
		}
	}
	s.Failures, s.Troubled = rankCauses(failures), rankCauses(troubled)
	s.Nodes = t.hotspots(&s, func(f Facts) string { return f.node })
	s.Namespaces = t.hotspots(&s, func(f Facts) string { return f.namespace })

	s.Disagreements = []Disagreement{}
	for d, n := range disagreements {
		d.Pods = n
		s.Disagreements = append(s.Disagreements, d)
	}
	slices.SortFunc(s.Disagreements, func(a, b Disagreement) int {
		return cmp.Or(b.Pods-a.Pods, cmp.Compare(a.Orchestrator+a.Records+a.Verdict, b.Orchestrator+b.Records+b.Verdict))
	})
	return s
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

// hotspots returns the places whose pods with a cause most exceed what the overall rate would give them.
func (t *Tally) hotspots(s *Summary, placeOf func(Facts) string) []Hotspot {
	pods, failed, troubled := map[string]int{}, map[string]int{}, map[string]int{}
	causes, all := map[string]map[CauseCount]int{}, 0
	for f, n := range t.counts {
		place := placeOf(f)
		pods[place] += n
		switch {
		case f.outcome == engine.OutcomeFailed:
			failed[place] += n
		case f.cause.Cause != "":
			troubled[place] += n
		default:
			continue
		}
		if causes[place] == nil {
			causes[place] = map[CauseCount]int{}
		}
		causes[place][f.cause] += n
		all += n
	}
	rate := float64(all) / float64(max(s.Pods, 1))
	excess := func(h Hotspot) float64 { return float64(h.Failed+h.Troubled) - rate*float64(h.Pods) }

	spots := []Hotspot{}
	for place, counts := range causes {
		spot := Hotspot{Name: place, Failed: failed[place], Troubled: troubled[place], Pods: pods[place], Cause: rankCauses(counts)[0].Cause}
		// Two standard deviations keep chance out. Where all failed, as under a filter, the largest stand out.
		if e := excess(spot); place != "" && spot.Failed+spot.Troubled > 1 && e >= 0 && e*e >= 4*float64(spot.Pods)*rate*(1-rate) {
			spots = append(spots, spot)
		}
	}
	slices.SortFunc(spots, func(a, b Hotspot) int {
		return cmp.Or(cmp.Compare(excess(b), excess(a)), b.Failed-a.Failed, cmp.Compare(a.Name, b.Name))
	})
	return spots[:min(len(spots), standOuts)]
}
