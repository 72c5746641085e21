package pipeline

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/engine/history"
	"github.com/podfate/podfate/internal/track"
)

// A Result is the verdict on a pod or a group, or why an item has none.
type Result struct {
	// Source says where the item stands, and Input what it held.
	Source string
	Input  Input
	PodInfo

	engine.Judgement
	// Group is set if the verdict is on a group, and Parts if that is explained.
	Group *engine.GroupVerdict
	Parts *engine.GroupExplanation
	Err   error

	Tally
	// Replaced is that of the earlier result on the same pod or group, which no longer counts.
	Replaced *Tally
	// News says that there is something to tell, and Wanted that the filters let it be shown.
	News, Wanted bool
	// Live says that the next result may be long in coming.
	Live bool
	// Repeats says that the last result on the same pod said as much.
	Repeats bool
	// Corrects says that the pod's evidence came after its last result.
	Corrects bool

	item     Item
	group    track.Key // the one that it has joined
	document []byte
	digest   track.Digest
	// unread is why the item could not be loaded, and came what it said before the last version had its say.
	unread error
	came   recalled
	// compared is set for a pod that waits for its history.
	compared history.ID
	// sure is its key as a member of a group, and asMember what that takes of it.
	sure     track.Key
	asMember PodInfo
}

// recalled is the part of a request that the last version of its pod may add.
type recalled struct {
	Previous   *engine.Verdict `json:",omitzero"`
	EndedFirst bool            `json:",omitzero"`
}

// A Tally is how a result counts.
type Tally struct {
	// Number is its own within a run, from 1.
	Number   int
	State    State
	Admitted bool
}

// A State is what a result comes to.
type State int

// The states.
const (
	Succeeded State = iota
	Unfinished
	FailedRecoverably
	FailedPermanently
	Unusable
)

func stateOf(r *Result) State {
	switch v := &r.Verdict; {
	case r.Err != nil:
		return Unusable
	case v.Outcome == engine.OutcomeSucceeded:
		return Succeeded
	case v.Outcome != engine.OutcomeFailed:
		return Unfinished
	case v.Recoverable:
		return FailedRecoverably
	}
	return FailedPermanently
}

// Again returns an item for another run, with the input as it came and the same clock. It takes Options.Inputs.
// The other run makes no corrections of its own, so it gives one result for each.
func (r *Result) Again() Item {
	in := r.Input
	if in.Previous, in.EndedFirst = r.came.Previous, r.came.EndedFirst; in.Compared {
		in.History = &history.History{}
	}
	item := ItemOf(r.Source, in, r.unread)
	item.Again, item.Forgotten = r.item.Again, r.item.Forgotten
	return item
}

// Document returns the verdict in JSON. The first call does the work, so a worker can make it for a printer.
func (r *Result) Document() []byte {
	if r.document == nil && r.Group != nil {
		r.document, _ = r.Group.MarshalJSON() // a verdict always has its JSON
	} else if r.document == nil {
		r.document, _ = r.Verdict.MarshalJSON()
	}
	return r.document
}

// Explained is Document with the explanation in it, if there is one.
func (r *Result) Explained() ([]byte, error) {
	document := r.Document()
	if r.Explanation == nil && r.Parts == nil {
		return document, nil
	}
	text, err := json.Marshal(r.Explanation)
	if r.Parts != nil {
		text, err = json.Marshal(r.Parts)
	}
	return slices.Concat(document[:len(document)-1], []byte(`,"explanation":`), text, []byte("}")), err
}

// JudgeGroup gives the result the verdict on a group.
func (r *Result) JudgeGroup(ctx context.Context, e *engine.Engine, group engine.Group, explain bool) {
	if r.document, r.Group = nil, (&engine.GroupVerdict{}); explain {
		r.Parts = &engine.GroupExplanation{}
		*r.Group, *r.Parts, r.Err = e.ExplainGroup(ctx, group)
	} else {
		*r.Group, r.Err = e.EvaluateGroup(ctx, group)
	}
	r.Verdict = r.Group.Verdict
}

// Troubled reports whether the verdict is worth a look.
func (r *Result) Troubled() bool {
	return r.Verdict.Cause != "" || r.Verdict.Inconclusive
}

// Name returns the best name that the result's pod or group has.
func (r *Result) Name() string {
	if namespace := r.Namespace(); namespace != "" && r.Group == nil && r.Verdict.Pod.Name != "" {
		return namespace + "/" + r.Verdict.Pod.Name
	} else if namespace != "" && r.Group != nil {
		return r.ShortName() + " in " + namespace
	}
	return r.ShortName()
}

// ShortName leaves the namespace out.
func (r *Result) ShortName() string {
	if group := r.Verdict.Group; r.Group != nil && group.Name != "" {
		return group.Kind + "/" + group.Name
	}
	return cmp.Or(r.Verdict.Pod.Name, r.Input.ID, r.Source)
}

// Namespace returns that of the pod or the group.
func (r *Result) Namespace() string {
	return cmp.Or(r.Verdict.Pod.Namespace, r.Verdict.Group.Namespace)
}
