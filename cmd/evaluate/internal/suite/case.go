package suite

import (
	"cmp"
	"context"

	"github.com/podfate/podfate/cmd/evaluate/internal/pipeline"
	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/internal/expect"
)

// RunCase evaluates one case, and compares the fields that it expects.
func RunCase(ctx context.Context, e *engine.Engine, item pipeline.Item) Result {
	c, err := item.Load()
	result := Result{Name: cmp.Or(c.ID, item.Source), Location: item.Source}
	if err == nil {
		err = run(ctx, e, &c)
	}
	if err != nil {
		result.Failure = err.Error()
	}
	return result
}

func run(ctx context.Context, e *engine.Engine, c *pipeline.Input) error {
	if c.Whole != nil {
		return runGroup(ctx, e, c)
	}
	if err := expect.Check[engine.Verdict](c.Expect); err != nil {
		return err
	}
	verdict, err := e.Evaluate(ctx, c.Request)
	if err != nil {
		return err
	}
	return expect.Compare(verdict, c.Expect)
}

func runGroup(ctx context.Context, e *engine.Engine, c *pipeline.Input) error {
	if err := expect.Check[engine.GroupVerdict](c.Expect); err != nil {
		return err
	}
	verdict, err := e.EvaluateGroup(ctx, *c.Whole)
	if err != nil {
		return err
	}
	return expect.Compare(verdict, c.Expect)
}
