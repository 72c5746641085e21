package summary

import (
	"fmt"
	"strings"

	"github.com/podfate/podfate/engine"
)

// A Difference says on what the orchestrator's record departs from the verdict.
type Difference struct{ outcome, origin, recoverable bool }

// A Disagreement is one way in which an orchestrator's records differ from the verdicts.
type Disagreement struct {
	Orchestrator string `json:"orchestrator"`
	Records      string `json:"records"`
	Verdict      string `json:"verdict"`
	Pods         int    `json:"pods"`
	// Sentence says the same for people. It goes on from the orchestrator's name, and has %s for the pods.
	Sentence string `json:"-"`
}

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
	d.Sentence = differs.sentence(v)
	return d
}

func (d Difference) sentence(v *engine.Verdict) string {
	o := v.Orchestrator
	if d.outcome {
		return fmt.Sprintf("would record %%s as %s, but %s", o.Outcome, truths[v.Outcome])
	}
	var claims, replies []string
	if d.origin {
		claims, replies = append(claims, "would count %s as "+Fault(o.Origin)), append(replies, "it is "+Fault(v.Origin))
	}
	if pods := map[bool]string{false: "%s", true: "the work"}[d.origin]; d.recoverable && v.Recoverable {
		claims, replies = append(claims, "would not retry "+pods), append(replies, "a retry could help")
	} else if d.recoverable {
		claims, replies = append(claims, "would retry "+pods), append(replies, "no retry can help")
	}
	return strings.Join(claims, " and ") + ", but " + strings.Join(replies, " and ")
}

var truths = map[engine.Outcome]string{
	engine.OutcomeSucceeded: "the work succeeded", engine.OutcomeFailed: "the work failed",
	engine.OutcomeRunning: "the work goes on", engine.OutcomePending: "the work has not begun",
}

// Fault words an origin.
func Fault(origin engine.Origin) string {
	switch origin {
	case engine.OriginUser:
		return "the user's fault"
	case engine.OriginSystem:
		return "the system's fault"
	}
	return "of unknown origin"
}
