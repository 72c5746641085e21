package eval

import (
	"cmp"
	"context"
	"sync"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/podfate/podfate/engine/internal/contract"
	"github.com/podfate/podfate/engine/internal/eval/convert"
	"github.com/podfate/podfate/engine/internal/eval/plan"
	"github.com/podfate/podfate/engine/internal/input"
)

// A Plan is how OPA would compute a document, with what that reads of the input.
type Plan struct {
	Lookups []plan.Lookup

	plan  *plan.Plan
	paths *plan.Paths
}

// Plan plans one document, or several for the sake of their lookups.
func (r *Reference) Plan(ctx context.Context, refs ...ast.Ref) (p Plan, err error) {
	r.modules.Lock()
	defer r.modules.Unlock()
	defer Contain(&err)

	query := queryForAll(refs)
	if len(refs) == 1 {
		query = queryFor(ast.NewTerm(refs[0]))
	}
	if p.plan, err = plan.New(ctx, r.compiler, query); err == nil {
		p.paths, p.Lookups, err = p.plan.Reads()
	}
	return p, err
}

// A Fast evaluates plans as closures, on just the parts of the input that they read. Its errors are not for
// showing: they say that a Reference must decide.
type Fast struct {
	programs [contract.Entries]func() (*program, error)
}

type program struct {
	*plan.Program
	cut func(*plan.Arena, *input.Document) (*ast.Term, error)
}

// NewFast compiles the verdict's plan. The others wait for their first use, so that a program that judges no group pays nothing.
func NewFast(planOf func(contract.Entry) (Plan, error), data ast.Object, capabilities *ast.Capabilities) (*Fast, error) {
	f := &Fast{}
	for entry := range contract.Entries {
		f.programs[entry] = sync.OnceValues(func() (*program, error) {
			p, err := planOf(entry)
			if err != nil {
				return nil, err
			}
			compiled, err := p.plan.Compile(ast.NewTerm(data), capabilities)
			return &program{compiled, convert.Cutter[input.Document](p.paths)}, err
		})
	}
	_, err := f.programs[contract.Verdict]()
	return f, err
}

// Eval is as a Reference's.
func (f *Fast) Eval(ctx context.Context, entry contract.Entry, doc *input.Document, into any) (err error) {
	defer Contain(&err)

	p, err := f.programs[entry]()
	if err != nil {
		return err
	}
	if doc == nil {
		doc = &input.Document{}
	}
	var misread error
	err = p.Visit(ctx, func(arena *plan.Arena) (*ast.Term, error) { return p.cut(arena, doc) }, func(result *ast.Term) {
		misread = convert.Decode(plan.Get(result, resultKey), into)
	})
	return cmp.Or(err, misread)
}
