// Package eval evaluates a compiled policy, on OPA's evaluator or on a faster one that gives the same answers.
//
// The fast evaluator's values are lazy, and OPA cannot read them. So none leaves this package and those beneath it:
// results are decoded into Go's values.
package eval

import (
	"context"
	"errors"
	"fmt"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/podfate/podfate/engine/internal/contract"
	"github.com/podfate/podfate/engine/internal/input"
)

// An Evaluator is safe for concurrent use.
type Evaluator interface {
	// Eval stores an entry's value in what into points to, as convert.Decode does. Doc may be nil.
	Eval(ctx context.Context, entry contract.Entry, doc *input.Document, into any) error
}

// ErrMisshapen means that a value does not fit what it is to be stored in.
var ErrMisshapen = errors.New("misshapen")

const resultVar = ast.Var("result")

var resultKey = ast.StringTerm(string(resultVar))

func queryFor(term *ast.Term) ast.Body {
	return ast.NewBody(ast.Equality.Expr(ast.NewTerm(resultVar), term))
}

// queryForAll reaches each of the documents, whether or not the others are defined.
func queryForAll(refs []ast.Ref) ast.Body {
	var all []*ast.Term
	for _, ref := range refs {
		value := ast.VarTerm("value")
		all = append(all, ast.ArrayComprehensionTerm(value, ast.NewBody(ast.Equality.Expr(value, ast.NewTerm(ref)))))
	}
	return queryFor(ast.ArrayTerm(all...))
}

// Contain turns a panic into an error when it is deferred, so that a rule cannot take a controller down.
func Contain(err *error) {
	if r := recover(); r != nil {
		*err = fmt.Errorf("panic in the policy: %v", r)
	}
}
