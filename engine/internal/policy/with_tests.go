package policy

import (
	"maps"
	"path/filepath"
	"slices"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/podfate/podfate/engine/internal/bundle"
)

// WithTests returns all the modules, with their tests and those in files.
func (a *Assembly) WithTests(files []*bundle.Source) (map[string]*ast.Module, error) {
	modules, paths := map[string]*ast.Module{}, map[string]bool{}
	for _, b := range a.Bundles {
		for _, file := range b.Modules {
			modules[a.moduleName(b, file)], paths[filepath.Clean(file.Path)] = file.Parsed, true
		}
	}
	for _, s := range files {
		if paths[filepath.Clean(s.Name)] { // parsing it again might need its bundle's manifest
			continue
		}
		b, err := s.Parse(bundle.Verification{}, sandbox())
		if err != nil {
			return nil, err
		}
		for _, file := range b.Modules {
			if !slices.ContainsFunc(slices.Collect(maps.Values(modules)), file.Parsed.Equal) {
				modules[file.Path] = file.Parsed
			}
		}
	}
	return modules, nil
}
