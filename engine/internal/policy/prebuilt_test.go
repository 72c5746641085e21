package policy

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/version"

	"github.com/podfate/podfate/engine/internal/convert"
	"github.com/podfate/podfate/engine/internal/plan"
	"github.com/podfate/podfate/engine/internal/source"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func prebuild(t *testing.T) map[string][]byte {
	t.Helper()
	p := must(loadRego(t.Context(), nil, Options{}))
	c := must(p.compiled())
	all := []*ast.Term{}
	for _, ref := range append(entryRefs[:], aboutRef) {
		all = append(all, ast.ArrayComprehensionTerm(ast.VarTerm("value"), ast.NewBody(ast.Equality.Expr(ast.VarTerm("value"), ast.NewTerm(ref)))))
	}
	planned := must(plan.New(t.Context(), c.compiler, ast.NewBody(ast.Equality.Expr(ast.NewTerm(resultVar), ast.ArrayTerm(all...)))))
	must(newFast(planned, &plan.Paths{}, c.Assembly))

	ix := index{OPA: version.Version, Files: must(source.Builtin()).Digest(), Revision: p.Revision, About: p.About, Rules: must(json.Marshal(p.Rules()))}
	for entry, ref := range entryRefs {
		paths, _, err := must(planned.For(resultVar, ref)).Reads()
		ix.Paths[entry] = must(json.Marshal(must(paths, err)))
	}
	var data bytes.Buffer
	if err := convert.Write(&data, c.Data["podfate"]); err != nil || len(c.Data) != 1 {
		t.Fatalf("the data has %d roots: %v", len(c.Data), err)
	}
	return map[string][]byte{"plan.bin": planned.Pack(), "data.json": data.Bytes(), "index.json": must(json.Marshal(ix))}
}

func skipUnderAnotherOPA(t *testing.T) {
	t.Helper()
	if ix := (index{}); os.Getenv("UPDATE") == "" && json.Unmarshal(prebuiltIndex, &ix) == nil && ix.OPA != version.Version && os.Getenv("OTHER_OPA") != "" {
		t.Skip("this OPA compiles the policy for itself")
	}
}

func TestPrebuiltIsCurrent(t *testing.T) {
	skipUnderAnotherOPA(t)
	for name, want := range prebuild(t) {
		path := filepath.Join("prebuilt", name)
		if os.Getenv("UPDATE") != "" {
			must(0, os.WriteFile(path, want, 0o644))
		} else if !bytes.Equal(must(os.ReadFile(path)), want) {
			t.Errorf("%s is out of date; run make generate", path)
		}
	}
}

func TestPrebuiltServesOnlyForTheSamePolicy(t *testing.T) {
	skipUnderAnotherOPA(t)
	changed := func(name, content string) []*source.Source {
		dir := t.TempDir()
		must(0, os.CopyFS(dir, os.DirFS("../../../policies")))
		if name != "" {
			must(0, os.WriteFile(filepath.Join(dir, name), []byte(content), 0o644))
		}
		return must(source.Reader{}.ReadAll(t.Context(), source.Named(dir), nil))
	}
	slower := Options{Settings: []Setting{{"grace.start", "1h"}}}
	for _, sources := range [][]*source.Source{nil, changed("", "")} {
		for _, options := range []Options{{}, slower} {
			got, want := loadPrebuilt(t.Context(), sources, options), must(loadRego(t.Context(), sources, options))
			if got == nil || got.Revision != want.Revision || !reflect.DeepEqual(got.Settings, want.Settings) || !reflect.DeepEqual(got.Rules(), want.Rules()) {
				t.Errorf("with %d sources and %v, got %+v", len(sources), options, got)
			}
		}
	}
	for name, content := range map[string]string{
		"podfate/lib/more.rego": "package podfate.lib.more", "podfate/lib/data.json": `{"more": 1}`, "podfate/settings.json": "{}",
		".manifest": `{"roots": ["podfate/causes"]}`, ".signatures.json": "{}",
	} {
		if loadPrebuilt(t.Context(), changed(name, content), Options{}) != nil {
			t.Errorf("it served despite %s", name)
		}
	}
	if loadPrebuilt(t.Context(), nil, Options{Settings: []Setting{{"grace.start", "soon"}}}) != nil {
		t.Error("it served despite a bad setting")
	}
}
