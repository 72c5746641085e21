package lint

import (
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/types"
)

// bindsNothing reports whether the expression with this error gives no variable its type.
func bindsNothing(e *ast.Error) bool {
	if call, ok := e.Details.(*ast.ArgErrDetail); ok {
		return !slices.ContainsFunc(call.Have, types.Nil)
	}
	sides, ok := e.Details.(*ast.UnificationErrDetail)
	return ok && !types.Nil(sides.Left) && !types.Nil(sides.Right)
}

func mute(places []*ast.Location) ast.CompilerStageDefinition {
	return ast.CompilerStageDefinition{Name: "MuteOmissions", Stage: func(c *ast.Compiler) *ast.Error {
		for _, module := range c.Modules {
			ast.WalkExprs(module, func(expr *ast.Expr) bool {
				if !expr.Generated && slices.Contains(places, expr.Location) {
					expr.Terms = ast.BooleanTerm(true)
				}
				return false
			})
		}
		return nil
	}}
}

// onlyOmitsFields reports whether a type error comes of nothing but OPA taking every field of a
// schema for required, as in `status.lastState == {}`. In the input, any field may be absent.
func onlyOmitsFields(e *ast.Error) bool {
	var c comparison
	switch detail := e.Details.(type) {
	case *ast.UnificationErrDetail:
		return c.fits(detail.Left, detail.Right) && c.omits
	case *ast.ArgErrDetail:
		for i, have := range detail.Have {
			if !c.fits(have, detail.Want.Arg(i)) {
				return false
			}
		}
		return c.omits && strings.HasSuffix(e.Message, "invalid argument(s)")
	}
	return false
}

// A comparison notes whether two types fit only because one omits fields of the other.
type comparison struct{ omits bool }

// fits reports whether one value can have both types. A nil type is one that is not known.
func (c *comparison) fits(a, b types.Type) bool {
	if named, ok := b.(*types.NamedType); ok {
		b = named.Type
	}
	if a == nil || b == nil {
		return true
	}
	if _, isAny := b.(types.Any); isAny {
		a, b = b, a
	}
	switch a := a.(type) {
	case types.Any:
		return len(a) == 0 || slices.ContainsFunc(a, func(one types.Type) bool { return c.fits(one, b) })
	case *types.Object:
		b, ok := b.(*types.Object)
		return ok && (c.within(a, b) || c.within(b, a))
	case *types.Array:
		b, ok := b.(*types.Array)
		return ok && c.fits(types.Values(a), types.Values(b))
	case *types.Set:
		b, ok := b.(*types.Set)
		return ok && c.fits(a.Of(), b.Of())
	}
	return types.Compare(a, b) == 0
}

func (c *comparison) within(part, whole *types.Object) bool {
	for _, field := range part.StaticProperties() {
		if other := whole.Select(field.Key); other == nil || !c.fits(field.Value, other) {
			return false
		}
	}
	c.omits = c.omits || len(part.StaticProperties()) < len(whole.StaticProperties())
	return true
}
