package policy

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/types"

	"github.com/podfate/podfate/engine/internal/convert"
)

var (
	diagnosisFields = []string{"advice", "avoidNode", "cause", "code", "container", "exitCode", "message", "origin", "outcome", "recoverable", "rule"}
	// patternOperands says which operand of a built-in is a regular expression.
	patternOperands = map[string]int{
		"regex.match": 0, "regex.split": 0, "regex.find_n": 0, "regex.find_all_string_submatch_n": 0, "regex.replace": 1,
	}
)

// checkUndefined finds what Rego takes for undefined in a user's rule. Under a `not`, that would let a
// failed pod succeed.
func (a *Assembly) checkUndefined(compiler *ast.Compiler) error {
	var first error
	note := func(at *ast.Location, err error) {
		if err != nil && first == nil {
			first = fmt.Errorf("%s:%d: %w", at.File, at.Row, err)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(compiler.Modules)) {
		module := compiler.Modules[name]
		if module.Package.Path.HasPrefix(podfateRef) {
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
					note(at, a.checkDefined(compiler, ref.StringPrefix(), at))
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
	if PackagePath(rule.Module)[0] != "custom" || name != "findings" && name != "ignore" && name != "group_findings" {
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
func (a *Assembly) checkDefined(compiler *ast.Compiler, ref ast.Ref, at *ast.Location) error {
	if n := len(diagnosisRef); len(ref) > n && (ref.HasPrefix(diagnosisRef) || ref.HasPrefix(logDiagnosisRef)) {
		fields := diagnosisFields
		if ref.HasPrefix(logDiagnosisRef) {
			fields = append(slices.Clip(fields), "logLine")
		}
		if field, _ := ref[n].Value.(ast.String); !slices.Contains(fields, string(field)) {
			return fmt.Errorf("undefined ref: %v (%v is none of %v)", ref, field, fields)
		}
	}
	if len(ref) < 2 || ref[1].Equal(ast.StringTerm(settingsRoot)) || a.hasData(ref) ||
		len(compiler.GetRulesDynamicWithOpts(ref, ast.RulesOptions{})) > 0 {
		return nil
	}
	if ref.HasPrefix(podfateRef) {
		return errors.New("undefined ref: " + ref.String())
	}
	if warning := fmt.Sprintf("%s:%d: nothing defines %v", at.File, at.Row, ref); !slices.Contains(a.Warnings, warning) {
		a.Warnings = append(a.Warnings, warning)
	}
	return nil
}

func (a *Assembly) hasData(ref ast.Ref) bool {
	var data any = a.Data
	for _, term := range ref[1:] {
		key, _ := term.Value.(ast.String)
		var found bool
		if data, found = convert.Member(data, string(key)); !found {
			return false
		}
	}
	return true
}
