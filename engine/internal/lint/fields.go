package policy

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/podfate/podfate/engine/internal/plan"
)

// checkFields checks the lookups of the verdict's plan. If planErr says that there is no whole plan,
// it checks what it can, and warns of the rest: such a policy may be right, and so must load.
func (p *Policy) checkFields(ctx context.Context, compiler *ast.Compiler, lookups []plan.Lookup, planErr error) error {
	if planErr != nil {
		unchecked := "the policy"
		if !errors.Is(planErr, plan.ErrIllegible) {
			lookups, unchecked = lookupsByRule(ctx, compiler)
		}
		p.Warnings = append(p.Warnings, fmt.Sprintf("a misspelt field may go unnoticed in %s, and make verdicts wrong: %v", unchecked, planErr))
	}
	return checkLookups(lookups)
}

// lookupsByRule returns the lookups of those custom rules that OPA can plan, and names the others.
func lookupsByRule(ctx context.Context, compiler *ast.Compiler) (lookups []plan.Lookup, unchecked string) {
	custom := map[string]ast.Ref{}
	for _, rule := range compiler.GetRulesWithPrefix(ast.MustParseRef("data.custom")) {
		if ref := rule.Ref().StringPrefix(); len(rule.Head.Args) == 0 {
			custom[ref.String()] = ref
		}
	}
	var sound []*ast.Term
	var others []string
	for _, name := range slices.Sorted(maps.Keys(custom)) {
		if _, err := plan.New(ctx, compiler, queryFor(custom[name])); err != nil {
			others = append(others, name)
		} else {
			sound = append(sound, ast.ArrayComprehensionTerm(ast.NewTerm(resultVar), queryFor(custom[name])))
		}
	}
	// They are read together, since a function may look into what only one of its callers passes.
	planned, err := plan.New(ctx, compiler, ast.NewBody(ast.Equality.Expr(ast.VarTerm("results"), ast.ArrayTerm(sound...))))
	if err == nil {
		_, lookups, err = planned.Reads()
	}
	if err != nil || len(others) == 0 {
		return lookups, "the policy"
	}
	return lookups, strings.Join(others, ", ")
}

// checkLookups finds the misspelt fields that OPA's type checker loses sight of: in functions, in
// object.get, and behind data.podfate.containers.
func checkLookups(lookups []plan.Lookup) error {
	for _, l := range lookups {
		var known []string
		possible := slices.ContainsFunc(l.In, func(path []string) bool {
			names, closed := inputSchema().Members(path)
			known = append(known, names...)
			return !closed || slices.Contains(names, l.Key)
		})
		if !possible {
			slices.Sort(known)
			return fmt.Errorf("%s:%d: undefined ref: input.%s (%q is none of %v)",
				l.File, l.Row, strings.Join(append(l.In[0], l.Key), "."), l.Key, slices.Compact(known))
		}
	}
	return nil
}
