package plan

import (
	"context"

	"github.com/open-policy-agent/opa/v1/ast"
)

// Eval is Visit for results that outlast it.
func (p *Program) Eval(ctx context.Context, input *ast.Term) (results []*ast.Term, err error) {
	err = p.Visit(ctx, func(*Arena) (*ast.Term, error) { return input, nil }, func(result *ast.Term) { results = append(results, lasting(result)) })
	return results, err
}
