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
	p := e.current.Load()
	doc, err := req.document(p.About.Orchestrators)
	if err != nil {
		return Verdict{}, err
	}
	return e.verdict(ctx, p, doc)
}

func (e *Engine) verdict(ctx context.Context, p *policy.Policy, doc *input.Document) (Verdict, error) {
	result, err := e.bounded(ctx, doc, p.Verdict)
	if err != nil {
		return Verdict{}, err
	}
	verdict, err := readVerdict(result)
	if err != nil {
		return Verdict{}, fmt.Errorf("%w: %s: %w", ErrPolicy, p.Name, err)
	}
	verdict.Revision = p.Revision
	return verdict, nil
}

// bounded runs a query of the policy under the engine's deadline.
func (e *Engine) bounded(
	ctx context.Context, doc *input.Document, query func(context.Context, *input.Document) (*ast.Term, error),
) (*ast.Term, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	limited := ctx
	if e.config.Timeout > 0 {
		var cancel context.CancelFunc
		limited, cancel = context.WithTimeout(ctx, e.config.Timeout)
		defer cancel()
	}
	result, err := query(limited, doc)
	// A built-in that was cut short may look merely undefined, so a late result is never trusted.
	if limited.Err() != nil {
		err = fmt.Errorf("evaluation took more than %s: %w", e.config.Timeout, limited.Err())
	}
	if err != nil {
		return nil, policyError(ctx, err)
	}
	return result, nil
}

// policyError blames the policy for err, unless the caller gave up.
func policyError(ctx context.Context, err error) error {
	if ctx.Err() != nil {
		return ctx.Err()
	}
	return fmt.Errorf("%w: %w", ErrPolicy, err)
}
