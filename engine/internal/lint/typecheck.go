package lint

import (
	"reflect"
	"slices"
	"sync"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/util"

	"github.com/podfate/podfate/engine/internal/input"
)

var inputSchema = sync.OnceValue(func() *Schema { return SchemaOf(reflect.TypeFor[input.Document]()) })

// Compile compiles against the input's schema. If that shows no fault but omitted fields, it compiles as stock OPA does.
// Its errors are OPA's.
func Compile(newCompiler func() *ast.Compiler, modules map[string]*ast.Module) (*ast.Compiler, error) {
	var schema any = inputSchema()
	if err := util.RoundTrip(&schema); err != nil {
		return nil, err
	}
	schemas := ast.NewSchemaSet()
	schemas.Put(ast.SchemaRootRef, schema)
	// OPA forgets the type of a rule that has an error, so what lies behind such a rule is checked again with the comparison muted.
	var muted []*ast.Location
	for {
		checked := newCompiler().WithSkipStages(ast.StageBuildRequiredCapabilities, ast.StageCheckRecursion).SetErrorLimit(0).
			WithSchemas(schemas).WithStageAfterID(ast.StageSetGraph, acyclic)
		if muted != nil {
			checked = checked.WithStageAfterID(ast.StageRewriteDynamicTerms, mute(muted))
		}
		if checked.Compile(modules); !checked.Failed() && muted == nil {
			return checked, nil
		} else if slices.Contains(checked.Errors, errCycle) {
			break
		}
		if faults := slices.DeleteFunc(slices.Clone(checked.Errors), onlyOmitsFields); len(faults) > 0 {
			return nil, faults[:min(len(faults), ast.CompileErrorLimitDefault)]
		}
		before := len(muted)
		for _, e := range checked.Errors {
			if bindsNothing(e) && !slices.Contains(muted, e.Location) {
				muted = append(muted, e.Location)
			}
		}
		if len(muted) == before {
			break
		}
	}
	stock := newCompiler()
	if stock.Compile(modules); stock.Failed() {
		return nil, stock.Errors
	}
	return stock, nil
}

var errCycle = ast.NewError(ast.RecursionErr, nil, "a rule is recursive")

// acyclic finds recursion with one sort. OPA's own stage searches from every rule, and takes a tenth
// of the time to load, so it runs only to word the error.
var acyclic = ast.CompilerStageDefinition{Name: "CheckAcyclic", Stage: func(c *ast.Compiler) *ast.Error {
	if _, ok := c.Graph.Sort(); !ok {
		return errCycle
	}
	return nil
}}
