package policies_test

import (
	"bytes"
	"encoding/json"
	"io/fs"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"testing"

	"github.com/open-policy-agent/opa/v1/rego"
	"sigs.k8s.io/yaml"

	"github.com/podfate/podfate/policies"
)

const formsFile = "podfate/tables/forms/data.yaml"

type object = map[string]any

// A table is the data files that one schema describes.
type table struct {
	schema object
	files  []string // patterns under podfate/, without the file's name
}

func tables(t *testing.T) map[string]table {
	forms := read(t, formsFile).(object)
	kinds := forms["kinds"].(object)
	kinds["cause"].(object)["enum"] = slices.Sorted(maps.Keys(read(t, "podfate/tables/causes/data.yaml").(object)))
	of := func(form any) object { return schemaOf(t, form, kinds) }
	byName := func(form any) object { return object{"type": "object", "additionalProperties": of(form)} }
	features := byName(forms["log_feature"])
	features = object{"type": "object", "properties": object{"scores": of(forms["log_scores"])}, "additionalProperties": features}
	return map[string]table{
		"endpoints":         {of(forms["endpoints"]), []string{"tables/endpoints"}},
		"autoscalers":       {of(forms["autoscalers"]), []string{"tables/autoscalers"}},
		"scheduler-reasons": {of(forms["scheduler_reasons"]), []string{"tables/scheduler_reasons"}},
		"causes":            {byName(forms["cause"]), []string{"tables/causes"}},
		"group":             {of(forms["scheduler_groups"].([]any)[0]), []string{"orchestrators/*/group"}},
		"injected":          {of(forms["injected"]), []string{"tables/injected"}},
		"log-meanings":      {of(forms["log_meanings"]), []string{"logs/meanings"}},
		"log-patterns":      {of(forms["log_patterns"]), []string{"orchestrators/*/logs"}},
		"log-features":      {features, []string{"logs/features"}},
		"log-shapes":        {byName("patterns_with_case"), []string{"logs/shapes"}},
		"log-vetoes":        {byName("fragments"), []string{"logs/vetoes"}},
		"platform":          {of(forms["platform"]), []string{"platforms/*"}},
		"scheduler-groups":  {of(forms["scheduler_groups"]), []string{"tables/scheduler_groups"}},
		"settings":          {of(forms["settings"]), []string{"defaults"}},
		"signals":           {of(forms["signals"]), []string{"tables/signals"}},
		"wordings":          {of(forms["wordings"]), []string{"tables/wordings/*", "orchestrators/*/wordings/*"}},
	}
}

func schemaOf(t *testing.T, form any, kinds object) object {
	switch form := form.(type) {
	case []any:
		return object{"type": "array", "items": schemaOf(t, form[0], kinds)}
	case object:
		properties := object{}
		for name, field := range form {
			properties[name] = schemaOf(t, field, kinds)
		}
		return object{"type": "object", "properties": properties, "additionalProperties": false}
	}
	name, _ := form.(string)
	kind, known := kinds[name].(object)
	if !known {
		t.Fatalf("%s has no kind %v", formsFile, form)
	}
	return kind
}

