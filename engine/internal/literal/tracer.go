// Package literal follows the objects that are written out in compiled Rego to the rules that yield
// them, without evaluating anything. What it cannot be sure of, it leaves out.
package literal

import (
	"slices"

	"github.com/open-policy-agent/opa/v1/ast"
)

// Past these, the tracer gives up on a value rather than slow the load.
const (
	maxChoices = 1024
	maxCalls   = 10_000
)

// An Object is one that a rule can yield.
type Object struct {
	Keys []Key
	// Complete says that it has no other keys.
	Complete bool
}

// A Key is a key of an object, and where it is written.
type Key struct {
	Name string
	At   *ast.Location
}

// A Tracer follows values through some of a compiler's modules.
type Tracer struct {
	compiler *ast.Compiler
	modules  []*ast.Module
	// These are by the first of the rules that share a name.
	uses   map[*ast.Rule]int
	values map[*ast.Rule]choice
	calls  int
}

// NewTracer returns a tracer that knows nothing of the values of other modules.
func NewTracer(compiler *ast.Compiler, modules []*ast.Module) *Tracer {
	t := &Tracer{compiler: compiler, modules: modules, uses: map[*ast.Rule]int{}, values: map[*ast.Rule]choice{}}
	for _, module := range modules {
		for _, rule := range module.Rules {
			ast.WalkRefs(rule, func(ref ast.Ref) bool {
				if rules, _ := t.rulesAt(ref); rules != nil {
					t.uses[rules[0]]++
				}
				return false
			})
		}
	}
	return t
}

// Objects returns the objects that the set or array at ref may hold.
func (t *Tracer) Objects(ref ast.Ref) (objects []Object) {
	rules, _ := t.rulesAt(ref)
	if rules == nil {
		return nil
	}
	for _, collection := range t.document(rules) {
		for _, item := range collection.members {
			for _, s := range item.value {
				if s.isObject {
					objects = append(objects, objectOf(s))
				}
			}
		}
	}
	return objects
}

func objectOf(s shape) Object {
	object := Object{Complete: s.complete}
	for _, m := range s.members {
		if m.key == nil {
			continue
		}
		if name, ok := m.key.Value.(ast.String); ok {
			object.Keys = append(object.Keys, Key{string(name), m.at})
		}
	}
	return object
}

// rulesAt returns the rules that a reference leads into, and what is left of it.
func (t *Tracer) rulesAt(ref ast.Ref) (rules []*ast.Rule, rest ast.Ref) {
	if !ref.HasPrefix(ast.DefaultRootRef) {
		return nil, nil
	}
	for n := range len(ref.GroundPrefix()) {
		if rules := t.compiler.GetRulesExact(ref[:n+1]); len(rules) > 0 && slices.Contains(t.modules, rules[0].Module) {
			return rules, ref[n+1:]
		}
	}
	return nil, nil
}

// document returns the value of the rules that share a name.
func (t *Tracer) document(rules []*ast.Rule) choice {
	if _, done := t.values[rules[0]]; !done {
		t.values[rules[0]] = t.results(rules, nil)
	}
	return t.values[rules[0]]
}

func (t *Tracer) call(rules []*ast.Rule, args []choice) choice {
	if t.calls++; t.calls > maxCalls {
		return unknown
	}
	results := t.results(rules, args)
	// An argument that is written out may choose among the function's bodies.
	chosen := slices.ContainsFunc(slices.Concat(args...), shape.isKnown) && (len(rules) > 1 || rules[0].Else != nil)
	if chosen || t.uses[rules[0]] > 1 {
		return results.common()
	}
	return results
}

func (t *Tracer) results(rules []*ast.Rule, args []choice) (values choice) {
	var partial shape
	for _, first := range rules {
		for rule := first; rule != nil; rule = rule.Else {
			s := t.enter(rule, args)
			ref := rule.Head.Ref()
			switch dynamic, isSet := len(ref)-len(ref.GroundPrefix()), rule.Head.RuleKind() == ast.MultiValue; {
			case dynamic == 0 && isSet:
				partial.isSet, partial.members = true, append(partial.members, member{value: s.eval(rule.Head.Key)})
			case dynamic == 0:
				values = append(values, s.eval(rule.Head.Value)...)
			case dynamic == 1 && !isSet:
				partial.members = append(partial.members, member{value: s.eval(rule.Head.Value)})
			default:
				return unknown
			}
		}
	}
	if partial.members != nil {
		values = append(values, partial)
	}
	return values
}
