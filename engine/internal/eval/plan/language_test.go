package plan_test

import (
	"context"
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/storage/inmem"
	"github.com/open-policy-agent/opa/v1/test/cases"
	"github.com/open-policy-agent/opa/v1/topdown"

	"github.com/podfate/podfate/engine/internal/eval/plan"
)

// TestLanguageCases runs OPA's own cases from the module cache. Each must give the result of OPA's
// evaluator, on an input cut to what it reads, or else fall back.
func TestLanguageCases(t *testing.T) {
	dir, err := exec.CommandContext(t.Context(), "go", "list", "-m", "-f", "{{.Dir}}", "github.com/open-policy-agent/opa").Output()
	if err != nil {
		t.Fatal(err)
	}
	set, err := cases.Load(filepath.Join(strings.TrimSpace(string(dir)), "v1", "test", "cases", "testdata", "v1"))
	if err != nil {
		t.Fatal(err)
	}
	fast := 0
	for _, c := range set.Cases {
		got, want, ran := runBoth(t.Context(), c)
		if ran {
			fast++
		}
		if ran && got != want {
			t.Errorf("%s\n got %.300s\nwant %.300s", c.Note, got, want)
		}
	}
	t.Logf("%d of %d cases ran on the fast path", fast, len(set.Cases))
	// docs/performance.md gives this share.
	if fast*100 < len(set.Cases)*90 {
		t.Errorf("only %d of %d cases ran on the fast path", fast, len(set.Cases))
	}
}

func runBoth(ctx context.Context, c cases.TestCase) (got, want string, ran bool) {
	capabilities := ast.CapabilitiesForThisVersion(ast.CapabilitiesExperimentalKeywords(c.ExperimentalKeywords))
	options := ast.ParserOptions{Capabilities: capabilities}
	modules := map[string]string{}
	for i, module := range c.Modules {
		modules[fmt.Sprintf("test-%d.rego", i)] = module
	}
	compiler, err := ast.CompileModulesWithOpt(modules, ast.CompileOpts{ParserOptions: options})
	if err != nil {
		return "", "", false
	}
	query, err := ast.ParseBodyWithOpts(c.Query, options)
	if err != nil {
		return "", "", false
	}
	data := map[string]any{}
	if c.Data != nil {
		data = *c.Data
	}
	planned, err := plan.New(ctx, compiler, query.Copy())
	if err != nil {
		return "", "", false
	}
	program, err := planned.Compile(ast.NewTerm(ast.MustInterfaceToValue(data)), capabilities)
	if err != nil {
		return "", "", false
	}
	paths, _, err := planned.Reads()
	if err != nil {
		return err.Error(), "a plan that can be read", true
	}
	results, err := program.Eval(ctx, cut(inputOf(c), paths))
	if err != nil {
		return "", "", false
	}
	return spell(results), reference(ctx, compiler, query, data, inputOf(c)), true
}

func inputOf(c cases.TestCase) *ast.Term {
	switch {
	case c.InputTerm != nil:
		return ast.MustParseTerm(*c.InputTerm)
	case c.Input != nil:
		return ast.NewTerm(ast.MustInterfaceToValue(*c.Input))
	}
	return nil
}

func reference(ctx context.Context, compiler *ast.Compiler, query ast.Body, data map[string]any, input *ast.Term) string {
	queryCompiler := compiler.QueryCompiler()
	compiled, err := queryCompiler.Compile(query)
	if err != nil {
		return err.Error()
	}
	store := inmem.NewFromObjectWithOpts(data, inmem.OptReturnASTValuesOnRead(true))
	txn, err := store.NewTransaction(ctx)
	if err != nil {
		return err.Error()
	}
	defer store.Abort(ctx, txn)
	bindings, err := topdown.NewQuery(compiled).WithCompiler(compiler).WithStore(store).WithTransaction(txn).WithInput(input).Run(ctx)
	if err != nil {
		return err.Error()
	}
	var results []*ast.Term
	for _, binding := range bindings {
		result := ast.NewObject()
		for name, value := range binding {
			if original, ok := queryCompiler.RewrittenVars()[name]; ok {
				name = original
			}
			if !name.IsGenerated() && !name.IsWildcard() {
				result.Insert(ast.StringTerm(string(name)), value)
			}
		}
		results = append(results, ast.NewTerm(result))
	}
	return spell(results)
}

func spell(results []*ast.Term) string {
	return ast.NewSet(results...).String()
}

// cut removes from the objects in a term the members that no path reaches.
func cut(term *ast.Term, paths ...*plan.Paths) *ast.Term {
	if term == nil || slices.ContainsFunc(paths, func(p *plan.Paths) bool { return p.Whole }) {
		return term
	}
	under := func(key *ast.Term) (inner []*plan.Paths) {
		name, _ := key.Value.(ast.String)
		for _, p := range paths {
			inner = append(inner, p.Each, p.Keys[string(name)])
		}
		return slices.DeleteFunc(inner, func(p *plan.Paths) bool { return p == nil })
	}
	switch v := term.Value.(type) {
	case ast.Object:
		kept := ast.NewObject()
		v.Foreach(func(key, value *ast.Term) {
			if inner := under(key); len(inner) > 0 {
				kept.Insert(key, cut(value, inner...))
			}
		})
		return ast.NewTerm(kept)
	case *ast.Array:
		var kept []*ast.Term
		if inner := under(ast.NullTerm()); len(inner) > 0 {
			v.Foreach(func(item *ast.Term) { kept = append(kept, cut(item, inner...)) })
		}
		return ast.ArrayTerm(kept...)
	}
	return term
}
