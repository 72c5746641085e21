package policy

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/storage"
	"github.com/open-policy-agent/opa/v1/storage/inmem"

	"github.com/podfate/podfate/engine/internal/plan"
	"github.com/podfate/podfate/engine/internal/source"
)

// sandbox returns OPA's capabilities without the network, the clock and randomness.
func sandbox() *ast.Capabilities {
	capabilities := ast.CapabilitiesForThisVersion()
	capabilities.Builtins = slices.DeleteFunc(slices.Clone(capabilities.Builtins), forbidden)
	capabilities.AllowNet = []string{} // nil would allow every host
	return capabilities
}

func forbidden(builtin *ast.Builtin) bool {
	// Verifying a certificate reads the clock, though OPA does not mark it so.
	return builtin.Nondeterministic || strings.HasPrefix(builtin.Name, "crypto.x509.parse_and_verify_certificates")
}

// Store returns the assembly's data as a store that OPA can evaluate against.
func (a *Assembly) Store() storage.Store {
	store := inmem.NewFromObjectWithOpts(a.Data, inmem.OptRoundTripOnWrite(false), inmem.OptReturnASTValuesOnRead(true))
	root, _ := storage.ReadOne(context.Background(), store, storage.Path{}) // the root is always there
	if data, ok := root.(ast.Value); ok {
		plan.Settle(data)
	}
	return store
}

func (a *Assembly) compile(ctx context.Context, store storage.Store) (*ast.Compiler, error) {
	txn, err := store.NewTransaction(ctx)
	if err != nil {
		return nil, err
	}
	defer store.Abort(ctx, txn)

	newCompiler := func() *ast.Compiler {
		return ast.NewCompiler().WithCapabilities(a.capabilities).WithPathConflictsCheck(storage.NonEmpty(ctx, store, txn))
	}
	compiler, err := a.compileChecked(newCompiler, nil)
	if err != nil {
		return nil, err
	}
	if compiler.Failed() {
		if compiler, err = a.compileDespiteOmissions(newCompiler, compiler.Errors); err != nil {
			return nil, err
		}
	}
	if err := a.checkUndefined(compiler); err != nil {
		return nil, err
	}
	return compiler, checkKeys(ctx, &reference{compiler: compiler, store: store})
}

// compileChecked compiles against the input's schema, without the expressions at the muted places.
func (a *Assembly) compileChecked(newCompiler func() *ast.Compiler, muted []*ast.Location) (*ast.Compiler, error) {
	compiler := newCompiler().WithSkipStages(ast.StageBuildRequiredCapabilities, ast.StageCheckRecursion)
	if a.vetted {
		compiler = compiler.WithSkipStages(ast.StageCheckTypes, ast.StageCheckUndefinedFuncs,
			ast.StageCheckSafetyRuleHeads, ast.StageCheckUnsafeBuiltins, ast.StageCheckDeprecatedBuiltins)
	} else {
		schemas, err := schemaSet()
		if err != nil {
			return nil, err
		}
		compiler = compiler.WithSchemas(schemas).WithStageAfterID(ast.StageSetGraph, acyclic).SetErrorLimit(0)
	}
	if muted != nil {
		compiler = compiler.WithStageAfterID(ast.StageRewriteDynamicTerms, mute(muted))
	}
	if compiler.Compile(a.modules(false)); slices.Contains(compiler.Errors, errCycle) {
		worded := newCompiler()
		if worded.Compile(a.modules(false)); worded.Failed() {
			compiler = worded
		}
	}
	return compiler, nil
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

func compileError(errs ast.Errors) error {
	for _, e := range errs {
		name, _ := strings.CutPrefix(e.Message, "undefined function ")
		if builtin, ok := ast.BuiltinMap[name]; ok && forbidden(builtin) {
			e.Message = fmt.Sprintf("%s is not allowed: a policy has no network, clock or randomness, and reads the time from input.now", name)
		}
	}
	return source.OneLine(errs)
}
