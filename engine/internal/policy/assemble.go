package policy

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/bundle"

	"github.com/podfate/podfate/engine/internal/convert"
	"github.com/podfate/podfate/engine/internal/source"
)

// A Part is one source of a policy, parsed.
type Part struct {
	Source *source.Source
	Bundle *bundle.Bundle
}

// An Assembly is a base policy with its add-ons and settings, checked but not compiled.
type Assembly struct {
	// Parts holds the base policy, and then the add-ons in the order given.
	Parts []Part
	// Builtin says that the base is the embedded policy.
	Builtin bool
	// Data may hold OPA's values among Go's, except under podfate and its settings.
	Data     map[string]any
	Warnings []string

	capabilities *ast.Capabilities
	vetted       bool
}

// Assemble parses the sources and lays them over the base policy.
func Assemble(sources []*source.Source, options Options) (*Assembly, error) {
	a := &Assembly{Data: map[string]any{}, capabilities: sandbox()}
	if err := a.parse(sources, options.Verification); err != nil {
		return nil, err
	}
	for _, part := range a.Parts {
		if err := Merge(a.Data, part.Bundle.Data); err != nil {
			return nil, fmt.Errorf("%s: %w", part.Source.Name, err)
		}
	}
	if err := a.check(); err != nil {
		return nil, err
	}
	return a, a.override(options.Settings)
}

func (a *Assembly) parse(sources []*source.Source, verification source.Verification) error {
	var bases, addons []Part
	for i, s := range sources {
		if slices.ContainsFunc(sources[:i], s.Equal) {
			continue
		}
		b, err := s.Parse(verification, a.capabilities)
		if err != nil {
			return err
		}
		if err := checkContract(b.Manifest); err != nil {
			return fmt.Errorf("%s: %w", s.Name, err)
		}
		if slices.ContainsFunc(b.Modules, definesVerdict) {
			bases = append(bases, Part{s, b})
		} else {
			addons = append(addons, Part{s, b})
		}
	}
	if len(bases) > 1 {
		return fmt.Errorf("%s and %s both define %v; give one of them", bases[0].Source.Name, bases[1].Source.Name, verdictRef)
	}
	builtin, err := source.Builtin()
	if err != nil {
		return err
	}
	if a.Builtin = len(bases) == 0; a.Builtin {
		b, err := builtin.Parse(source.Verification{}, a.capabilities)
		if err != nil {
			return err
		}
		bases = []Part{{builtin, b}}
	}
	a.Parts = slices.Concat(bases, addons)
	a.vetted = vetted(a.Parts, builtin)
	return nil
}

func definesVerdict(file bundle.ModuleFile) bool {
	return slices.ContainsFunc(file.Parsed.Rules, func(rule *ast.Rule) bool {
		return file.Parsed.Package.Path.Extend(rule.Head.Ref()).HasPrefix(verdictRef)
	})
}

func checkContract(manifest bundle.Manifest) error {
	stated, ok := manifest.Metadata["contract"]
	if !ok {
		return nil
	}
	number, _ := stated.(json.Number)
	switch n, err := number.Int64(); {
	case err != nil || n < 1:
		return fmt.Errorf("its manifest has the contract %#v, which is no number from 1", stated)
	case n > Contract:
		return fmt.Errorf("it is written for contract %d, and this engine speaks %d; upgrade podfate", n, Contract)
	}
	return nil
}

// Merge lays a copy of from over into. Of two values for a setting the later wins, and any other
// data may be given only once.
func Merge(into, from map[string]any) error {
	return merge(into, from, nil)
}

func merge(into, from map[string]any, path []string) error {
	for _, key := range slices.Sorted(maps.Keys(from)) {
		here := append(slices.Clip(path), key)
		old, taken := into[key]
		if _, immutable := from[key].(ast.Value); immutable && !taken {
			into[key] = from[key]
			continue
		}
		oldObject, bothObjects := convert.Members(old)
		object, isObject := convert.Members(from[key])
		bothObjects = bothObjects && isObject
		switch {
		case taken && !bothObjects && here[0] != settingsRoot:
			return fmt.Errorf("data.%s is already defined by another source", strings.Join(here, "."))
		case !isObject:
			into[key] = from[key]
			continue
		case !bothObjects:
			oldObject = map[string]any{}
		}
		into[key] = oldObject
		if err := merge(oldObject, object, here); err != nil {
			return err
		}
	}
	return nil
}

// modules returns the Rego by a name that is unique and sorts in the order of the parts.
func (a *Assembly) modules(withTests bool) map[string]*ast.Module {
	modules := map[string]*ast.Module{}
	for i, part := range a.Parts {
		for _, file := range part.Bundle.Modules {
			if withTests || !IsTest(file.Parsed) {
				modules[fmt.Sprintf("%03d:%s", i, file.Path)] = file.Parsed
			}
		}
	}
	return modules
}

// IsTest reports whether a module is in a test package, which takes no part in verdicts.
func IsTest(module *ast.Module) bool {
	path := PackagePath(module)
	return strings.HasSuffix(path[len(path)-1], "_test")
}

// PackagePath returns a module's package without the leading "data".
func PackagePath(module *ast.Module) []string {
	var path []string
	for _, term := range module.Package.Path[1:] {
		name, _ := term.Value.(ast.String)
		path = append(path, string(name))
	}
	return path
}
