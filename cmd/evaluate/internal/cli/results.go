package cli

import (
	"context"
	"iter"

	corev1 "k8s.io/api/core/v1"

	"github.com/podfate/podfate/cmd/evaluate/internal/ordered"
	"github.com/podfate/podfate/cmd/evaluate/internal/read"
	"github.com/podfate/podfate/cmd/evaluate/internal/render"
	"github.com/podfate/podfate/engine"
)

// A judge turns the items of an input into results.
type judge struct {
	engine  *engine.Engine
	explain bool
	// troubled holds the last verdict on each watched pod that has a cause.
	troubled map[engine.PodRef]*engine.Verdict
}

// A judged is a result, with the request that it answers.
type judged struct {
	*render.Result
	request engine.Request
}

func newJudge(e *engine.Engine, explain bool) *judge {
	return &judge{engine: e, explain: explain, troubled: map[engine.PodRef]*engine.Verdict{}}
}

// results judges on all cores, and yields in the order of the input.
func (j *judge) results(ctx context.Context, items iter.Seq[read.Item]) iter.Seq[*render.Result] {
	return func(yield func(*render.Result) bool) {
		for next := range ordered.Map(ctx, items, func(item read.Item) judged { return j.first(ctx, item) }) {
			if j.remember(ctx, next); !yield(next.Result) {
				return
			}
		}
	}
}

func (j *judge) first(ctx context.Context, item read.Item) judged {
	c, err := item.Load()
	r := &render.Result{Source: item.Source, ID: c.ID, Live: item.Live, Watched: item.Watched, Err: err}
	if err == nil {
		j.evaluate(ctx, r, c.Request)
	}
	if c.Pod != nil {
		r.Node, r.PhaseFailed = c.Pod.Spec.NodeName, c.Pod.Status.Phase == corev1.PodFailed
	}
	return judged{r, c.Request}
}

// remember judges a watched pod again beside its last verdict, which is known only in input order.
func (j *judge) remember(ctx context.Context, next judged) {
	pod := next.Verdict.Pod
	if !next.Watched || next.Err != nil || pod.Name == "" {
		return
	}
	if next.request.Previous = j.troubled[pod]; next.request.Previous != nil {
		j.evaluate(ctx, next.Result, next.request)
	}
	if v := &next.Verdict; v.Cause == "" {
		delete(j.troubled, pod)
	} else {
		j.troubled[pod] = &engine.Verdict{Outcome: v.Outcome, Cause: v.Cause, Message: v.Message, Container: v.Container, Rule: v.Rule}
	}
}

func (j *judge) evaluate(ctx context.Context, r *render.Result, req engine.Request) {
	if j.explain {
		r.Explanation = &engine.Explanation{}
		r.Verdict, *r.Explanation, r.Err = j.engine.Explain(ctx, req)
	} else {
		r.Verdict, r.Err = j.engine.Evaluate(ctx, req)
	}
}
