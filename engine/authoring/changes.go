package authoring

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/engine/internal/bundle"
	"github.com/podfate/podfate/engine/internal/contract"
	"github.com/podfate/podfate/engine/internal/policy"
)

// evidenceAt says which evidence a rule reads through each path.
var evidenceAt = map[string]engine.Evidence{
	"input.logs":       engine.EvidenceLogs,
	"input.events":     engine.EvidenceEvents,
	"input.history":    engine.EvidenceHistory,
	"input.node":       engine.EvidenceNode,
	"input.owners":     engine.EvidenceOwners,
	"input.job":        engine.EvidenceOwners,
	"input.errorFiles": engine.EvidenceErrorFiles,

	contract.Ref(contract.Base, contract.LogDiagnosis).String(): engine.EvidenceLogs,
}

// EvidenceOfChanges returns, for each kind of evidence, the sorted names of the rules and the data that read it and are
// new or changed in to. A rule is named by its package. A custom one reads whatever its libraries do, but no rule
// reads what the base policy reads on its behalf.
func EvidenceOfChanges(from, to *engine.Engine) (map[engine.Evidence][]string, error) {
	before, err := policy.Of(from).Assembly()
	after, failed := policy.Of(to).Assembly()
	if err = cmp.Or(err, failed); err != nil {
		return nil, fmt.Errorf("%w: %w", engine.ErrPolicy, err)
	}
	readers := map[engine.Evidence][]string{}
	for _, name := range bundle.Names(bundle.At(after.Data, contract.LogPatterns)) {
		old := bundle.At(before.Data, contract.LogPatterns, name)
		if old == nil || old.Compare(bundle.At(after.Data, contract.LogPatterns, name)) != 0 {
			readers[engine.EvidenceLogs] = append(readers[engine.EvidenceLogs], contract.LogPatterns+"."+name)
		}
	}
	compiler := policy.NewCompiler().WithOnlyStagesUpTo(ast.StageSetRuleTree) // far enough to resolve imports
	if compiler.Compile(after.Modules()); compiler.Failed() {
		return nil, fmt.Errorf("%w: %w", engine.ErrPolicy, compiler.Errors)
	}
	old, current := textsOf(before), textsOf(after)
	for name := range current {
		evidence, packages := readBy(compiler, name)
		if slices.ContainsFunc(packages, func(p string) bool { return old[p] != current[p] }) {
			for kind := range evidence {
				readers[kind] = append(readers[kind], name)
			}
		}
	}
	for _, names := range readers {
		slices.Sort(names)
	}
	return readers, nil
}

// textsOf returns the Rego by package.
func textsOf(a *policy.Assembly) map[string]string {
	texts := map[string]string{}
	for _, file := range bundle.Modules(a.Bundles...) {
		texts[bundle.PackageName(file.Parsed)] += string(file.Raw)
	}
	return texts
}

// readBy returns the evidence that a package's rules read, and the packages that they are made of. A library reads none by itself.
func readBy(compiler *ast.Compiler, name string) (evidence map[engine.Evidence]bool, packages []string) {
	names := strings.Split(name, ".")
	if names[0] != contract.Custom && names[0] != contract.Base {
		return nil, nil
	}
	evidence, seen := map[engine.Evidence]bool{}, map[*ast.Rule]bool{}
	var visit func(*ast.Rule)
	visit = func(rule *ast.Rule) {
		seen[rule], packages = true, append(packages, bundle.PackageName(rule.Module))
		for _, ref := range refsIn(rule) {
			for n := range min(len(ref), 3) {
				if kind, ok := evidenceAt[ref[:n+1].String()]; ok {
					evidence[kind] = true
				}
			}
			for _, used := range compiler.GetRulesDynamicWithOpts(ref, ast.RulesOptions{}) {
				if names[0] == contract.Custom && !seen[used] && bundle.PackagePath(used.Module)[0] != contract.Base {
					visit(used)
				}
			}
		}
	}
	for _, rule := range compiler.GetRulesWithPrefix(contract.Ref(names...)) {
		if bundle.PackageName(rule.Module) == name {
			visit(rule)
		}
	}
	return evidence, packages
}

// refsIn takes object.get(input, "logs", []) for input.logs.
func refsIn(rule *ast.Rule) (refs []ast.Ref) {
	ast.NewGenericVisitor(func(node any) bool {
		call, _ := node.(ast.Call)
		switch v := node.(type) {
		case ast.Ref:
			refs = append(refs, v)
		case *ast.Expr:
			call, _ = v.Terms.([]*ast.Term)
		}
		if len(call) > 2 && call[0].String() == ast.ObjectGet.Name && call[1].Value.Compare(ast.InputRootRef) == 0 {
			refs = append(refs, ast.InputRootRef.Append(cmp.Or(call[2].Get(ast.InternedTerm(0)), call[2])))
		}
		return false
	}).Walk(rule)
	return refs
}
