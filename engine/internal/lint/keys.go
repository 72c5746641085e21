package policy

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/podfate/podfate/engine/internal/convert"
	"github.com/podfate/podfate/engine/internal/literal"
)

// checkKeys refuses the keys, written out in findings and ignores, that would fail each verdict in
// which their rule fires. The base policy is asked about each, so it alone says which keys there are,
// whichever release it is from.
func checkKeys(ctx context.Context, base *reference) error {
	var own []*ast.Module
	for _, name := range slices.Sorted(maps.Keys(base.compiler.Modules)) {
		if module := base.compiler.Modules[name]; !module.Package.Path.HasPrefix(podfateRef) {
			own = append(own, module)
		}
	}
	tracer := literal.NewTracer(base.compiler, own)
	for _, module := range own {
		rule := module.Package.Path
		if !rule.HasPrefix(customRef) {
			continue
		}
		if err := checkFindings(ctx, base, rule, tracer.Objects(rule.Append(ast.StringTerm("findings")))); err != nil {
			return err
		}
		if err := checkIgnores(ctx, base, rule, tracer.Objects(rule.Append(ast.StringTerm("ignore")))); err != nil {
			return err
		}
	}
	return nil
}

func checkFindings(ctx context.Context, base *reference, rule ast.Ref, findings []literal.Object) error {
	asked := map[string]bool{}
	for _, finding := range findings {
		for _, key := range finding.Keys {
			if asked[key.Name] {
				continue
			}
			asked[key.Name] = true
			if err := tryEntry(ctx, base, rule, "findings", []literal.Key{key}, "unknown key"); err != nil {
				return err
			}
		}
	}
	return nil
}

// checkIgnores looks only for a missing container, since other keys in an ignore do no harm.
func checkIgnores(ctx context.Context, base *reference, rule ast.Ref, entries []literal.Object) error {
	for _, entry := range entries {
		if entry.Complete && len(entry.Keys) > 0 && !slices.ContainsFunc(entry.Keys, func(key literal.Key) bool { return key.Name == "container" }) {
			return tryEntry(ctx, base, rule, "ignore", entry.Keys, "with a container")
		}
	}
	return nil
}

// tryEntry shows the base policy a rule whose only entry has these keys, and returns the problem
// that has the given words, if there is one.
func tryEntry(ctx context.Context, base *reference, rule ast.Ref, kind string, keys []literal.Key, words string) error {
	entry := ast.NewObject()
	for _, key := range keys {
		entry.Insert(ast.StringTerm(key.Name), ast.StringTerm("..."))
	}
	document := ast.ObjectTerm(ast.Item(ast.StringTerm(kind), ast.SetTerm(ast.NewTerm(entry))))
	query := queryFor(customProblemsRef)
	query[0].With = []*ast.With{{Target: ast.NewTerm(customRef), Value: ast.ObjectTerm(ast.Item(rule[len(rule)-1], document))}}
	result, err := base.run(ctx, query, nil, nil)
	var problems []string
	if err != nil || convert.Decode(result, &problems) != nil {
		return ctx.Err() // a replacement policy need not answer this
	}
	for _, problem := range problems {
		if strings.Contains(problem, words) {
			return fmt.Errorf("%s:%d: %s", keys[0].At.File, keys[0].At.Row, problem)
		}
	}
	return nil
}
