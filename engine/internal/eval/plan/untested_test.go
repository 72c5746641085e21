package plan

import (
	"errors"
	"testing"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/ir"
	"github.com/open-policy-agent/opa/v1/version"
)

func replace[T any](t *testing.T, variable *T, value T) {
	t.Helper()
	old := *variable
	*variable = value
	t.Cleanup(func() { *variable = old })
}

func planInput(t *testing.T) (*Plan, error) {
	t.Helper()
	return New(t.Context(), ast.MustCompileModules(nil), ast.MustParseBody("x = input.a"))
}

func TestALaterOPAIsReadButNotRun(t *testing.T) {
	replace(t, &version.Version, "1.220.0")
	p, err := planInput(t)
	if err != nil {
		t.Fatal(err)
	}
	if _, lookups, err := p.Reads(); err != nil || len(lookups) != 1 {
		t.Errorf("got %v and %v, want one lookup", lookups, err)
	}
	if _, err := p.Compile(ast.ObjectTerm(), nil); err == nil {
		t.Error("the plan was compiled")
	}
}

func TestAMisreadProbeIsAnError(t *testing.T) {
	replace(t, &version.Version, "1.220.0")
	replace(t, &probeLookups, append([]string{"hidden"}, probeLookups...))
	if _, err := planInput(t); !errors.Is(err, ErrIllegible) {
		t.Errorf("got %v", err)
	}
}

func TestAnUnknownStatementIsAnError(t *testing.T) {
	type novel struct{ ir.NopStmt }
	p, err := planInput(t)
	if err != nil {
		t.Fatal(err)
	}
	block := p.query().Blocks[0]
	block.Stmts = append(block.Stmts, &novel{})
	if paths, _, err := p.Reads(); !errors.Is(err, ErrIllegible) || !paths.Whole {
		t.Errorf("got %v, and the whole input is read: %t", err, paths.Whole)
	}
}
