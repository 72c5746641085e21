package policy

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/bundle"

	"github.com/podfate/podfate/engine/internal/convert"
)

// check refuses what would load and then silently do nothing, or do what it must not.
func (a *Assembly) check() error {
	if err := a.checkCustomRules(); err != nil {
		return err
	}
	for _, part := range a.Parts {
		if err := a.checkUnread(part); err != nil {
			return err
		}
	}
	for _, part := range a.Parts[1:] {
		if err := a.checkAddon(part); err != nil {
			return err
		}
	}
	return nil
}

// customFiles yields the files under custom that are no tests, each with its part.
func (a *Assembly) customFiles(yield func(Part, bundle.ModuleFile) bool) {
	for _, part := range a.Parts {
		for _, file := range part.Bundle.Modules {
			if PackagePath(file.Parsed)[0] == "custom" && !IsTest(file.Parsed) && !yield(part, file) {
				return
			}
		}
	}
}

func (a *Assembly) checkCustomRules() error {
	owners := map[string]Part{}
	for part, file := range a.customFiles {
		path := PackagePath(file.Parsed)
		id := strings.Join(path, ".")
		owner, owned := owners[id]
		switch {
		case len(path) != 2:
			return at(file, "package %s is nested wrongly: a rule's package is custom.<name>, and a library's is outside custom", id)
		case owned && owner != part:
			return at(file, "the rule %s is already defined by %s", id, owner.Source.Name)
		case len(kindsOf(part.Bundle, id)) == 0:
			return at(file, "package %s defines neither findings nor ignore", id)
		}
		owners[id] = part
	}
	return nil
}

// kindsOf returns which of findings and ignore a package defines, in any of its files.
func kindsOf(b *bundle.Bundle, id string) []string {
	var kinds []string
	for _, file := range b.Modules {
		if strings.Join(PackagePath(file.Parsed), ".") != id {
			continue
		}
		for _, rule := range file.Parsed.Rules {
			name := rule.Head.Ref()[0].String()
			if slices.Contains([]string{"findings", "ignore", "group_findings"}, name) && len(rule.Head.Args) == 0 && !slices.Contains(kinds, name) {
				kinds = append(kinds, name)
			}
		}
	}
	return kinds
}

func (a *Assembly) checkAddon(part Part) error {
	name := part.Source.Name
	if _, touches := part.Bundle.Data["podfate"]; touches {
		return fmt.Errorf("%s: it has data under podfate but no %v: an add-on may not touch podfate, and settings go under %s",
			name, verdictRef, settingsRoot)
	}
	useful := false
	for _, file := range part.Bundle.Modules {
		path := PackagePath(file.Parsed)
		switch id := strings.Join(path, "."); {
		case IsTest(file.Parsed):
			if useful = true; len(kindsOf(part.Bundle, id)) > 0 {
				a.Warnings = append(a.Warnings, at(file, "package %s is a test, so its findings and ignore do not count", id).Error())
			}
		case path[0] == "podfate":
			return at(file, "package %s is in a source with no %v: an add-on may not touch podfate, and a replacement needs a verdict",
				id, verdictRef)
		case path[0] == "custom" || a.reads(file.Parsed.Package.Path):
			useful = true
		case len(kindsOf(part.Bundle, id)) > 0:
			return at(file, "package %s has findings or ignore, which only count in a package custom.<name>", id)
		}
	}
	for _, key := range slices.Sorted(maps.Keys(part.Bundle.Data)) {
		switch {
		case a.reads(ast.Ref{ast.DefaultRootDocument, ast.StringTerm(key)}):
			useful = true
		case a.looksLikeSettings(key, part.Bundle.Data[key]):
			return fmt.Errorf("%s: no rule reads data.%s: settings belong at data.%s", name, key, settingsRoot)
		default:
			a.Warnings = append(a.Warnings, fmt.Sprintf("%s: no rule reads data.%s", name, key))
		}
	}
	if !useful {
		return fmt.Errorf("%s: it has no %v, no rule in a package custom.<name> and no settings%s", name, verdictRef, unreadHint(part))
	}
	return nil
}

// looksLikeSettings reports whether data is, or holds, a setting or the settings' root.
func (a *Assembly) looksLikeSettings(key string, data any) bool {
	if _, isSetting := a.defaults()[key]; isSetting || strings.Contains(key, "settings") {
		return true
	}
	_, holdsRoot := convert.Member(data, settingsRoot)
	return holdsRoot
}

// reads reports whether any rule or import refers to something at, above or below ref.
func (a *Assembly) reads(ref ast.Ref) bool {
	found := false
	look := func(other ast.Ref) bool {
		prefix := other.GroundPrefix()
		found = found || prefix.HasPrefix(ref) || len(prefix) > 1 && ref.HasPrefix(prefix)
		return found
	}
	for _, part := range slices.Backward(a.Parts) {
		for _, file := range part.Bundle.Modules {
			if found {
				return true
			}
			for _, imported := range file.Parsed.Imports {
				ast.WalkRefs(imported.Path, look)
			}
			for _, rule := range file.Parsed.Rules {
				ast.WalkRefs(rule, look)
			}
		}
	}
	return found
}

func (a *Assembly) checkUnread(part Part) error {
	unread := part.Source.Unread()
	for _, name := range slices.Sorted(maps.Keys(unread)) {
		if bytes.Contains(unread[name], []byte(settingsRoot)) {
			return fmt.Errorf("%s: it holds settings, but data is only read from files named data.json or data.yaml", name)
		}
		a.Warnings = append(a.Warnings, name+" is not loaded: a bundle is its .rego, data.json and data.yaml files")
	}
	return nil
}

func unreadHint(part Part) string {
	names := slices.Sorted(maps.Keys(part.Source.Unread()))
	if len(names) == 0 {
		return ""
	}
	return fmt.Sprintf(" (%s is not loaded: a bundle is its .rego, data.json and data.yaml files)", names[0])
}

func at(file bundle.ModuleFile, format string, args ...any) error {
	return fmt.Errorf("%s:%d: %s", file.Path, file.Parsed.Package.Location.Row, fmt.Sprintf(format, args...))
}
