package report

import (
	"strings"

	"github.com/podfate/podfate/engine"
)

// A Difference says on what the orchestrator's record departs from the verdict.
type Difference struct{ outcome, origin, recoverable bool }

// DifferenceOf compares the two answers in a verdict.
func DifferenceOf(v *engine.Verdict) Difference {
	switch o := v.Orchestrator; {
	case o == nil || o.Outcome == "":
	case o.Outcome != v.Outcome:
		return Difference{outcome: true}
	case v.Outcome == engine.OutcomeFailed:
		return Difference{
			origin:      o.Origin != "" && o.Origin != v.Origin,
			recoverable: o.Recoverable != nil && *o.Recoverable != v.Recoverable,
		}
	}
	return Difference{}
}

func (d Difference) String() string {
	switch {
	case d.outcome:
		return "the outcome"
	case d.origin && d.recoverable:
		return "whose fault and whether to retry"
	case d.origin:
		return "whose fault"
	case d.recoverable:
		return "whether to retry"
	}
	return ""
}

// disagreementOf words both sides of a difference, for a summary.
func disagreementOf(v *engine.Verdict) Disagreement {
	differs, o := DifferenceOf(v), v.Orchestrator
	if differs == (Difference{}) {
		return Disagreement{}
	}
	d := Disagreement{Orchestrator: o.Name}
	if differs.outcome {
		d.Records, d.Verdict = string(o.Outcome), string(v.Outcome)
	}
	if differs.origin {
		d.Records, d.Verdict = "origin "+string(o.Origin), string(v.Origin)
	}
	if differs.recoverable {
		words := map[bool]string{true: "recoverable", false: "permanent"}
		d.Records = strings.TrimPrefix(d.Records+", "+words[*o.Recoverable], ", ")
		d.Verdict = strings.TrimPrefix(d.Verdict+", "+words[v.Recoverable], ", ")
	}
	return d
}
