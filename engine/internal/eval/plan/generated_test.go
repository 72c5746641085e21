package plan_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/open-policy-agent/opa/v1/test/cases"
	"github.com/open-policy-agent/opa/v1/util"
)

var seeds = flag.Uint64("seeds", 4000, "how many policies TestGeneratedRules makes")

// TestGeneratedRules holds the fast path against OPA's evaluator on random policies, one for each seed.
func TestGeneratedRules(t *testing.T) {
	var fast, failures uint64
	for seed := range *seeds {
		g := generator{rand.New(rand.NewPCG(seed, 0))}
		module := g.expand("package t\n<rules>\nresult := [(<value>) | <binding>; <test>]")
		got, want, ran := runBoth(t.Context(), caseFor(t, module, "x = data.t.result"))
		if ran {
			fast++
		}
		if ran && got != want {
			t.Errorf("seed %d\n%s\n got %.400s\nwant %.400s", seed, module, got, want)
			if failures++; failures == 5 {
				t.FailNow()
			}
		}
	}
	t.Logf("%d of %d policies ran on the fast path", fast, *seeds)
	// The rest are ill-typed, have conflicts, or are left to OPA.
	if fast < *seeds*3/10 {
		t.Error("too few policies were compared")
	}
}

func caseFor(t *testing.T, module, query string) cases.TestCase {
	t.Helper()
	var data map[string]any
	if err := util.UnmarshalJSON([]byte(generatedData), &data); err != nil {
		t.Fatal(err)
	}
	return cases.TestCase{Modules: append([]string{module}, library...), Query: query, Data: &data, InputTerm: new(generatedInput)}
}

// Data and packages share data.lib, with names that interleave.
const (
	generatedData = `{"list": ["a", "b", ["c"]], "map": {"0": "a", "1": {"a": 1}, "a": [1, 2], "b": "0"},
		"lib": {"a": {"v": 1}, "c": {"w": 2}, "e": {"v": "a"}, "z": [0]}}`
	generatedInput = `{"keys": ["0", 1, "a", 0, "b", "a"], "numbers": [1, 1.0, 2], "one": 1, "zero": "0", "no": false,
		"map": {"b": {"a": 1, "v": [2]}, "a": {"a": "b"}, "0": null}, "list": [{"a": 1, "b": 2}, {"a": 1, "b": 3}, [0, "a"]]}`
)

var library = []string{
	"package lib.b\nv := input.one\nu contains k if some k in input.keys",
	"package lib.c\nv := 3\nx := input.absent",
	"package lib.d.deep\nv := 4",
	"package lib.f",
	"package pure.b\nv := 1\nf(x) := x",
	"package pure.a\nv := input.zero\none := 1\nfixed := {2, one}",
}

