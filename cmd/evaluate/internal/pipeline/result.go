// Package report counts verdicts: their totals and incidents, and how two policies differ. Printing is render's job.
package report

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/podfate/podfate/engine"
)

// A Result is the verdict on one item of the input, or why it has none.
type Result struct {
	// Source says where the item stands, and ID names it if it is a case.
	Source, ID string
	// Live says that the next result may be long in coming.
	Live bool
	// Repeats says that the last result on the same pod said as much.
	Repeats bool
	// Corrects says that the pod's evidence came after its last result, and changed that.
	Corrects bool
	Subject

	Verdict     engine.Verdict
	Explanation *engine.Explanation
	// Group is set if the verdict is on a group, and Parts if that is explained.
	Group *engine.GroupVerdict
	Parts *engine.GroupExplanation
	Err   error
	// Evidence is the request in JSON, for a summary that may have to judge the pod with the rest of its job.
	Evidence []byte

	document []byte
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

// Judge gives the result the verdict on a pod, or an error.
func (r *Result) Judge(ctx context.Context, e *engine.Engine, req engine.Request, explain bool) {
	if r.document = nil; explain {
		r.Explanation = &engine.Explanation{}
		r.Verdict, *r.Explanation, r.Err = e.Explain(ctx, req)
	} else {
		r.Verdict, r.Err = e.Evaluate(ctx, req)
	}
}

// JudgeGroup gives it the verdict on a group.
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
	return cmp.Or(r.Verdict.Pod.Name, r.ID, r.Source)
}

// Namespace returns that of the pod or the group.
func (r *Result) Namespace() string {
	return cmp.Or(r.Verdict.Pod.Namespace, r.Verdict.Group.Namespace)
}

// Count returns a number with its noun, as "1 pod" or "2 pods".
func Count(n int, noun string) string {
	return fmt.Sprintf("%d %s", n, Plural(n, noun))
}

// Plural returns the noun as it goes with a number.
func Plural(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return noun
}
