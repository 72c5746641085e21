package policy

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/podfate/podfate/engine/internal/eval"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/types"

	"github.com/podfate/podfate/engine/internal/bundle"
	"github.com/podfate/podfate/engine/internal/contract"
)

// hooksUnder returns those that a rule depends on.
func hooksUnder(compiler *ast.Compiler, ref ast.Ref) (hooks []string) {
	seen, next := map[*ast.Rule]bool{}, compiler.GetRulesExact(ref)
	for ; len(next) > 0; next = next[1:] {
		if seen[next[0]] {
			continue
		}
		if seen[next[0]] = true; bundle.PackageName(next[0].Module) == "podfate.extend.hooks" {
			hooks = append(hooks, next[0].Head.Name.String())
		}
		for dependency := range compiler.Graph.Dependencies(next[0]) {
			next = append(next, dependency.(*ast.Rule))
		}
	}
	return hooks
}

func TestTheStubsStandForThePolicy(t *testing.T) {
	whole := must(assemble(nil, Options{}))
	stubbed := withStubs(&Assembly{Bundles: []*bundle.Bundle{{}}, Data: whole.Data}, must(bundle.Builtin()))
	policy, stub := must(whole.compile(t.Context(), false)), must(stubbed.compile(t.Context(), false))
	for _, name := range contract.PublicNames {
		ref := contract.Ref(contract.Base, name)
		if got, want := stub.TypeEnv.GetByRef(ref), policy.TypeEnv.GetByRef(ref); types.Compare(got, want) != 0 {
			t.Errorf("%s is %v, want %v", name, got, want)
		}
		for _, hook := range hooksUnder(policy, ref) {
			if !slices.Contains(hooksUnder(stub, ref), hook) {
				t.Errorf("%s does not depend on %s", name, hook)
			}
		}
	}
	for _, file := range bundle.Modules(whole.Bundles...) {
		ast.WalkRefs(file.Parsed, func(ref ast.Ref) bool {
			if !ref.HasPrefix(ast.DefaultRootRef) || ref.HasPrefix(contract.Ref(contract.Base)) || filepath.Base(file.Path) == filepath.Base(hooksFile) {
				return false
			}
			if !bundle.Reads(ast.MustParseModule(string(stubs)), ref) {
				t.Errorf("%s reads %v, and the stubs do not", file.Path, ref)
			}
			return false
		})
	}
}

func sourcesOf(t *testing.T, files map[string]string) []*bundle.Source {
	t.Helper()
	dir := t.TempDir()
	for name, content := range files {
		must(0, os.WriteFile(filepath.Join(dir, name), []byte(content), 0o644))
	}
	return must(bundle.Reader{}.ReadAll(t.Context(), bundle.Named(dir), nil))
}

func TestAddOnsAreLinked(t *testing.T) {
	skipUnderAnotherOPA(t)
	together := t.TempDir()
	must(0, os.CopyFS(together, os.DirFS("../../../bundles/gpu")))
	must(0, os.Remove(filepath.Join(together, ".manifest")))
	must(0, os.CopyFS(filepath.Join(together, "podfate"), os.DirFS("../../../policies/podfate")))
	read := func(names ...string) []*bundle.Source {
		return must(bundle.Reader{}.ReadAll(t.Context(), bundle.Named(names...), nil))
	}
	for name, sources := range map[string][]*bundle.Source{
		"one bundle": read(together),
		"several":    read(slices.Concat(glob(t, "../../../bundles/*/*.rego"), glob(t, "../../testdata/odd/*.rego"))...),
		"a library": sourcesOf(t, map[string]string{
			"lib.rego": "package podfate_helpers\nnames := [`a`]", "a.rego": "package custom.a\nignore contains {`container`: data.podfate_helpers.names[0]}",
		}),
		"warnings": sourcesOf(t, map[string]string{
			"data.yaml": "{podfate_settings: {grace: {start: 1h}}, unread: 1}", "notes.yaml": "", "a.rego": "package custom.a\nignore contains data.none",
		}),
	} {
		got, want := loadPrebuilt(t.Context(), sources, Options{}), must(loadRego(t.Context(), sources, Options{}))
		told := func(p *Policy) []any { return []any{p.Revision, p.Settings, p.Warnings, p.About, p.Rules()} }
		if got == nil || !reflect.DeepEqual(told(got), told(want)) {
			t.Errorf("%s: got %+v, want %+v", name, got, want)
		}
	}
}

func TestWhatTheStubsCannotShowIsCompiledWhole(t *testing.T) {
	for _, rules := range []string{
		"package custom.a\nfindings contains {} if data.podfate.decide.ranking.winner",
		"package custom.a\nfindings contains {} if data.podfate.verdict",
		"package custom.a\nfindings contains {} if data.podfate[input.now]",
		"package custom.a\nimport data.podfate as p\nfindings contains {} if p.logs",
		"package custom.a\nfindings contains {} if data[input.now].facts",
		"package custom.a\nfindings contains {} if data.podfate.diagnosis with input as {}",
		"package custom.a\nfindings contains {} if data.podfate.containers[0].status.state.terminated.exitcode",
		"package custom.a\nnext_attempt contains {} if object.get(input.last, `caus`, 0)",
		"package custom.a\nignore contains {`container`: data.podfate.diagnosis.container}",
		"package custom.a\ngroup_findings contains {} if data.podfate.group_diagnosis == `OOMKilled`",
		"package podfate_settings\ngrace := {`start`: `1h`}",
	} {
		if loadPrebuilt(t.Context(), sourcesOf(t, map[string]string{"a.rego": rules}), Options{}) != nil {
			t.Errorf("it served for %s", rules)
		}
	}
}

func TestCompilingThatWasPutOffIsNoPartOfAVerdictsTime(t *testing.T) {
	p := must(loadRego(t.Context(), nil, Options{Reference: true}))
	ready := p.reference
	p.reference = func() (*eval.Reference, error) {
		time.Sleep(time.Hour)
		return ready()
	}
	synctest.Test(t, func(t *testing.T) {
		must(0, p.Eval(t.Context(), time.Minute, contract.About, nil, &p.About))
	})
}
