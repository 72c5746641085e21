package authoring_test

import (
	"fmt"
	"maps"
	"reflect"
	"testing"
	"testing/fstest"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/engine/authoring"
)

func TestEvidenceOfChanges(t *testing.T) {
	load := func(files fstest.MapFS) *engine.Engine {
		e, err := engine.New(t.Context(), engine.WithPolicyFS("rules", files), engine.WithReferenceEvaluator())
		if err != nil {
			t.Fatal(err)
		}
		return e
	}
	file := func(text string) *fstest.MapFile { return &fstest.MapFile{Data: []byte(text)} }
	rule := func(name, imports, condition string) *fstest.MapFile {
		return file("package custom." + name + "\n" + imports + "\n" + `findings contains {"cause": "Killed"} if ` + condition)
	}
	data := func(name string) *fstest.MapFile {
		return file(fmt.Sprintf(`{"podfate_logs": {"same": %[1]s, %[2]q: %[1]s}}`, `{"epilogue": {"matches": ["^audit: "]}}`, name))
	}
	before := fstest.MapFS{
		"same.rego":    rule("same", "", "input.node"),
		"caller.rego":  rule("caller", "import data.lib", "lib.owned"),
		"changed.rego": rule("changed", "", "count(input.errorFiles) > 1"),
		"lib.rego":     file("package lib\nowned if input.owners\nunused if input.logs"),
		"data.json":    data("gone"),
	}
	after := maps.Clone(before)
	maps.Copy(after, fstest.MapFS{
		"changed.rego":  rule("changed", "", "count(input.errorFiles) > 2"),
		"lib.rego":      file("package lib\nowned if input.job\nunused if input.logs"),
		"imported.rego": rule("imported", "import data.podfate", `podfate.log_diagnosis.cause == "Crashed"`),
		"got.rego":      rule("got", "", `count(object.get(input, "events", [])) > 9`),
		"path.rego":     rule("path", "", `object.get(input, ["node", "spec", "unschedulable"], false)`),
		"status.rego":   rule("status", "", `data.podfate.diagnosis.cause == "OOMKilled"`),
		"data.json":     data("added"),
	})
	from, to := load(before), load(after)
	want := map[engine.Evidence][]string{
		engine.EvidenceLogs:       {"custom.imported", "podfate_logs.added"},
		engine.EvidenceEvents:     {"custom.got"},
		engine.EvidenceNode:       {"custom.path"},
		engine.EvidenceOwners:     {"custom.caller"},
		engine.EvidenceErrorFiles: {"custom.changed"},
	}
	if got, err := authoring.EvidenceOfChanges(from, to); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %v (%v), want %v", got, err, want)
	}
	if got, err := authoring.EvidenceOfChanges(to, to); err != nil || len(got) > 0 {
		t.Errorf("with no change, got %v (%v)", got, err)
	}
}
