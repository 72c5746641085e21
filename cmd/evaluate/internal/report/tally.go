package report

import "github.com/podfate/podfate/engine"

// A Tally adds up results, for a Summary.
type Tally struct {
	counts map[Facts]int
}

// Facts is what a summary needs to know of a result.
type Facts struct {
	unreadable      bool
	inconclusive    bool
	outcome         engine.Outcome
	cause           CauseCount
	node, namespace string
	phaseFailed     bool
	disagreement    Disagreement
}

// Facts returns what there is to count.
func (r *Result) Facts() Facts {
	if r.Err != nil {
		return Facts{unreadable: true}
	}
	v := &r.Verdict
	if v.Inconclusive {
		return Facts{inconclusive: true, node: r.Node, namespace: r.Namespace()}
	}
	return Facts{
		outcome: v.Outcome, cause: CauseCount{Cause: v.Cause, Origin: v.Origin},
		node: r.Node, namespace: r.Namespace(), phaseFailed: r.PhaseFailed,
		disagreement: disagreementOf(v),
	}
}

// NewTally returns an empty tally.
func NewTally() *Tally {
	return &Tally{counts: map[Facts]int{}}
}

// Add counts a result.
func (t *Tally) Add(f Facts) { t.counts[f]++ }

// Remove takes back a result that a later one replaces.
func (t *Tally) Remove(f Facts) {
	if t.counts[f]--; t.counts[f] == 0 {
		delete(t.counts, f)
	}
}
