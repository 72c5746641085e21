package policy

import (
	"cmp"
	"context"
	_ "embed"
	"errors"
	"slices"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/podfate/podfate/engine/internal/bundle"
	"github.com/podfate/podfate/engine/internal/contract"
	"github.com/podfate/podfate/engine/internal/eval"
	"github.com/podfate/podfate/engine/internal/lint"
)

//go:embed stubs.rego
var stubs []byte

const hooksFile = "podfate/extend/hooks.rego"

var errNotLinkable = errors.New("a rule reaches into the built-in policy")

// link checks what is added to the prebuilt policy, compiles only that, and returns the plans of the two together.
func (p *Policy) link(ctx context.Context, added *Assembly, builtin *bundle.Source) (func(contract.Entry) (eval.Plan, error), error) {
	prebuilt := eval.Prebuilt{Functions: prebuiltPlan, Paths: prebuiltPaths}
	if len(added.Bundles) == 1 && added.Bundles[0].Source == builtin {
		return prebuilt.Plan, nil
	}
	a := withStubs(added, builtin)
	linter := &lint.Linter{Bundles: a.Bundles, Data: a.Data}
	defer func() { p.Warnings = linter.Warnings }()
	if err := linter.Layout(); err != nil || len(added.rego()) == 0 {
		return prebuilt.Plan, err
	}
	compiler, err := a.compile(ctx, false)
	if err != nil {
		return nil, err
	}
	for b, file := range bundle.Modules(added.Bundles...) {
		if !keepsToPublicNames(compiler.Modules[added.moduleName(b, file)]) {
			return nil, errNotLinkable
		}
	}
	reference := eval.NewReference(compiler, a.Data, nil)
	planner := func(refs ...ast.Ref) (eval.Plan, error) { return reference.Plan(ctx, refs...) }
	custom, err := planner(contract.Verdict.Ref(), contract.Group.Ref(), contract.NextAttempt.Ref())
	if err := cmp.Or(err, linter.Undefined(compiler, p.About.Keys), linter.Keys(p.About.Keys), lint.Lookups(custom.Lookups)); err != nil {
		return nil, err
	}
	return prebuilt.Linked(custom, a.Data, sandbox())
}

// withStubs returns a copy whose base has the stubs and the hooks.
func withStubs(added *Assembly, builtin *bundle.Source) *Assembly {
	a, base := *added, *added.Bundles[0]
	base.Modules = slices.Clone(base.Modules)
	for name, text := range map[string][]byte{"stubs.rego": stubs, hooksFile: builtin.File(hooksFile)} {
		base.Modules = append(base.Modules, bundle.Module{Path: "built-in/" + name, Parsed: ast.MustParseModule(string(text))})
	}
	a.Bundles = slices.Concat([]*bundle.Bundle{&base}, added.Bundles[1:])
	return &a
}

// keepsToPublicNames reports whether a compiled module neither defines nor reads anything that the stubs do not stand for.
func keepsToPublicNames(module *ast.Module) bool {
	keeps := !slices.Contains(contract.ReadByBase, bundle.PackagePath(module)[0])
	for _, rule := range module.Rules {
		ast.WalkRefs(rule, func(ref ast.Ref) bool {
			if ref.HasPrefix(ast.DefaultRootRef) {
				names := bundle.Path(ref.StringPrefix())
				keeps = keeps && len(names) > 0 && (names[0] != contract.Base || len(names) > 1 && slices.Contains(contract.PublicNames, names[1]))
			}
			return !keeps
		})
	}
	return keeps
}
