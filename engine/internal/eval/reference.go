package policy

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"sync"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/storage"
	"github.com/open-policy-agent/opa/v1/topdown"

	"github.com/podfate/podfate/engine/internal/convert"
	"github.com/podfate/podfate/engine/internal/input"
)

const resultVar = ast.Var("result")

func queryFor(ref ast.Ref) ast.Body {
	return ast.NewBody(ast.Equality.Expr(ast.NewTerm(resultVar), ast.NewTerm(ref)))
}

// tracing keeps apart the traces of concurrent evaluations, across reloads too.
var tracing sync.Mutex

// reference is OPA's own evaluator, on the whole input.
type reference struct {
	compiler *ast.Compiler
	store    storage.Store
	modules  sync.RWMutex // the planner must have them to itself
}

// eval returns the document at ref, or nil if it is undefined. Doc and trace may be nil.
func (r *reference) eval(ctx context.Context, ref ast.Ref, doc *input.Document, trace io.Writer) (*ast.Term, error) {
	return r.run(ctx, queryFor(ref), doc, trace)
}

// run is like eval, for a query that binds resultVar.
func (r *reference) run(ctx context.Context, body ast.Body, doc *input.Document, trace io.Writer) (*ast.Term, error) {
	r.modules.RLock()
	defer r.modules.RUnlock()

	txn, err := r.store.NewTransaction(ctx)
	if err != nil {
		return nil, err
	}
	defer r.store.Abort(ctx, txn)

	cancel := topdown.NewCancel()
	defer context.AfterFunc(ctx, cancel.Cancel)()

	query := topdown.NewQuery(body).
		WithCompiler(r.compiler).
		WithStore(r.store).
		WithTransaction(txn).
		WithCancel(cancel)
	if doc != nil {
		whole, err := convert.Whole(doc)
		if err != nil {
			return nil, fmt.Errorf("converting the input: %w", err)
		}
		query = query.WithInput(whole)
	}
	if trace != nil {
		tracer := topdown.NewBufferTracer()
		query = query.WithQueryTracer(tracer)
		defer writeTrace(trace, tracer)
	}
	results, err := query.Run(ctx)
	if err != nil || len(results) == 0 {
		return nil, err
	}
	return results[0][resultVar], nil
}

func writeTrace(w io.Writer, tracer *topdown.BufferTracer) {
	var text bytes.Buffer
	topdown.PrettyTraceWithLocation(&text, *tracer)

	tracing.Lock()
	defer tracing.Unlock()
	_, _ = w.Write(text.Bytes()) // a lost trace must not cost the verdict
}
