package lint

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/types"

	"github.com/podfate/podfate/engine/internal/bundle"
	"github.com/podfate/podfate/engine/internal/contract"
)

// patternOperands says which operand of a built-in is a regular expression.
var patternOperands = map[string]int{
	"regex.match": 0, "regex.split": 0, "regex.find_n": 0, "regex.find_all_string_submatch_n": 0, "regex.replace": 1,
}

// Undefined finds what Rego takes for undefined in a user's rule. Under a `not`, that would let a
// failed pod succeed. Known is the policy's Description.Keys.
func (l *Linter) Undefined(compiler *ast.Compiler, known map[string][]string) error {
	var first error
	note := func(at *ast.Location, err error) {
		if err != nil && first == nil {
			first = errorAt(at, "%v", err)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(compiler.Modules)) {
		module := compiler.Modules[name]
		if bundle.PackagePath(module)[0] == contract.Base {
			continue
		}
		for _, rule := range module.Rules {
			note(rule.Location, checkShape(compiler, rule))
			ast.WalkExprs(rule, func(expr *ast.Expr) bool {
				note(expr.Location, checkPattern(expr))
				return false
			})
			ast.WalkTerms(rule, func(term *ast.Term) bool {
				if ref, ok := term.Value.(ast.Ref); ok && ref.HasPrefix(ast.DefaultRootRef) {
					at := cmp.Or(term.Location, rule.Location)
					note(at, l.checkDefined(compiler, ref.StringPrefix(), known, at))
				}
				return false
			})
		}
	}
	return first
}

// checkShape refuses a findings or an ignore that can never be a set of objects.
func checkShape(compiler *ast.Compiler, rule *ast.Rule) error {
	name := rule.Head.Ref()[0].String()
	if bundle.PackagePath(rule.Module)[0] != contract.Custom || !slices.Contains(contract.RuleKinds, name) {
		return nil
	}
	var items types.Type
	switch t := compiler.TypeEnv.GetByRef(rule.Module.Package.Path.Append(ast.StringTerm(name))).(type) {
	case *types.Set, *types.Array:
		items = types.Values(t)
	case *types.Object, types.Boolean, types.String, types.Number:
		return fmt.Errorf("%s must be a set, as in `%s contains {...}`", name, name)
	}
	switch items.(type) {
	case *types.Set, *types.Array, types.Boolean, types.String, types.Number:
		return fmt.Errorf("%s must hold objects, not %s", name, types.Sprint(items))
	}
	return nil
}

func checkPattern(expr *ast.Expr) error {
	if !expr.IsCall() {
		return nil
	}
	if i, ok := patternOperands[expr.Operator().String()]; ok {
		if pattern, constant := expr.Operand(i).Value.(ast.String); constant {
			_, err := regexp.Compile(string(pattern))
			return err
		}
	}
	return nil
}

// checkDefined only warns outside podfate, where data may be optional.
func (l *Linter) checkDefined(compiler *ast.Compiler, ref ast.Ref, known map[string][]string, at *ast.Location) error {
	names := bundle.Path(ref)
	if len(names) > 2 && names[0] == contract.Base && known[names[1]] != nil && !slices.Contains(known[names[1]], names[2]) {
		return fmt.Errorf("undefined ref: %v (%q is none of %v)", ref, names[2], known[names[1]])
	}
	if len(names) == 0 || names[0] == contract.Settings || bundle.At(l.Data, names...) != nil ||
		len(compiler.GetRulesDynamicWithOpts(ref, ast.RulesOptions{})) > 0 {
		return nil
	}
	if names[0] == contract.Base {
		return fmt.Errorf("undefined ref: %v", ref)
	}
	if warning := fmt.Sprintf("%s:%d: nothing defines %v", at.File, at.Row, ref); !slices.Contains(l.Warnings, warning) {
		l.Warnings = append(l.Warnings, warning)
	}
	return nil
}
