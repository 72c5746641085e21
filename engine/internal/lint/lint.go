// Package lint refuses the policies that would load and then silently do nothing, or do what they must not.
package lint

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/podfate/podfate/engine/internal/bundle"
	"github.com/podfate/podfate/engine/internal/contract"
)

// A Linter checks one policy. Each check returns the first fault that it finds, and adds to Warnings.
type Linter struct {
	// Bundles holds the base policy, and then the add-ons. Data is theirs together.
	Bundles  []*bundle.Bundle
	Data     ast.Object
	Warnings []string
}

func (l *Linter) warn(format string, args ...any) {
	l.Warnings = append(l.Warnings, fmt.Sprintf(format, args...))
}

func errorAt(at *ast.Location, format string, args ...any) error {
	return fmt.Errorf("%s:%d: %s", at.File, at.Row, fmt.Sprintf(format, args...))
}

const notLoaded = " is not loaded: a bundle is its .rego, data.json and data.yaml files"

// Layout checks that each package, file and key of data is where it takes effect.
func (l *Linter) Layout() error {
	if err := l.checkCustomRules(); err != nil {
		return err
	}
	for _, b := range l.Bundles {
		if err := l.checkUnread(b); err != nil {
			return err
		}
	}
	for _, b := range l.Bundles[1:] {
		if err := l.checkAddon(b); err != nil {
			return err
		}
	}
	return nil
}

func (l *Linter) checkCustomRules() error {
	owners := map[string]*bundle.Bundle{}
	for b, file := range bundle.Modules(l.Bundles...) {
		names, id := bundle.PackagePath(file.Parsed), bundle.PackageName(file.Parsed)
		switch owner := owners[id]; {
		case names[0] != contract.Custom:
		case len(names) != 2:
			return errorIn(file, "package %s is nested wrongly: a rule's package is custom.<name>, and a library's is outside custom", id)
		case owner != nil && owner != b:
			return errorIn(file, "the rule %s is already defined by %s", id, owner.Source.Name)
		case len(b.Kinds(id)) == 0:
			return errorIn(file, "package %s defines none of %s", id, strings.Join(contract.RuleKinds, ", "))
		}
		owners[id] = b
	}
	return nil
}

func (l *Linter) checkAddon(b *bundle.Bundle) error {
	name, verdict := b.Source.Name, contract.Verdict.Ref()
	if bundle.At(b.Data, contract.Base) != nil {
		return fmt.Errorf("%s: it has data under podfate but no %v: an add-on may not touch podfate, and settings go under %s",
			name, verdict, contract.Settings)
	}
	useful := false
	for _, file := range b.Modules {
		switch root, id := bundle.PackagePath(file.Parsed)[0], bundle.PackageName(file.Parsed); {
		case bundle.IsTest(file.Parsed):
			if useful = true; len(b.Kinds(id)) > 0 {
				l.warn("%v", errorIn(file, "package %s is a test, so its rules do not count", id))
			}
		case root == contract.Base:
			return errorIn(file, "package %s is in a source with no %v: an add-on may not touch podfate, and a replacement needs a verdict",
				id, verdict)
		case root == contract.Custom || l.reads(file.Parsed.Package.Path):
			useful = true
		case len(b.Kinds(id)) > 0:
			return errorIn(file, "package %s has %s, but such rules only count in a package custom.<name>", id, strings.Join(b.Kinds(id), " and "))
		}
	}
	for _, key := range bundle.Names(b.Data) {
		switch {
		case l.reads(contract.Ref(key)):
			useful = true
		case strings.Contains(key, "settings"), bundle.At(l.Data, contract.Base, contract.Defaults, key) != nil,
			bundle.At(b.Data, key, contract.Settings) != nil:
			return fmt.Errorf("%s: no rule reads data.%s: settings belong at data.%s", name, key, contract.Settings)
		default:
			l.warn("%s: %s", name, unreadData(b, key))
		}
	}
	if useful {
		return nil
	}
	hint := ""
	if unread := slices.Sorted(maps.Keys(b.Source.Unread())); len(unread) > 0 {
		hint = " (" + unread[0] + notLoaded + ")"
	} else if keys := bundle.Names(b.Data); len(keys) > 0 {
		hint = " (" + unreadData(b, keys[0]) + ")"
	}
	return fmt.Errorf("%s: it has no %v, no rule in a package custom.<name> and no settings%s", name, verdict, hint)
}

func unreadData(b *bundle.Bundle, key string) string {
	for _, root := range []string{contract.LogPatterns, contract.Platforms} {
		if bundle.At(b.Data, key, root) != nil {
			return fmt.Sprintf("no rule reads data.%s: %s counts only in a source's top data.yaml, so give the folder %s by itself", key, root, key)
		}
	}
	return "no rule reads data." + key
}

func (l *Linter) reads(ref ast.Ref) bool {
	for _, b := range slices.Backward(l.Bundles) {
		if slices.ContainsFunc(b.Modules, func(file bundle.Module) bool { return bundle.Reads(file.Parsed, ref) }) {
			return true
		}
	}
	return false
}

func (l *Linter) checkUnread(b *bundle.Bundle) error {
	unread := b.Source.Unread()
	for _, name := range slices.Sorted(maps.Keys(unread)) {
		if bytes.Contains(unread[name], []byte(contract.Settings)) {
			return fmt.Errorf("%s: it holds settings, but data is only read from files named data.json or data.yaml", name)
		}
		l.warn("%s", name+notLoaded)
	}
	return nil
}

func errorIn(file bundle.Module, format string, args ...any) error {
	return errorAt(&ast.Location{File: file.Path, Row: file.Parsed.Package.Location.Row}, format, args...)
}
