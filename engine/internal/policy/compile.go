package policy

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/storage"
	"github.com/open-policy-agent/opa/v1/storage/inmem"

	"github.com/podfate/podfate/engine/internal/bundle"
	"github.com/podfate/podfate/engine/internal/lint"
)

// sandbox returns OPA's capabilities without the network, the clock and randomness.
var sandbox = sync.OnceValue(func() *ast.Capabilities {
	capabilities := ast.CapabilitiesForThisVersion()
	capabilities.Builtins = slices.DeleteFunc(slices.Clone(capabilities.Builtins), forbidden)
	capabilities.AllowNet = []string{} // nil would allow every host
	return capabilities
})

func forbidden(builtin *ast.Builtin) bool {
	// Verifying a certificate reads the clock, though OPA does not mark it so.
	return builtin.Nondeterministic || strings.HasPrefix(builtin.Name, "crypto.x509.parse_and_verify_certificates")
}

// NewCompiler returns one that allows only what a policy may use.
func NewCompiler() *ast.Compiler { return ast.NewCompiler().WithCapabilities(sandbox()) }

// compile leaves out the checks for modules that are known to have passed them.
func (a *Assembly) compile(ctx context.Context, vetted bool) (*ast.Compiler, error) {
	store := inmem.NewFromASTObject(a.Data)
	txn, err := store.NewTransaction(ctx)
	if err != nil {
		return nil, err
	}
	defer store.Abort(ctx, txn)

	newCompiler := func() *ast.Compiler {
		return NewCompiler().WithPathConflictsCheck(storage.NonEmpty(ctx, store, txn))
	}
	if !vetted {
		compiler, err := lint.Compile(newCompiler, a.Modules())
		return compiler, compileError(err)
	}
	compiler := newCompiler().WithSkipStages(ast.StageBuildRequiredCapabilities, ast.StageCheckRecursion, ast.StageCheckTypes,
		ast.StageCheckUndefinedFuncs, ast.StageCheckSafetyRuleHeads, ast.StageCheckUnsafeBuiltins, ast.StageCheckDeprecatedBuiltins)
	if compiler.Compile(a.Modules()); compiler.Failed() {
		return nil, compileError(compiler.Errors)
	}
	return compiler, nil
}

// vetted reports whether the Rego is, byte for byte, that of the embedded policy and no more. That
// passed every check before it was released, and repeating them would double the time to start.
func vetted(bundles []*bundle.Bundle, builtin *bundle.Source) bool {
	var files [][]byte
	for _, b := range bundles {
		files = append(files, b.Source.Rego()...)
	}
	return slices.EqualFunc(files, builtin.Rego(), bytes.Equal)
}

func compileError(err error) error {
	errs, _ := errors.AsType[ast.Errors](err)
	for _, e := range errs {
		name, _ := strings.CutPrefix(e.Message, "undefined function ")
		if builtin, ok := ast.BuiltinMap[name]; ok && forbidden(builtin) {
			e.Message = fmt.Sprintf("%s is not allowed: a policy has no network, clock or randomness, and reads the time from input.now", name)
		}
	}
	return bundle.OneLine(err)
}
