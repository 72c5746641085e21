// Package engine judges Kubernetes pods: did the work succeed, whose fault is a failure, and can a
// retry help?
//
// The engine gathers the evidence, and a policy in Rego makes every judgement. Build one [Engine]
// with [New], and call [Engine.Evaluate] from any number of goroutines.
package engine

import (
	"context"
	"fmt"
	"sync/atomic"

	"github.com/open-policy-agent/opa/v1/ast"
	"golang.org/x/sync/semaphore"

	"github.com/podfate/podfate/engine/internal/input"
	"github.com/podfate/podfate/engine/internal/policy"
	"github.com/podfate/podfate/engine/internal/source"
	"github.com/podfate/podfate/internal/defaults"
	"github.com/podfate/podfate/internal/mask"
)

// An Engine evaluates requests under one policy. It is safe for concurrent use.
type Engine struct {
	config  config
	current atomic.Pointer[policy.Policy]

	reloading *semaphore.Weighted // a lock that a context can give up on
	serving   []*source.Source    // what current was made from
}

// New loads and checks the policy. With no option, that is the built-in one.
func New(ctx context.Context, options ...Option) (*Engine, error) {
	e := &Engine{config: config{Timeout: defaults.Timeout}, reloading: semaphore.NewWeighted(1)}
	for _, option := range options {
		option(&e.config)
	}
	if _, err := e.Reload(ctx); err != nil {
		return nil, err
	}
	return e, nil
}

// Evaluate returns the verdict on one request.
func (e *Engine) Evaluate(ctx context.Context, req Request) (Verdict, error) {
	j, err := e.Judge(ctx, req, Extras{})
	return j.Verdict, err
}

func (e *Engine) verdict(ctx context.Context, p *policy.Policy, doc *input.Document) (Verdict, error) {
	return ask(ctx, e, p, policy.Verdict, doc, func(result *ast.Term) (Verdict, error) { return safeVerdict(p, doc, result) })
}

func safeVerdict(p *policy.Policy, doc *input.Document, result *ast.Term) (Verdict, error) {
	verdict, err := readVerdict(result)
	if err != nil {
		return Verdict{}, fmt.Errorf("%w: %s: %w", ErrPolicy, p.Name, err)
	}
	verdict.Revision = p.Revision
	verdict.eachText(safe(mask.For(doc.Pod)))
	return verdict, nil
}

// ask evaluates an entry of the policy under the engine's deadline, and returns what read makes of that.
func ask[T any](
	ctx context.Context, e *Engine, p *policy.Policy, entry policy.Entry, doc *input.Document, read func(*ast.Term) (T, error),
) (value T, misread error) {
	var none T
	if err := ctx.Err(); err != nil {
		return none, err
	}
	limited := ctx
	if e.config.Timeout > 0 {
		var cancel context.CancelFunc
		limited, cancel = context.WithTimeout(ctx, e.config.Timeout)
		defer cancel()
	}
	err := p.Eval(limited, entry, doc, func(result *ast.Term) { value, misread = read(result) })
	// A built-in that was cut short may look merely undefined, so a late result is never trusted.
	if limited.Err() != nil {
		err = fmt.Errorf("evaluation took more than %s: %w", e.config.Timeout, limited.Err())
	}
	if err != nil {
		return none, policyError(ctx, err)
	}
	return value, misread
}

// policyError blames the policy for err, unless the caller gave up.
func policyError(ctx context.Context, err error) error {
	if ctx.Err() != nil {
		return ctx.Err()
	}
	return fmt.Errorf("%w: %w", ErrPolicy, err)
}
