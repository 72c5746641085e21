package suite

import (
	"cmp"
	"context"

	"github.com/podfate/podfate/cmd/evaluate/internal/read"
	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/internal/expect"
)

// RunCase evaluates one case, and compares the fields that it expects.
func RunCase(ctx context.Context, e *engine.Engine, item read.Item) Result {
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

func run(ctx context.Context, e *engine.Engine, c *read.Case) error {
	if err := expect.Check(c.Expect); err != nil {
		return err
	}
	verdict, err := e.Evaluate(ctx, c.Request)
	if err != nil {
		return err
	}
	return expect.Compare(verdict, c.Expect)
}
