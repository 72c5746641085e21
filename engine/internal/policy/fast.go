package policy

import (
	"context"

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
func (p *Policy) accelerate(ctx context.Context, options Options) error {
	planned, err := plan.New(ctx, p.reference.compiler, queryFor(verdictRef))
	var paths *plan.Paths
	var lookups []plan.Lookup
	if err == nil {
		paths, lookups, err = planned.Reads()
	}
	if !p.Assembly.vetted {
		if err := p.checkFields(ctx, lookups, err); err != nil {
			return err
		}
	}
	if options.Reference || options.Trace != nil {
		p.Fallback = "it was asked for"
		return nil
	}
	if err == nil {
		p.fast, err = newFast(planned, paths, p.Assembly)
	}
	if err != nil {
		p.Fallback = err.Error()
		p.Warnings = append(p.Warnings, "verdicts come from OPA's reference evaluator, which is several times slower: "+p.Fallback)
	}
	return nil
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

func (f *fast) eval(ctx context.Context, doc *input.Document) (_ *ast.Term, err error) {
	defer contain(&err)

	results, err := f.program.Eval(ctx, func(arena *plan.Arena) (*ast.Term, error) { return f.cutter.Cut(arena, doc) })
	if err != nil || len(results) == 0 {
		return nil, err
	}
	return results[0].Get(resultKey), nil
}
