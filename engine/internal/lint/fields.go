package lint

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/podfate/podfate/engine/internal/contract"
	"github.com/podfate/podfate/engine/internal/eval"
	"github.com/podfate/podfate/engine/internal/eval/plan"
)

// A Planner plans documents together, as eval.Reference does.
type Planner func(refs ...ast.Ref) (eval.Plan, error)

var otherEntries = map[string]ast.Ref{contract.GroupFindings: contract.Group.Ref(), contract.Next: contract.NextAttempt.Ref()}

// Fields checks the lookups of the verdict's plan, and of the others that a custom rule is in. Where there is no
// whole plan, it checks what it can, and warns of the rest: such a policy may be right, and so must load.
func (l *Linter) Fields(compiler *ast.Compiler, planner Planner, verdict eval.Plan, planErr error) error {
	custom := map[string]ast.Ref{}
	entries := map[string]ast.Ref{contract.Findings: contract.Verdict.Ref()}
	for _, rule := range compiler.GetRulesWithPrefix(contract.Ref(contract.Custom)) {
		if ref := rule.Ref().StringPrefix(); len(rule.Head.Args) == 0 {
			custom[ref.String()] = ref
			if kind := rule.Head.Ref().String(); otherEntries[kind] != nil {
				entries[kind] = otherEntries[kind]
			}
		}
	}
	if planErr == nil && len(entries) > 1 {
		verdict, planErr = planner(slices.SortedFunc(maps.Values(entries), ast.RefCompare)...)
	}
	lookups := verdict.Lookups
	if planErr != nil {
		unchecked := "the policy"
		if !errors.Is(planErr, plan.ErrIllegible) {
			lookups, unchecked = lookupsByRule(planner, custom)
		}
		l.warn("a misspelt field may go unnoticed in %s, and make verdicts wrong: %v", unchecked, planErr)
	}
	return Lookups(lookups)
}

// lookupsByRule returns the lookups of those rules that OPA can plan, and names the others.
func lookupsByRule(planner Planner, rules map[string]ast.Ref) (lookups []plan.Lookup, unchecked string) {
	var sound []ast.Ref
	var others []string
	for _, name := range slices.Sorted(maps.Keys(rules)) {
		if _, err := planner(rules[name]); err != nil {
			others = append(others, name)
		} else {
			sound = append(sound, rules[name])
		}
	}
	// They are read together, since a function may look into what only one of its callers passes.
	planned, err := planner(sound...)
	if err != nil || len(others) == 0 {
		return planned.Lookups, "the policy"
	}
	return planned.Lookups, strings.Join(others, ", ")
}

// Lookups finds the misspelt fields that OPA's type checker loses sight of: in functions, in
// object.get, and behind data.podfate.containers.
func Lookups(lookups []plan.Lookup) error {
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
