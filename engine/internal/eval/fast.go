package policy

import (
	"context"
	"sync"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/podfate/podfate/engine/internal/convert"
	"github.com/podfate/podfate/engine/internal/input"
	"github.com/podfate/podfate/engine/internal/plan"
)

var resultKey = ast.StringTerm(string(resultVar))

// fast evaluates the verdict's plan as closures, on just the parts of the input that it reads.
type fast struct {
	program *plan.Program
	cutter  convert.Cutter[input.Document]
}

// accelerate checks the fields that the plan reads, and puts the policy on the fast path or records
// why not. A misspelt field is its only error.
func (p *Policy) accelerate(ctx context.Context, c *compiled, options Options) error {
	planned, err := plan.New(ctx, c.compiler, queryFor(verdictRef))
	var paths *plan.Paths
	var lookups []plan.Lookup
	if err == nil {
		paths, lookups, err = planned.Reads()
	}
	if !c.vetted {
		if err := p.checkFields(ctx, c.compiler, lookups, err); err != nil {
			return err
		}
	}
	var verdict *fast
	if options.wantsReference() {
		p.Fallback = "it was asked for"
	} else {
		if err == nil {
			verdict, err = newFast(planned, paths, c.Assembly)
		}
		if err != nil {
			p.Fallback = err.Error()
			p.Warnings = append(p.Warnings, "verdicts come from OPA's reference evaluator, which is several times slower: "+p.Fallback)
		}
	}
	// The other entries wait for their first use, so that a program that judges no group pays nothing.
	for entry, ref := range entryRefs {
		p.paths[entry] = sync.OnceValue(func() *fast {
			if verdict == nil || Entry(entry) == Verdict {
				return verdict
			}
			return c.fastPath(ref)
		})
	}
	return nil
}

func (o Options) wantsReference() bool { return o.Reference || o.Trace != nil }

func (c *compiled) fastPath(ref ast.Ref) (path *fast) {
	c.reference.modules.Lock()
	defer c.reference.modules.Unlock()

	var err error
	defer contain(&err)
	planned, err := plan.New(context.Background(), c.compiler, queryFor(ref))
	if err != nil {
		return nil
	}
	if paths, _, err := planned.Reads(); err == nil {
		path, _ = newFast(planned, paths, c.Assembly)
	}
	return path
}

func newFast(planned *plan.Plan, paths *plan.Paths, a *Assembly) (*fast, error) {
	data, err := ast.InterfaceToValue(a.Data)
	if err != nil {
		return nil, err
	}
	program, err := planned.Compile(ast.NewTerm(data), a.capabilities)
	if err != nil {
		return nil, err
	}
	return &fast{program: program, cutter: convert.NewCutter[input.Document](paths)}, nil
}

// eval calls read unless it returns an error.
func (f *fast) eval(ctx context.Context, doc *input.Document, read func(*ast.Term)) (err error) {
	defer contain(&err)

	defined := false
	err = f.program.Visit(ctx, func(arena *plan.Arena) (*ast.Term, error) { return f.cutter.Cut(arena, doc) }, func(result *ast.Term) {
		defined = true
		read(plan.Get(result, resultKey))
	})
	if err == nil && !defined {
		read(nil)
	}
	return err
}
