package lint

import (
	"cmp"
	"slices"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/podfate/podfate/engine/internal/bundle"
	"github.com/podfate/podfate/engine/internal/contract"
)

// Keys refuses the keys that are written out in the head of a custom rule, and would fail each verdict in which it fires.
// Known is the policy's Description.Keys.
func (l *Linter) Keys(known map[string][]string) error {
	for _, file := range bundle.Modules(l.Bundles...) {
		if bundle.PackagePath(file.Parsed)[0] != contract.Custom {
			continue
		}
		for _, rule := range file.Parsed.Rules {
			if err := checkKeys(rule, known); err != nil {
				return err
			}
		}
	}
	return nil
}

func checkKeys(rule *ast.Rule, known map[string][]string) error {
	id, kind := bundle.PackageName(rule.Module), rule.Head.Ref().String()
	if !slices.Contains(contract.RuleKinds, kind) {
		return nil
	}
	for _, object := range objectsIn(cmp.Or(rule.Head.Key, rule.Head.Value), rule.Body, kind != contract.Ignore) {
		computed := false
		for _, key := range object.Keys() {
			name, written := key.Value.(ast.String)
			if computed = computed || !written; written && known[kind] != nil && !slices.Contains(known[kind], string(name)) {
				return errorAt(key.Location, "%s: a finding has the unknown key %v", id, key)
			}
		}
		// Other keys in an ignore do no harm.
		if kind == contract.Ignore && !computed && bundle.At(object, contract.IgnoredKey) == nil {
			return errorAt(rule.Location, "%s: ignore holds %v, not an object with a container", id, object)
		}
	}
	return nil
}

// objectsIn returns the objects that are written out in a term, or in what the body assigns to it. With parts, those
// that object.union joins count too.
func objectsIn(term *ast.Term, body ast.Body, parts bool) (objects []ast.Object) {
	add := func(inner *ast.Term) { objects = append(objects, objectsIn(inner, body, parts)...) }
	switch v := term.Value.(type) {
	case ast.Object:
		return []ast.Object{v}
	case *ast.Array:
		v.Foreach(add)
	case ast.Set:
		v.Foreach(add)
	case *ast.ArrayComprehension:
		return objectsIn(v.Term, v.Body, parts)
	case *ast.SetComprehension:
		return objectsIn(v.Term, v.Body, parts)
	case ast.Call:
		if name := v[0].String(); parts && (name == ast.ObjectUnion.Name || name == ast.ObjectUnionN.Name) {
			add(ast.ArrayTerm(v[1:]...))
		}
	case ast.Var:
		for i, expr := range body {
			if expr.IsAssignment() && expr.Operand(0).Equal(term) {
				return objectsIn(expr.Operand(1), body[:i], parts)
			}
		}
	}
	return objects
}
