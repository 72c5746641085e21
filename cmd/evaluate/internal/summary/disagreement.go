package summary

import (
	"github.com/podfate/podfate/engine"
)

// A Disagreement is one way in which an orchestrator's records differ from the verdicts.
type Disagreement struct {
	Orchestrator string `json:"orchestrator"`
	Records      string `json:"records"`
	Verdict      string `json:"verdict"`
	Pods         int    `json:"pods"`
	// Sentence says the same for people. It goes on from the orchestrator's name, and has %s for the pods.
	Sentence string `json:"-"`
	// Topics names what it is about, as "whose fault".
	Topics string `json:"-"`
}

// A difference is one point on which the orchestrator's record departs from the verdict.
type difference struct {
	topic            string
	records, verdict string // the two sides, for programs
	claim, reply     string // and for people
}

func differences(v *engine.Verdict) (found []difference) {
	o := v.Orchestrator
	switch {
	case o == nil || o.Outcome == "":
		return nil
	case o.Outcome != v.Outcome:
		return []difference{{"the outcome", string(o.Outcome), string(v.Outcome), "would record %s as " + string(o.Outcome), truths[v.Outcome]}}
	case v.Outcome != engine.OutcomeFailed:
		return nil
	}
	pods := "%s"
	if o.Origin != "" && o.Origin != v.Origin {
		found = append(found, difference{"whose fault", "origin " + string(o.Origin), string(v.Origin), "would count %s as " + Fault(o.Origin), "it is " + Fault(v.Origin)})
		pods = "the work"
	}
	switch {
	case o.Recoverable == nil || *o.Recoverable == v.Recoverable:
		return found
	case v.Recoverable:
		return append(found, difference{"whether to retry", "permanent", "recoverable", "would not retry " + pods, "a retry could help"})
	}
	return append(found, difference{"whether to retry", "recoverable", "permanent", "would retry " + pods, "no retry can help"})
}

// DisagreementOf joins the differences in a verdict. It is zero if there are none.
func DisagreementOf(v *engine.Verdict) Disagreement {
	found := differences(v)
	if len(found) == 0 {
		return Disagreement{}
	}
	all := found[0]
	for _, d := range found[1:] {
		all = difference{all.topic + " and " + d.topic, all.records + ", " + d.records, all.verdict + ", " + d.verdict, all.claim + " and " + d.claim, all.reply + " and " + d.reply}
	}
	return Disagreement{Orchestrator: v.Orchestrator.Name, Records: all.records, Verdict: all.verdict, Sentence: all.claim + ", but " + all.reply, Topics: all.topic}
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
