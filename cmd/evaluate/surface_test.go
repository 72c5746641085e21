package main_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"go/types"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/go-json-experiment/json/jsontext"
	"golang.org/x/tools/go/packages"

	"github.com/podfate/podfate/engine"
)

// TestSurface holds the public names against their record. `make generate` adds to the record, and
// nothing takes from it.
func TestSurface(t *testing.T) {
	offered := slices.Concat(goSurface(t), commandSurface(t), schemaSurface(t), reportSurface(t), policySurface(t))
	slices.Sort(offered)
	offered = slices.Compact(offered)

	file := filepath.Join(root, "testdata", "surface.txt")
	recorded := strings.FieldsFunc(string(readFile(t, file)), func(r rune) bool { return r == '\n' })
	for _, line := range recorded {
		if !slices.Contains(offered, line) {
			t.Errorf("a promise is broken: %s", line)
		}
	}
	if os.Getenv("UPDATE") != "" && !t.Failed() {
		check(t, os.WriteFile(file, []byte(strings.Join(offered, "\n")+"\n"), 0o644))
		return
	}
	for _, line := range offered {
		if !slices.Contains(recorded, line) {
			t.Errorf("not recorded yet; if it is meant to stay for good, run make generate: %s", line)
		}
	}
}

func goSurface(t *testing.T) (lines []string) {
	t.Helper()
	all, err := packages.Load(&packages.Config{Mode: packages.NeedName | packages.NeedTypes, Dir: root}, "./engine/...", "./policies")
	check(t, err)
	for _, p := range all {
		if strings.Contains(p.PkgPath, "/internal/") {
			continue
		}
		qualify := types.RelativeTo(p.Types)
		add := func(format string, args ...any) {
			lines = append(lines, "go "+p.Name+": "+fmt.Sprintf(format, args...))
		}
		for _, name := range p.Types.Scope().Names() {
			if object := p.Types.Scope().Lookup(name); object.Exported() {
				describeObject(object, qualify, add)
			}
		}
	}
	return lines
}

func describeObject(object types.Object, qualify types.Qualifier, add func(string, ...any)) {
	if constant, ok := object.(*types.Const); ok {
		add("%s = %s", types.ObjectString(object, qualify), constant.Val())
		return
	}
	if _, isType := object.(*types.TypeName); !isType {
		add("%s", types.ObjectString(object, qualify))
		return
	}
	if fields, ok := object.Type().Underlying().(*types.Struct); ok {
		add("type %s struct, comparable: %t", object.Name(), types.Comparable(fields))
		for field := range fields.Fields() {
			if field.Exported() {
				add("field %s.%s %s", object.Name(), field.Name(), types.TypeString(field.Type(), qualify))
			}
		}
	} else {
		add("%s", types.ObjectString(object, qualify))
	}
	for method := range types.NewMethodSet(types.NewPointer(object.Type())).Methods() {
		if method.Obj().Exported() {
			add("%s", types.ObjectString(method.Obj(), qualify))
		}
	}
}

var (
	subcommandLine = regexp.MustCompile(`(?m)^  ([a-z]+) {2,}[A-Z]`)
	flagLine       = regexp.MustCompile(`(?m)^ +((?:-\w, )?--[a-z-]+) ?\S*  +(.*)$`)
	flagWords      = regexp.MustCompile(`: ([\w, ]+)( \(default|$)`)
)

// commandSurface reads the commands, their flags and the words that those take from the help.
func commandSurface(t *testing.T, path ...string) []string {
	t.Helper()
	help, err := exec.CommandContext(t.Context(), binary, append(path, "--help")...).Output()
	check(t, err)
	command := strings.Join(append([]string{"command evaluate"}, path...), " ")
	lines := []string{command}
	for _, flag := range flagLine.FindAllStringSubmatch(string(help), -1) {
		lines = append(lines, command+" "+flag[1])
		if words := flagWords.FindStringSubmatch(flag[2]); words != nil {
			for word := range strings.SplitSeq(words[1], ", ") {
				lines = append(lines, command+" "+flag[1]+" "+word)
			}
		}
	}
	for _, sub := range subcommandLine.FindAllStringSubmatch(string(help), -1) {
		if name := sub[1]; name != "help" && name != "completion" { // cobra's own
			lines = append(lines, commandSurface(t, append(slices.Clip(path), name)...)...)
		}
	}
	return lines
}

type schema struct {
	Ref                     string `json:"$ref"`
	Type                    string
	Items                   *schema
	Properties, Definitions map[string]*schema
}

// schemaSurface lists the JSON fields, down to where Kubernetes' own types begin.
func schemaSurface(t *testing.T) (lines []string) {
	t.Helper()
	for _, name := range []string{"request", "verdict", "input"} {
		var top schema
		check(t, json.Unmarshal(readFile(t, root, "docs", "schemas", name+".json"), &top))
		var walk func(path string, s *schema)
		walk = func(path string, s *schema) {
			if ref := strings.TrimPrefix(s.Ref, "#/definitions/"); strings.HasPrefix(ref, "core.") || strings.HasPrefix(ref, "batch.") {
				s = &schema{Type: ref}
			} else if ref != "" {
				s = top.Definitions[ref]
			}
			lines = append(lines, "json "+path+" "+s.Type)
			if s.Items != nil {
				walk(path+"[]", s.Items)
			}
			for field, inner := range s.Properties {
				walk(path+"."+field, inner)
			}
		}
		walk(name, &top)
	}
	return lines
}

// reportSurface lists the fields of the JSON that has no schema, from runs that fill them.
func reportSurface(t *testing.T) (lines []string) {
	t.Helper()
	index := regexp.MustCompile(`/\d+`)
	for _, args := range []string{
		"--summary testdata/cases", "--explain testdata/cases/core.yaml", "rules", "diff --to bundles/strict-errors testdata/cases",
	} {
		cmd := exec.CommandContext(t.Context(), binary, strings.Fields(args+" -o json")...)
		cmd.Dir = root
		report, err := cmd.Output()
		check(t, err)
		tokens := jsontext.NewDecoder(bytes.NewReader(report))
		for _, err := tokens.ReadToken(); err == nil; _, err = tokens.ReadToken() {
			if path := string(tokens.StackPointer()); path != "" {
				lines = append(lines, "json "+strings.Fields(args)[0]+" "+index.ReplaceAllString(path, "[]"))
			}
		}
	}
	return lines
}

func policySurface(t *testing.T) (lines []string) {
	t.Helper()
	e, err := engine.New(t.Context())
	check(t, err)
	for key := range e.Policy().Settings {
		lines = append(lines, "setting "+key)
	}
	for _, rule := range e.Policy().Rules {
		lines = append(lines, "rule "+rule.ID)
	}
	return lines
}
