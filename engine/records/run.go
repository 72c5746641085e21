package records

import (
	"cmp"
	"reflect"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/types"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/engine/cost"
	"github.com/podfate/podfate/engine/history"
)

// A Run is what a user started: a Job, a Workflow, or a pod that is part of nothing.
type Run struct {
	Kind string    `json:"kind"`
	Name string    `json:"name"`
	UID  types.UID `json:"uid"`
	// Parent is what started it, such as CronJob/nightly.
	Parent string `json:"parent,omitempty"`
	// Labels has a few of its pods', such as a team's.
	Labels map[string]string `json:"labels,omitempty"`

	Started time.Time `json:"started,omitzero"`
	// Ended is zero while it goes on. Such a run is recorded only if an attempt has failed.
	Ended    time.Time `json:"ended,omitzero"`
	Recorded time.Time `json:"recorded,omitzero"`

	Outcome      engine.Outcome `json:"outcome"`
	Inconclusive bool           `json:"inconclusive,omitempty"`
	// Part says that this series' steps succeeded, in a run that another's failed.
	Part bool `json:"part,omitempty"`
	// Cancelled says that it was deleted before it had ended.
	Cancelled   bool            `json:"cancelled,omitempty"`
	Cause       engine.Cause    `json:"cause,omitempty"`
	Origin      engine.Origin   `json:"origin,omitempty"`
	Recoverable bool            `json:"recoverable,omitempty"`
	Message     string          `json:"message,omitempty"`
	Advice      string          `json:"advice,omitempty"`
	Signature   string          `json:"signature,omitempty"`
	Changed     []engine.Change `json:"changed,omitempty"`
	Culprit     string          `json:"culprit,omitempty"`
	Step        string          `json:"step,omitempty"`
	Node        string          `json:"node,omitempty"`
	// Cost is what its failures took.
	Cost     cost.Cost `json:"cost,omitzero"`
	Attempts []Attempt `json:"attempts,omitempty"`
}

// An Attempt is one that failed, in short.
type Attempt struct {
	history.Attempt
	Message     string `json:"message,omitempty"`
	Recoverable bool   `json:"recoverable,omitempty"`
	// Retry has what the next attempt should get, and Shaped what this one had got.
	Retry  engine.Shape `json:"retry,omitzero"`
	Shaped engine.Shape `json:"shaped,omitzero"`
}

// Judged gives the run what a History keeps of a verdict.
func (r *Run) Judged(v *engine.GroupVerdict) {
	r.Outcome, r.Inconclusive, r.Cause, r.Origin, r.Recoverable = v.Outcome, v.Inconclusive, v.Cause, v.Origin, v.Recoverable
	r.Message, r.Signature, r.Changed, r.Culprit, r.Step, r.Advice = v.Message, v.Signature, v.Changed, v.Culprit, v.Step, ""
	if len(v.Advice) > 0 {
		r.Advice = v.Advice[0]
	}
}

// Rule is that of a verdict which is read from a History.
const Rule = "recorded"

// Verdict returns the run's, as far as that was kept.
func (r *Run) Verdict(namespace string) engine.GroupVerdict {
	v := engine.GroupVerdict{Culprit: r.Culprit, Step: r.Step, Verdict: engine.Verdict{
		Group:   engine.GroupRef{Kind: r.Kind, Namespace: namespace, Name: r.Name},
		Outcome: r.Outcome, Inconclusive: r.Inconclusive, Cause: r.Cause, Origin: r.Origin, Recoverable: r.Recoverable,
		Message: r.Message, Signature: r.Signature, Changed: r.Changed, At: r.Ended, Recorded: r.Recorded, Rule: Rule,
	}}
	if r.Advice != "" {
		v.Advice = []string{r.Advice}
	}
	if r.Outcome == engine.OutcomeFailed {
		v.Retry = &engine.Retry{Action: engine.ActionStop, Reason: "the run has ended"}
	}
	return v
}

// Verdict returns that on the attempt's pod.
func (a *Attempt) Verdict(namespace string, of *Run) engine.Verdict {
	return engine.Verdict{
		Pod:     engine.PodRef{Namespace: namespace, Name: a.Pod, UID: types.UID(a.UID)},
		Outcome: engine.OutcomeFailed, Cause: engine.Cause(a.Cause), Origin: engine.Origin(a.Origin), Recoverable: a.Recoverable,
		Container: a.Container, Message: a.Message, At: a.At, Recorded: of.Recorded, Rule: Rule,
		Recovered: of.Outcome == engine.OutcomeSucceeded,
		Retry:     &engine.Retry{Action: engine.ActionStop, Reason: "the pod is gone"},
	}
}

func (r *Run) result() string {
	switch {
	case r.Cancelled && r.Outcome != engine.OutcomeSucceeded:
		return "Cancelled"
	case r.Inconclusive && !r.Ended.IsZero():
		return "Inconclusive"
	}
	return string(r.Outcome)
}

// Last is the latest time that the run is known to have had.
func (r *Run) Last() time.Time { return cmp.Or(r.Ended, r.Recorded, r.Started) }

// maxAttempts is how many of a run's are kept: the last.
const maxAttempts = 5

// after returns the run, with what an earlier record of it knows beyond that.
func (r Run) after(earlier *Run) Run {
	if r.Ended.IsZero() && r.Recorded.Before(earlier.Ended) {
		return *earlier
	}
	r.Attempts = slices.Clone(r.Attempts)
	for _, a := range earlier.Attempts {
		if !slices.ContainsFunc(r.Attempts, func(own Attempt) bool { return own.UID == a.UID }) {
			r.Attempts = append(r.Attempts, a)
		}
	}
	slices.SortFunc(r.Attempts, func(a, b Attempt) int { return cmp.Or(a.At.Compare(b.At), cmp.Compare(a.Pod, b.Pod)) })
	r.Attempts = r.Attempts[max(0, len(r.Attempts)-maxAttempts):]
	same := r
	if same.Recorded = earlier.Recorded; reflect.DeepEqual(&same, earlier) { // so saying it again costs no write
		return same
	}
	return r
}

// shorten keeps each text within so many bytes.
func (r *Run) shorten(limit int) {
	v := engine.Verdict{Cause: r.Cause, Message: r.Message, Signature: r.Signature, Advice: []string{r.Advice}, Code: r.Step, Changed: r.Changed}.Shortened(limit)
	r.Cause, r.Message, r.Signature, r.Advice, r.Step, r.Changed = v.Cause, v.Message, v.Signature, v.Advice[0], v.Code, v.Changed
	r.Attempts = slices.Clone(r.Attempts)
	for i := range r.Attempts {
		r.Attempts[i].Message = engine.Verdict{Message: r.Attempts[i].Message}.Shortened(limit / 2).Message
	}
}
