package policy

import (
	"encoding/json"
	"fmt"
	"maps"
	"path/filepath"
	"slices"

	"github.com/open-policy-agent/opa/v1/ast"
	opabundle "github.com/open-policy-agent/opa/v1/bundle"

	"github.com/podfate/podfate/engine/internal/bundle"
	"github.com/podfate/podfate/engine/internal/contract"
)

// An Assembly is a base policy with its add-ons and settings, parsed but not compiled.
type Assembly struct {
	// Bundles holds the base policy, and then the add-ons in the order given.
	Bundles []*bundle.Bundle
	// Builtin says that the base is the embedded policy.
	Builtin bool
	Data    ast.Object

	vetted bool
}

// assemble parses the sources and lays them over the base policy.
func assemble(sources []*bundle.Source, options Options) (*Assembly, error) {
	a := &Assembly{}
	if err := a.parse(sources, options.Verification); err != nil {
		return nil, err
	}
	return a, a.mergeData(options.Settings)
}

func (a *Assembly) mergeData(settings []Setting) (err error) {
	if a.Data, err = MergeData(a.Bundles); err == nil {
		a.Data, err = override(a.Data, settings)
	}
	return err
}

func distinct(sources []*bundle.Source) (each []*bundle.Source) {
	for _, s := range sources {
		if !slices.ContainsFunc(each, s.Equal) {
			each = append(each, s)
		}
	}
	return each
}

func (a *Assembly) parse(sources []*bundle.Source, verification bundle.Verification) error {
	var bases, addons []*bundle.Bundle
	for _, s := range distinct(sources) {
		b, err := s.Parse(verification, sandbox())
		if err != nil {
			return err
		}
		if err := checkContract(b.Manifest); err != nil {
			return fmt.Errorf("%s: %w", s.Name, err)
		}
		if slices.ContainsFunc(b.Modules, definesVerdict) {
			bases = append(bases, b)
		} else {
			addons = append(addons, b)
		}
	}
	if len(bases) > 1 {
		return fmt.Errorf("%s and %s both define %v; give one of them", bases[0].Source.Name, bases[1].Source.Name, contract.Verdict.Ref())
	}
	builtin, err := bundle.Builtin()
	if err != nil {
		return err
	}
	if a.Builtin = len(bases) == 0; a.Builtin {
		b, err := builtin.Parse(bundle.Verification{}, sandbox())
		if err != nil {
			return err
		}
		bases = append(bases, b)
	}
	a.Bundles = slices.Concat(bases, addons)
	a.vetted = vetted(a.Bundles, builtin)
	return nil
}

func definesVerdict(file bundle.Module) bool {
	return slices.ContainsFunc(file.Parsed.Rules, func(rule *ast.Rule) bool {
		return file.Parsed.Package.Path.Extend(rule.Head.Ref()).HasPrefix(contract.Verdict.Ref())
	})
}

func checkContract(manifest opabundle.Manifest) error {
	stated, ok := manifest.Metadata["contract"]
	if !ok {
		return nil
	}
	number, _ := stated.(json.Number)
	switch n, err := number.Int64(); {
	case err != nil || n < 1:
		return fmt.Errorf("its manifest has the contract %#v, which is no number from 1", stated)
	case n > contract.Version:
		return fmt.Errorf("it is written for contract %d, and this engine speaks %d; upgrade podfate", n, contract.Version)
	}
	return nil
}

// MergeData joins the bundles' data. Of two values for a setting the later wins, and any other data may be given only once.
func MergeData(bundles []*bundle.Bundle) (ast.Object, error) {
	var layers []bundle.Layer
	for _, b := range bundles {
		layers = append(layers, bundle.Layer{Name: b.Source.Name, Data: b.Data})
	}
	data, err := bundle.Merge(layers, contract.Settings)
	if err != nil {
		return nil, fmt.Errorf("%w by another source", err)
	}
	return data, nil
}

// Modules returns the Rego, less the tests, by a name that is unique and sorts in the order of the bundles.
func (a *Assembly) Modules() map[string]*ast.Module {
	modules := map[string]*ast.Module{}
	for b, file := range bundle.Modules(a.Bundles...) {
		modules[a.moduleName(b, file)] = file.Parsed
	}
	return modules
}

func (a *Assembly) moduleName(b *bundle.Bundle, file bundle.Module) string {
	return fmt.Sprintf("%03d:%s", slices.Index(a.Bundles, b), file.Path)
}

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