func read(t *testing.T, name string) (data any) {
	t.Helper()
	text, err := fs.ReadFile(policies.FS(), name)
	check(t, err)
	check(t, yaml.Unmarshal(text, &data))
	return data
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func schemaFile(table string) string { return "../docs/schemas/tables/" + table + ".json" }

// flaws holds data against a published schema.
func flaws(t *testing.T, data any, table string) []any {
	t.Helper()
	schema, err := os.ReadFile(schemaFile(table))
	check(t, err)
	results, err := rego.New(rego.Query("json.match_schema(json.marshal(input.data), input.schema)[1]"), rego.StrictBuiltinErrors(true),
		rego.Input(object{"data": data, "schema": string(schema)})).Eval(t.Context())
	check(t, err)
	return results[0].Expressions[0].Value.([]any)
}

func TestTableSchemas(t *testing.T) {
	for name, table := range tables(t) {
		table.schema["$schema"] = "http://json-schema.org/draft-07/schema#"
		want, err := json.MarshalIndent(table.schema, "", " ")
		check(t, err)
		if want = append(want, '\n'); os.Getenv("UPDATE") != "" {
			check(t, os.WriteFile(schemaFile(name), want, 0o644))
		}
		if got, err := os.ReadFile(schemaFile(name)); err != nil || !bytes.Equal(got, want) {
			t.Errorf("%s is stale: run make generate (%v)", schemaFile(name), err)
		}
	}
}

func TestEveryTableFitsItsSchema(t *testing.T) {
	tableOf := map[string]string{}
	for name, table := range tables(t) {
		for _, pattern := range table.files {
			files, err := fs.Glob(policies.FS(), path.Join("podfate", pattern, "data.yaml"))
			check(t, err)
			for _, file := range files {
				tableOf[file] = name
			}
		}
	}
	check(t, fs.WalkDir(policies.FS(), ".", func(file string, _ fs.DirEntry, err error) error {
		if path.Ext(file) != ".yaml" || file == formsFile {
			return err
		}
		if tableOf[file] == "" {
			t.Errorf("%s has no schema", file)
		} else if found := flaws(t, read(t, file), tableOf[file]); len(found) > 0 {
			t.Errorf("%s: %v", file, found)
		}
		return err
	}))
}

func TestSchemasRefuseSlips(t *testing.T) {
	for _, slip := range []struct{ table, text string }{
		{"wordings", `[{cause: Evicted, say: [gone]}]`},
		{"wordings", `[{cause: Evicted, says: [[Node, gone]]}]`},
		{"wordings", `[{cause: Evicted, matches: ["("]}]`},
		{"signals", `[{cause: Gone}]`},
		{"causes", `{Killed: {evidence: weak}}`},
		{"platform", `{variants: [{exits: [{codes: ["1"]}]}]}`},
	} {
		var data any
		check(t, yaml.Unmarshal([]byte(slip.text), &data))
		if len(flaws(t, data, slip.table)) == 0 {
			t.Errorf("%s passes for %s", slip.text, slip.table)
		}
	}
}

// A misspelt key or column would only be undefined.
func TestRulesUseTheKeysOfTheirForms(t *testing.T) {
	forms := read(t, formsFile).(object)
	for _, use := range []struct{ form, pattern string }{
		{"place", `\bplace\["(\w+)"\]`},
		{"place", `\.place(?:\.|, ")(\w+)`},
		{"cause", `(?:\bcauses\[[^\]]+\]|\balone\.cause)\.(\w+)`},
	} {
		want := forms[use.form].(object)
		delete(want, "meaning") // it is for the manual
		if got, want := captured(t, use.pattern), slices.Sorted(maps.Keys(want)); !slices.Equal(got, want) {
			t.Errorf("%s finds %v, and the form %s has %v", use.pattern, got, use.form, want)
		}
	}
}

func TestTraitsAreBothGivenAndAsked(t *testing.T) {
	given := captured(t, `(?:traits := |"\} \| |_untroubled, )\{"(\w+)"`)
	if asked := captured(t, `"(\w+)" in \w*\.?traits`); !slices.Equal(given, asked) {
		t.Errorf("findings have the traits %v, and the policy asks for %v", given, asked)
	}
}

// captured returns what the pattern's group matches in the policy's Rego.
func captured(t *testing.T, pattern string) (found []string) {
	check(t, fs.WalkDir(policies.FS(), ".", func(file string, _ fs.DirEntry, err error) error {
		if path.Ext(file) != ".rego" {
			return err
		}
		text, err := fs.ReadFile(policies.FS(), file)
		for _, match := range regexp.MustCompile(pattern).FindAllSubmatch(text, -1) {
			found = append(found, string(match[1]))
		}
		return err
	}))
	slices.Sort(found)
	return slices.Compact(found)
}
