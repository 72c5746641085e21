package plan_test

import (
	"testing"

	"github.com/open-policy-agent/opa/v1/ast"
)

// TestKnownTraps holds the rules on which a plan, run as it stands, differs from OPA's evaluator.
func TestKnownTraps(t *testing.T) {
	const leftToOPA, fast = false, true
	for name, trap := range map[string]struct {
		rules string
		fast  bool
	}{
		"a string as an index":            {`x := data.list[input.zero]`, leftToOPA},
		"a constant string as an index":   {`x := data.list["0"]`, leftToOPA},
		"a number as a key":               {`x := data.map[input.one]`, leftToOPA},
		"a key passed down to data":       {"p[k] := v if v := data.list[k]\nx := p[input.zero]", leftToOPA},
		"a key that only a string passes": {"p[k] := v if { v := data.list[k]; is_string(k) }\nx := [p[input.zero]]", leftToOPA},
		"a word as an index":              {`x := [v | v := data.list[input.keys[2]]]`, fast},
		"data before packages":            {`x := [k | data.lib[k]]`, fast},
		"a rule in each package":          {`x := [[k, v] | v := data.lib[k].v]`, fast},
		"packages alone":                  {`x := [k | data.pure[k].v]`, fast},
		"a key repeated with 1 and 1.0":   {`x := {"k": n | some n in array.slice(input.numbers, 0, 2)}`, leftToOPA},
		"a literal with a repeated key":   {`x := {input.zero: 1, "0": 1.0}`, leftToOPA},
		"an object of sets in a set":      {"p[k] contains 1 if some k in [\"a\"]\nx := [p in {{\"a\": {1}}}, p == {\"a\": {1}}]", fast},
		"a literal out of order":          {`x := [v | some v in {2, input.one}]`, leftToOPA},
		"a literal in order":              {`x := [v | some v in {0, input.one}]`, fast},
		"slices past either end":          {`x := [array.slice([input.one, 2, 3], a, b) | some a in [-1, 0, 2, 5]; some b in [-1, 1, 3, 5]]`, fast},
		"replacing nothing, or with it":   {`x := [replace("aéa", a, b) | some a in ["", "a", "é"]; some b in ["", "aa"]]`, fast},
		"an empty set under a fixed key":  {"p[1] contains input.absent\nx := p", leftToOPA},
	} {
		t.Run(name, func(t *testing.T) {
			c := caseFor(t, "package t\n"+trap.rules, "x = data.t.x")
			ast.MustCompileModules(map[string]string{"t.rego": c.Modules[0]}) // or it would pass for left to OPA
			got, want, ran := runBoth(t.Context(), c)
			if ran != trap.fast || got != want {
				t.Errorf("on the fast path: %t, want %t\n got %s\nwant %s", ran, trap.fast, got, want)
			}
		})
	}
}
