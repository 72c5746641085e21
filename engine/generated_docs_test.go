package engine_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"sigs.k8s.io/yaml"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/engine/internal/input"
	"github.com/podfate/podfate/engine/internal/lint"
)

// golden fails if a generated file is stale, or rewrites it under make generate.
func golden(t *testing.T, name string, want []byte) {
	t.Helper()
	if os.Getenv("UPDATE") != "" {
		check(t, os.WriteFile(name, want, 0o644))
	}
	if got, err := os.ReadFile(name); err != nil || !bytes.Equal(got, want) {
		t.Errorf("%s is stale: run make generate (%v)", name, err)
	}
}

func TestSchemas(t *testing.T) {
	for name, typ := range map[string]reflect.Type{
		"input": reflect.TypeFor[input.Document](), "request": reflect.TypeFor[engine.Request](), "verdict": reflect.TypeFor[engine.Verdict](),
		"group-verdict": reflect.TypeFor[engine.GroupVerdict](),
	} {
		text, err := json.MarshalIndent(lint.SchemaOf(typ), "", " ")
		check(t, err)
		golden(t, "../docs/schemas/"+name+".json", append(text, '\n'))
	}
}

type catalogued struct {
	Origin      string
	Recoverable *bool
	Meaning     string
}

func catalogue(t *testing.T) (causes map[string]catalogued) {
	t.Helper()
	text, err := os.ReadFile("../policies/podfate/tables/causes/data.yaml")
	check(t, err)
	check(t, yaml.Unmarshal(text, &causes))
	return causes
}

func TestCauseConstants(t *testing.T) {
	code := []byte("// Code generated from policies/podfate/tables/causes/data.yaml by make generate. DO NOT EDIT.\n\npackage engine\n\n" +
		"// The causes of the built-in policy.\nconst (\n")
	causes := catalogue(t)
	for _, name := range slices.Sorted(maps.Keys(causes)) {
		code = fmt.Appendf(code, "\t// Cause%s: %s\n\tCause%[1]s Cause = %[1]q\n", name, causes[name].Meaning)
	}
	golden(t, "causes.go", append(code, ")\n"...))
}

func TestRulesPage(t *testing.T) {
	var page bytes.Buffer
	fmt.Fprint(&page, "# Causes and rules\n\n<!-- Generated from the policy's METADATA by `make generate`. -->\n\n",
		"`evaluate rules -o yaml` gives the reason for each rule.\n\n",
		"## Causes\n\n| Cause | Origin | Recoverable | Meaning |\n|---|---|---|---|\n")
	causes := catalogue(t)
	for _, name := range slices.Sorted(maps.Keys(causes)) {
		origin, recoverable := "as declared", "as declared"
		if c := causes[name]; c.Recoverable != nil {
			origin, recoverable = c.Origin, map[bool]string{true: "yes", false: "no"}[*c.Recoverable]
		}
		fmt.Fprintf(&page, "| `%s` | %s | %s | %s |\n", name, origin, recoverable, causes[name].Meaning)
	}
	headings := map[string]string{
		"finding": "Rules that find a cause\n\nIn ranking order. Level 2 is your [custom rules](policies.md#custom-rules). " +
			"[Verdicts](verdicts.md#the-cause) has the order within a level.\n\n| Level | Rule | Finds | Causes |\n|---|---|---|---|",
		"ignore":     "Rules that set an exit aside\n\n| Rule | Says |\n|---|---|",
		"comparison": "Rules that [compare](history.md) a pod with others\n\n| Rule | Says |\n|---|---|",
		"refinement": "Rules that sharpen or settle another's answer\n\n| Rule | Says |\n|---|---|",
		"group":      "Rules for [groups](groups.md)\n\n| Rule | Says |\n|---|---|",
		"outcome":    "Rules that decide without a cause\n\n| Rule | Says |\n|---|---|",
	}
	for _, rule := range builtin(t).Policy().Rules {
		if heading, first := headings[rule.Kind]; first {
			fmt.Fprintf(&page, "\n## %s\n", heading)
			delete(headings, rule.Kind)
		}
		if rule.Kind == "finding" {
			causes := strings.ReplaceAll(strings.Trim(fmt.Sprint(rule.Causes), "[]"), " ", ", ")
			fmt.Fprintf(&page, "| %d | `%s` | %s | %s |\n", rule.Level, rule.ID, rule.Description, causes)
		} else {
			fmt.Fprintf(&page, "| `%s` | %s |\n", rule.ID, rule.Description)
		}
	}
	golden(t, "../docs/rules.md", page.Bytes())
}

func TestEveryRuleIsDescribedRankedAndReached(t *testing.T) {
	rules, unreached := map[string]engine.Rule{}, map[string]bool{}
	for _, rule := range builtin(t).Policy().Rules {
		if rules[rule.ID] = rule; rule.Kind != "group" { // the reader's tests have the cases for those
			unreached[rule.ID] = true
		}
		if rule.Kind == "" || rule.Description == "" || rule.Reason == "" {
			t.Errorf("%s is not both ranked and described: %+v", rule.ID, rule)
		}
	}
	causes := catalogue(t)
	reach := func(v engine.Verdict) {
		if rule, known := rules[v.Rule]; !known || v.Cause != "" && rule.Kind != "comparison" && !slices.Contains(rule.Causes, v.Cause) {
			t.Errorf("the METADATA of %s does not have the cause %q", v.Rule, v.Cause)
		}
		delete(causes, string(v.Cause))
		delete(unreached, v.Rule)
		for _, exit := range v.Ignored {
			delete(unreached, exit.Rule)
		}
	}
	configured := newEngine(t, engine.WithSetting("sidecars.ignore", "envoy")) // one rule waits for a setting
	for _, c := range loadCases(t) {
		reach(evaluate(t, configured, c.Request))
	}
	if len(unreached)+len(causes) > 0 {
		t.Errorf("no case reaches the rules %v or the causes %v", slices.Sorted(maps.Keys(unreached)), slices.Sorted(maps.Keys(causes)))
	}
}
