package policy

import (
	"maps"
	"path/filepath"
	"slices"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/bundle"

	"github.com/podfate/podfate/engine/internal/source"
)

// WithTests returns a sandboxed compiler and all the modules, with their tests and those in files.
func (a *Assembly) WithTests(files []*source.Source) (*ast.Compiler, map[string]*ast.Module, error) {
	modules := a.modules(true)
	known := slices.Collect(maps.Values(modules))
	for _, s := range files {
		if a.holds(s) {
			continue
		}
		b, err := s.Parse(source.Verification{}, a.capabilities)
		if err != nil {
			return nil, nil, err
		}
		for _, file := range b.Modules {
			if !slices.ContainsFunc(known, file.Parsed.Equal) {
				modules[file.Path], known = file.Parsed, append(known, file.Parsed)
			}
		}
	}
	return ast.NewCompiler().WithCapabilities(a.capabilities).WithEnablePrintStatements(true), modules, nil
}

// holds reports whether a file is already part of the policy, whose manifest may be needed to parse it.
func (a *Assembly) holds(file *source.Source) bool {
	return slices.ContainsFunc(a.Parts, func(part Part) bool {
		return slices.ContainsFunc(part.Bundle.Modules, func(module bundle.ModuleFile) bool {
			return filepath.Clean(module.Path) == filepath.Clean(file.Name)
		})
	})
}