// The grammar's bodies all bind k and v, and its rules all define p.
var grammar = map[string][]string{
	"rules": {
		"p := <source>",
		"p[<key>] := <value> if { <body> }\np.z := 0",
		"p := <comprehension>",
		"p contains <value> if { <body> }",
		"p contains <value> if { <body> }\np contains <value> if { <body> }",
		"p[<key>] := <value> if { <body> }",
		"p[k] := <value> if { <body> }\np[<key>] := <scalar> if { <body> }",
		"p[<key>] contains <value> if { <body> }",
		"p[<key>][<key>] contains <value> if { <body> }",
		"p[<key>] contains <value> if { <body> }\np[<key>] contains <value> if { <body> }",
		"p[k] contains <value> if { <body> }",
		"p[k][v] contains <value> if { <body> }",
		"default p := []\np := <value> if { <body> }",
		"p := [<scalar>] if { <body> } else := <source>",
		"p := [<scalar>] if { <body> }\np := [<scalar>] if { <body> }",
		"p.a := <source>\np.b contains <value> if { <body> }",
		"p := [f(k, v) | <body>]\nf(k, v) := <value> if { <test> } else := <scalar>",
		"p := {k: f(v) | <body>}\nf([k, v]) := <value>\nf({\"a\": v}) := v\nf(<scalar>) := 0",
	},
	"body": {"<over>", "<over>; <test>"},
	"over": {"some k, v in <source>", "some k, v in <source>", "v := <source>[k]", "some k in input.keys; v := <source>[k]", "v := <source>[k].v", "v := <source>[_][k]"},
	"binding": {
		"<over>", "some k, v in p", "some k in input.keys; v := p[k]", "k := <scalar>; v := p", "v := p[_][k]",
		"k := {a: b | some a, b in p}; v := p", "k := json.unmarshal(json.marshal(p)); v := p",
		"k := {a: {c | some c in b} | some a, b in p}; v := p", "v := data.t.p[k]", "v := p; k := {v}", "k := {a: {c | some c in b} | some a, b in p}; v := p in {k}",
	},
	"source": {
		"input.keys", "input.numbers", "input.map", "input.list", "data.list", "data.map", "data.lib", "data.lib.c", "data.lib.b.u",
		"data.pure", "data.pure.b", "[<scalar>, input.one]", "{<scalar>, input.one}", `{"b": input.map, "a": <scalar>}`,
		`{input.zero: 1, "a": <scalar>}`, "data.pure.a.fixed",
	},
	"comprehension": {"[(<value>) | <body>]", "{(<value>) | <body>}", "{<key>: (<value>) | <body>}"},
	"scalar":        {"0", "1", "1", "1.0", "2", `"0"`, `"a"`, `"b"`, "true", "false", "null"},
	"number":        {"0", "-3", "7", "2.5", "1772445600000000000", "9223372036854775807"},
	"set":           {"{k}", "{v, <scalar>}", "{<value>, <value>}", "{a | some a in <source>}", "set()"},
	"key":           {"k", "k", "v", "<scalar>", "input.zero", "input.one"},
	"value": {
		"k", "v", "[k, v]", "[k, v]", "<scalar>", "[<value>, <value>]", "{k, v}", "{<key>, <value>}", "{k: v}", "{<key>: k, <key>: v}",
		`{"b": <value>, "a": k}`, "v[<key>]", "<source>[<key>]", "count(v)", "(v in {k})", "({v} == {k})", "(k in v)", "[a | some a in v]",
		"object.get(v, <key>, k)", "object.get(<source>, [k, <key>], v)", `object.union({"a": <value>}, v)`, `object.union_n([v, {"a": k}])`,
		"object.remove(v, [<key>])", "object.filter(v, [<key>])", "array.concat([k], v)", "array.flatten([v, [k]])",
		`sprintf("%v", [<value>])`, "[a | walk(v, a)]",
		"(<set> | <set>)", "(<set> & <set>)", "(<set> - <set>)", "sort(<set>)", "sort([v, k, <value>])", "min(<set>)", "max([k, v, <scalar>])",
		"object.keys(v)", "(k in [v, <value>])", "(<value> <= <value>)", "(k + <number>)", "(<number> - v)", "(v * <number>)", "(<number> % v)",
		`concat("-", [k, lower(v)])`, `sprintf("%s %d", [k, v])`, `strings.replace_n({k: "x", "a": v, "ab": "y"}, "ab0 Ba")`,
		"array.slice([k, v, v], <number>, 2)", "array.reverse([k, v])",
		`regex.replace(v, "(a)|b*", "${1}-")`, `regex.replace("ab0 Ba", v, k)`,
	},
	"test": {
		"true", "true", "true", "true", "v", "not v", "k != <scalar>", "v == <scalar>", "<value> != <value>", "not v[<key>]", "not <source>[k]",
		"k in <source>", "not v in <source>", "v = <source>[_]", "[_, _] = v", `{"a": _} = v`, "is_string(k)", "v < <value>",
		"every a in v { a != k }", "every a, b in <source> { [a, b] != [k, v] }", "not data.lib[k].v",
	},
}

var symbol = regexp.MustCompile(`<[a-z]+>`)

type generator struct{ *rand.Rand }

func (g generator) expand(text string) string {
	return symbol.ReplaceAllStringFunc(text, func(name string) string {
		choices, ok := grammar[strings.Trim(name, "<>")]
		if !ok {
			panic(fmt.Sprintf("the grammar has no %s", name))
		}
		return g.expand(choices[g.IntN(len(choices))])
	})
}
