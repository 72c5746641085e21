// Package policy turns sources into a compiled policy, and evaluates it.
package policy

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/podfate/podfate/engine/internal/input"
	"github.com/podfate/podfate/engine/internal/source"
)

// Options say how to load and evaluate a policy.
type Options struct {
	Settings []Setting
	source.Verification
	Reference bool
	Trace     io.Writer
}

// A Policy is ready to evaluate, from any number of goroutines.
type Policy struct {
	// Name lists the sources, for messages.
	Name     string
	Revision string
	Assembly *Assembly
	About    About
	Settings map[string]string
	Warnings []string
	// Fallback says why verdicts come from the reference evaluator, if they do.
	Fallback string

	reference *reference
	fast      *fast // nil if the policy is off the fast path
	trace     io.Writer

	member, group, groupExplanation func() *fast
}

// Load assembles, checks and compiles a policy.
func Load(ctx context.Context, sources []*source.Source, options Options) (_ *Policy, err error) {
	defer contain(&err)

	assembly, err := Assemble(sources, options)
	if err != nil {
		return nil, err
	}
	store := assembly.Store()
	compiler, err := assembly.compile(ctx, store)
	if err != nil {
		return nil, err
	}
	p := &Policy{
		Name:      nameOf(sources),
		Warnings:  assembly.Warnings,
		Assembly:  assembly,
		reference: &reference{compiler: compiler, store: store},
		trace:     options.Trace,
	}
	p.member, p.group, p.groupExplanation = p.onFirstUse(memberRef), p.onFirstUse(judgedGroupRef), p.onFirstUse(groupExplanationRef)
	if p.About, err = p.reference.about(ctx); err != nil {
		return nil, err
	}
	if len(p.About.Problems) > 0 {
		return nil, errors.New(strings.Join(p.About.Problems, "; "))
	}
	if err := p.accelerate(ctx, options); err != nil {
		return nil, err
	}
	if p.Revision, err = assembly.revision(); err != nil {
		return nil, err
	}
	if p.Settings, err = assembly.settingsInForce(); err != nil {
		return nil, err
	}
	return p, nil
}

func nameOf(sources []*source.Source) string {
	if len(sources) == 0 {
		return "the built-in policy"
	}
	names := make([]string, len(sources))
	for i, s := range sources {
		names[i] = s.Name
	}
	return strings.Join(names, ", ")
}

// Verdict evaluates data.podfate.verdict. The result is nil if that is undefined.
func (p *Policy) Verdict(ctx context.Context, doc *input.Document) (*ast.Term, error) {
	return p.eval(ctx, p.fast, verdictRef, doc)
}

// eval takes the document's fast path, unless that is nil.
func (p *Policy) eval(ctx context.Context, path *fast, ref ast.Ref, doc *input.Document) (_ *ast.Term, err error) {
	defer contain(&err)

	if path != nil {
		// Any other error is for the reference evaluator to confirm, and to word.
		if result, err := path.eval(ctx, doc); err == nil || ctx.Err() != nil {
			return result, err
		}
	}
	return p.reference.eval(ctx, ref, doc, p.trace)
}

// Explanation evaluates data.podfate.explanation. The result is nil if that is undefined.
func (p *Policy) Explanation(ctx context.Context, doc *input.Document) (_ *ast.Term, err error) {
	defer contain(&err)

	return p.reference.eval(ctx, explanationRef, doc, nil)
}

// contain turns a panic into an error, so that a rule cannot take a controller down.
func contain(err *error) {
	if r := recover(); r != nil {
		*err = fmt.Errorf("panic in the policy: %v", r)
	}
}
