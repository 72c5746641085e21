// Package policy turns sources into a compiled policy, and evaluates it.
package policy

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync"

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
	About    About
	Settings map[string]string
	Warnings []string
	// Fallback says why verdicts come from the reference evaluator, if they do.
	Fallback string
	// JudgesGroups says that it has the rules for that. Those of the first release have not.
	JudgesGroups bool
	// Rules lists those that propose findings in ranking order, and then the others.
	Rules func() []Rule

	// compiled is put off for a prebuilt policy, which most programs never need it of.
	compiled func() (*compiled, error)
	// paths holds each entry's fast path, which is nil if OPA's evaluator must do.
	paths [entries]func() *fast
	trace io.Writer
}

// A compiled is a policy as OPA has it.
type compiled struct {
	*Assembly
	*reference
}

// Load assembles, checks and compiles a policy.
func Load(ctx context.Context, sources []*source.Source, options Options) (p *Policy, err error) {
	defer contain(&err)

	if p = loadPrebuilt(ctx, sources, options); p == nil {
		p, err = loadRego(ctx, sources, options)
	}
	if err != nil {
		return nil, err
	}
	p.Name = nameOf(sources)
	return p, nil
}

func compileSources(ctx context.Context, sources []*source.Source, options Options) (_ *compiled, err error) {
	defer contain(&err)

	assembly, err := Assemble(sources, options)
	if err != nil {
		return nil, err
	}
	store := assembly.Store()
	compiler, err := assembly.compile(ctx, store)
	return &compiled{assembly, &reference{compiler: compiler, store: store}}, err
}

func loadRego(ctx context.Context, sources []*source.Source, options Options) (*Policy, error) {
	c, err := compileSources(ctx, sources, options)
	if err != nil {
		return nil, err
	}
	p := &Policy{
		Warnings: c.Warnings, JudgesGroups: len(c.compiler.GetRulesExact(entryRefs[Group])) > 0,
		compiled: func() (*compiled, error) { return c, nil }, trace: options.Trace,
	}
	p.Rules = sync.OnceValue(func() []Rule { return c.rules(p.About.Ranking) })
	if p.About, err = c.about(ctx); err != nil {
		return nil, err
	}
	if len(p.About.Problems) > 0 {
		return nil, errors.New(strings.Join(p.About.Problems, "; "))
	}
	if err := p.accelerate(ctx, c, options); err != nil {
		return nil, err
	}
	if p.Revision, err = revision(c.rego(), c.Data); err != nil {
		return nil, err
	}
	p.Settings, err = c.settingsInForce()
	return p, err
}

// Assembly returns the policy's parts, parsed.
func (p *Policy) Assembly() (*Assembly, error) {
	c, err := p.compiled()
	if err != nil {
		return nil, err
	}
	return c.Assembly, nil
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

// Eval shows an entry's value to read, once. That is nil if it is undefined. It may be lazy, and lasts only for the call.
func (p *Policy) Eval(ctx context.Context, entry Entry, doc *input.Document, read func(*ast.Term)) (err error) {
	defer contain(&err)

	if path := p.paths[entry](); path != nil {
		// Any other error is for the reference evaluator to confirm, and to word.
		if err := path.eval(ctx, doc, read); err == nil || ctx.Err() != nil {
			return err
		}
	}
	c, err := p.compiled()
	if err != nil {
		return err
	}
	trace := p.trace
	if entry == Explanation {
		trace = nil // the verdict's has said as much
	}
	result, err := c.eval(ctx, entryRefs[entry], doc, trace)
	if err == nil {
		read(result)
	}
	return err
}

// contain turns a panic into an error, so that a rule cannot take a controller down.
func contain(err *error) {
	if r := recover(); r != nil {
		*err = fmt.Errorf("panic in the policy: %v", r)
	}
}
