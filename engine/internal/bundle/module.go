package bundle

import (
	"iter"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"
	opabundle "github.com/open-policy-agent/opa/v1/bundle"

	"github.com/podfate/podfate/engine/internal/contract"
)

// A Module is a file of Rego, as text and parsed.
type Module = opabundle.ModuleFile

// IsTest reports whether a module is in a test package, which takes no part in verdicts.
func IsTest(module *ast.Module) bool {
	return strings.HasSuffix(PackageName(module), "_test")
}

// Path returns the names in a reference after its root.
func Path(ref ast.Ref) (names []string) {
	for _, term := range ref[1:] {
		name, _ := term.Value.(ast.String)
		names = append(names, string(name))
	}
	return names
}

// PackagePath returns a module's package without the leading "data".
func PackagePath(module *ast.Module) []string { return Path(module.Package.Path) }

// PackageName returns the same with dots, which is the id of a custom rule.
func PackageName(module *ast.Module) string { return strings.Join(PackagePath(module), ".") }

// Modules yields the files that are no tests, each with its bundle.
func Modules(bundles ...*Bundle) iter.Seq2[*Bundle, Module] {
	return func(yield func(*Bundle, Module) bool) {
		for _, b := range bundles {
			for _, file := range b.Modules {
				if !IsTest(file.Parsed) && !yield(b, file) {
					return
				}
			}
		}
	}
}

// Kinds returns which of contract.RuleKinds a package defines, in any of its files.
func (b *Bundle) Kinds(packageName string) (kinds []string) {
	for _, file := range b.Modules {
		if PackageName(file.Parsed) != packageName {
			continue
		}
		for _, rule := range file.Parsed.Rules {
			name := rule.Head.Ref()[0].String()
			if slices.Contains(contract.RuleKinds, name) && len(rule.Head.Args) == 0 && !slices.Contains(kinds, name) {
				kinds = append(kinds, name)
			}
		}
	}
	return kinds
}

// Reads reports whether a module's imports or rules refer to something at, above or below ref. Data as a whole does not count.
func Reads(module *ast.Module, ref ast.Ref) (found bool) {
	look := func(other ast.Ref) bool {
		prefix := other.GroundPrefix()
		found = found || prefix.HasPrefix(ref) || len(prefix) > 1 && ref.HasPrefix(prefix)
		return found
	}
	for _, imported := range module.Imports {
		ast.WalkRefs(imported.Path, look)
	}
	for _, rule := range module.Rules {
		ast.WalkRefs(rule, look)
	}
	return found
}
