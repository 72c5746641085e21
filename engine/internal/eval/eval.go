// Package eval evaluates a compiled policy, on OPA's evaluator or on a faster one that gives the same answers.
//
// The fast evaluator's values are lazy, and OPA cannot read them. So none leaves this package and those beneath it:
// results are decoded into Go's values.
package eval

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/storage"
	"github.com/open-policy-agent/opa/v1/storage/inmem"
	"github.com/open-policy-agent/opa/v1/topdown"

	"github.com/podfate/podfate/engine/internal/contract"
	"github.com/podfate/podfate/engine/internal/eval/convert"
	"github.com/podfate/podfate/engine/internal/eval/plan"
	"github.com/podfate/podfate/engine/internal/input"
)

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

// tracing keeps apart the traces of concurrent evaluations, across reloads too.
var tracing sync.Mutex

// A Reference is OPA's own evaluator, on the whole input. It is safe for concurrent use.
type Reference struct {
	compiler *ast.Compiler
	store    storage.Store
	trace    io.Writer
	modules  sync.RWMutex // the planner must have them to itself
}

// NewReference returns an evaluator that writes its traces to trace, unless that is nil.
func NewReference(compiler *ast.Compiler, data ast.Object, trace io.Writer) *Reference {
	return &Reference{compiler: compiler, store: NewStore(data), trace: trace}
}

// NewStore returns data as a store that any number of evaluations can share.
func NewStore(data ast.Object) storage.Store {
	plan.Settle(data)
	return inmem.NewFromASTObject(data)
}

// Eval stores an entry's value in what into points to, as convert.Decode does. Doc may be nil.
func (r *Reference) Eval(ctx context.Context, entry contract.Entry, doc *input.Document, into any) error {
	result, err := r.run(ctx, entry, doc)
	if err != nil {
		return err
	}
	if err := convert.Decode(result, into); err != nil {
		return fmt.Errorf("%v is %w: %w", entry.Ref(), ErrMisshapen, err)
	}
	return nil
}

// run returns nil for an entry that is undefined.
func (r *Reference) run(ctx context.Context, entry contract.Entry, doc *input.Document) (*ast.Term, error) {
	r.modules.RLock()
	defer r.modules.RUnlock()

	txn, err := r.store.NewTransaction(ctx)
	if err != nil {
		return nil, err
	}
	defer r.store.Abort(ctx, txn)

	cancel := topdown.NewCancel()
	defer context.AfterFunc(ctx, cancel.Cancel)()

	query := topdown.NewQuery(queryFor(ast.NewTerm(entry.Ref()))).
		WithCompiler(r.compiler).
		WithStore(r.store).
		WithTransaction(txn).
		WithCancel(cancel)
	if doc != nil {
		whole, err := r.valueOf(doc)
		if err != nil {
			return nil, fmt.Errorf("converting the input: %w", err)
		}
		query = query.WithInput(ast.NewTerm(whole))
	}
	if r.trace != nil && doc != nil && entry != contract.Explanation { // the verdict's trace has said as much
		tracer := topdown.NewBufferTracer()
		query = query.WithQueryTracer(tracer)
		defer writeTrace(r.trace, tracer)
	}
	results, err := query.Run(ctx)
	if err != nil || len(results) == 0 {
		return nil, err
	}
	return results[0][resultVar], nil
}

// valueOf masks the input of a traced evaluation, since a trace shows whatever a rule reads or makes of that.
func (r *Reference) valueOf(doc *input.Document) (ast.Value, error) {
	if r.trace == nil {
		return convert.Whole(doc)
	}
	text, err := doc.MaskedJSON()
	if err != nil {
		return nil, err
	}
	return ast.ValueFromReader(strings.NewReader(text))
}

func writeTrace(w io.Writer, tracer *topdown.BufferTracer) {
	var text bytes.Buffer
	topdown.PrettyTraceWithLocation(&text, *tracer)

	tracing.Lock()
	defer tracing.Unlock()
	_, _ = w.Write(text.Bytes()) // a lost trace must not cost the verdict
}
