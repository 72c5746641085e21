package plan_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/podfate/podfate/engine/internal/eval/plan"
)

// Each defines x as a collection with a member for each of input.keys. A rule with %s in it has a
// literal of that many items, each made from the pattern beside it.
var growing = map[string][2]string{
	"array":          {`x := [[k] | some k in input.keys]`},
	"set":            {`x := {k | some k in input.keys; k in s}` + "\n" + `s contains k if some k in input.keys`},
	"object":         {`x := {k: o[k] | some k in input.keys}` + "\n" + `o[k] := [k] if some k in input.keys`},
	"object of sets": {`x[k] contains n if { some k in input.keys; some n in [1, 2] }`},
	"repeated value": {`x := v if { v := [k | some k in input.keys]; some _ in input.keys }`},
	"filter":         {`x := [object.filter(o, [k]) | some k in input.keys]` + "\n" + `o := {k: 1 | some k in input.keys}`},
	"remove":         {`x := array.concat(input.keys, [k | some k, _ in object.remove(o, input.keys)])` + "\n" + `o := {k: 1 | some k in input.keys}`},
	"object literal": {`x := [o[k] | some k in input.keys]` + "\n" + `o := {%s} if n := count(input.keys)`, `"k%d": n`},
	"table":          {`x := [o[i].name | some i, _ in input.keys]` + "\n" + `o := [%s]`, `{"name": "k%d"}`},
}

// BenchmarkGrowth compares the time for each of 50,000 items with that for each of 5,000. Caches and
// sorting raise it somewhat, and a quadratic step would raise it tenfold.
func BenchmarkGrowth(b *testing.B) {
	const few, many, bound = 5_000, 50_000, 4
	for name, rule := range growing {
		b.Run(name, func(b *testing.B) {
			small, large := timed(b, rule, few), timed(b, rule, many)
			var forFew, forMany time.Duration
			for b.Loop() {
				for range many / few {
					forFew += small()
				}
				forMany += large()
			}
			ratio := float64(forMany) / float64(forFew)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(forMany)/float64(b.N*many), "ns/item")
			if b.ReportMetric(ratio, "x-per-item"); ratio > bound {
				b.Errorf("among ten times the items, each takes %.1f times as long, and the bound is %d", ratio, bound)
			}
		})
	}
}

// timed plans a rule for n items, and returns a function that times its loading and evaluation.
func timed(b *testing.B, rule [2]string, n int) func() time.Duration {
	b.Helper()
	keys, items := make([]*ast.Term, n), make([]string, n)
	for i := range n {
		keys[i], items[i] = ast.StringTerm(fmt.Sprintf("k%d", i)), fmt.Sprintf(rule[1], i)
	}
	input := ast.ObjectTerm(ast.Item(ast.StringTerm("keys"), ast.ArrayTerm(keys...)))
	compiler := ast.MustCompileModules(map[string]string{"t.rego": "package t\n" + strings.Replace(rule[0], "%s", strings.Join(items, ","), 1)})
	planned, err := plan.New(b.Context(), compiler, ast.MustParseBody(fmt.Sprintf("count(data.t.x) = %d", n)))
	if err != nil {
		b.Fatal(err)
	}
	return func() time.Duration {
		began := time.Now()
		loadAndEval(b, planned, input)
		return time.Since(began)
	}
}

func loadAndEval(b *testing.B, planned *plan.Plan, input *ast.Term) {
	b.Helper()
	if _, _, err := planned.Reads(); err != nil {
		b.Fatal(err)
	}
	program, err := planned.Compile(ast.ObjectTerm(), ast.CapabilitiesForThisVersion())
	if err != nil {
		b.Fatal(err)
	}
	results, err := program.Eval(b.Context(), input)
	if err != nil || len(results) != 1 {
		b.Fatalf("got %d results and %v", len(results), err)
	}
}
