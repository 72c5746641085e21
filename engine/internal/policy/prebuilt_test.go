package policy

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"github.com/open-policy-agent/opa/v1/version"

	"github.com/podfate/podfate/engine/internal/bundle"
	"github.com/podfate/podfate/engine/internal/contract"
	"github.com/podfate/podfate/engine/internal/eval"
	"github.com/podfate/podfate/engine/internal/eval/convert"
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
	if p.Fallback != "" {
		t.Fatal(p.Fallback)
	}
	a := must(p.Assembly())
	ix := index{
		OPA: version.Version, Files: must(bundle.Builtin()).Digest(), Data: digest(bundle.At(a.Data, contract.Base)), Revision: p.Revision, About: p.About,
	}
	prebuilt := must(must(p.reference()).Prebuild(t.Context()))
	fast := must(eval.NewFast(prebuilt.Plan, a.Data, sandbox()))
	for entry := range contract.Entries {
		must(0, fast.Eval(t.Context(), entry, nil, &struct{}{}))
	}
	return map[string][]byte{
		"plan.bin": prebuilt.Functions, "paths.txt": prebuilt.Paths, "data.json": convert.JSON(a.Data),
		"rules.json": must(json.Marshal(a.describedRules())), "index.json": must(json.Marshal(ix)),
	}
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
	changed := func(name, content string) []*bundle.Source {
		dir := t.TempDir()
		must(0, os.CopyFS(dir, os.DirFS("../../../policies")))
		if name != "" {
			must(0, os.WriteFile(filepath.Join(dir, name), []byte(content), 0o644))
		}
		return must(bundle.Reader{}.ReadAll(t.Context(), bundle.Named(dir), nil))
	}
	slower := Options{Settings: []Setting{{"grace.start", "1h"}}}
	for _, sources := range [][]*bundle.Source{nil, changed("", "")} {
		for _, options := range []Options{{}, slower} {
			got, want := loadPrebuilt(t.Context(), sources, options), must(loadRego(t.Context(), sources, options))
			if got == nil || got.Revision != want.Revision || !reflect.DeepEqual(got.Settings, want.Settings) || !reflect.DeepEqual(got.Rules(), want.Rules()) {
				t.Errorf("with %d sources and %v, got %+v", len(sources), options, got)
			}
		}
	}
	for name, content := range map[string]string{
		"podfate/lib/more.rego": "package podfate.lib.more", "podfate/lib/data.json": `{"more": 1}`,
		".manifest": `{"roots": ["podfate/causes"]}`, ".signatures.json": "{}",
	} {
		if loadPrebuilt(t.Context(), changed(name, content), Options{}) != nil {
			t.Errorf("it served despite %s", name)
		}
	}
	if p := loadPrebuilt(t.Context(), changed("podfate/settings.json", "{}"), Options{}); p == nil || len(p.Warnings) != 1 {
		t.Errorf("with a file that is not loaded, got %+v", p)
	}
	if loadPrebuilt(t.Context(), nil, Options{Settings: []Setting{{"grace.start", "soon"}}}) != nil {
		t.Error("it served despite a bad setting")
	}
}
