package literal

import (
	"cmp"
	"maps"
	"slices"

	"github.com/open-policy-agent/opa/v1/ast"
)

var podfateRef = ast.MustParseRef("data.podfate")

// A scope holds the variables of one rule. The compiler has made their names unique, and has put
// each expression after those that bind what it needs.
type scope struct {
	*Tracer
	rule     *ast.Rule
	bound    map[ast.Var]choice
	mentions map[ast.Var]int
	// aliases holds the variables that only carry a reference to one other expression.
	aliases map[ast.Var]ast.Ref
}

func (t *Tracer) enter(rule *ast.Rule, args []choice) *scope {
	s := &scope{Tracer: t, rule: rule, bound: map[ast.Var]choice{}, mentions: map[ast.Var]int{}, aliases: map[ast.Var]ast.Ref{}}
	count := func(v ast.Var) bool {
		s.mentions[v]++
		return false
	}
	ast.WalkVars(rule.Head, count)
	ast.WalkVars(rule.Body, count)
	for i, arg := range args {
		s.match(rule.Head.Args[i], arg)
	}
	s.run(rule.Body)
	return s
}

func (s *scope) run(body ast.Body) {
	for _, expr := range body {
		term, isTerm := expr.Terms.(*ast.Term)
		switch {
		case expr.Negated:
		case len(expr.With) > 0:
			for v := range expr.Vars(ast.VarVisitorParams{}) {
				s.match(ast.NewTerm(v), unknown)
			}
		case isTerm:
			s.eval(term)
		case expr.IsEquality():
			s.unify(expr.Operand(0), expr.Operand(1))
		case expr.IsCall():
			s.apply(expr.Operator(), expr.Operands())
		}
	}
}

func (s *scope) unify(a, b *ast.Term) {
	name, isVar := a.Value.(ast.Var)
	if ref, isRef := b.Value.(ast.Ref); isVar && isRef && s.mentions[name] == 2 {
		s.aliases[name] = ref
	}
	left, right := s.eval(a), s.eval(b)
	s.compare([]*ast.Term{a, b}, []choice{left, right})
	s.match(a, right)
	s.match(b, left)
}

// compare forgets a test of a table's row against the input, since any row that has the field may pass it.
func (s *scope) compare(operands []*ast.Term, values []choice) {
	if !slices.ContainsFunc(values, choice.isOutside) {
		return
	}
	for _, operand := range operands {
		ref, _ := operand.Value.(ast.Ref)
		if name, isVar := operand.Value.(ast.Var); isVar {
			ref = s.aliases[name]
		}
		if len(ref) != 2 || !ast.IsScalar(ref[1].Value) {
			continue
		}
		row, _ := ref[0].Value.(ast.Var)
		if rows := s.bound[row]; len(rows) > 1 {
			s.bound[row] = slices.DeleteFunc(slices.Clone(rows), func(one shape) bool { return one.complete && one.index(ref[1]) < 0 })
			s.mentions[row]--
		}
	}
}

// apply binds the result of a call, which the compiler has made its last operand.
func (s *scope) apply(operator ast.Ref, operands []*ast.Term) {
	arity := s.compiler.GetArity(operator)
	if arity < 0 || len(operands) < arity {
		return
	}
	args := make([]choice, arity)
	for i := range args {
		args[i] = s.eval(operands[i])
	}
	switch rules, _ := s.rulesAt(operator); {
	case len(operands) == arity && rules == nil:
		s.compare(operands, args)
	case len(operands) == arity:
	case rules == nil:
		s.match(operands[arity], builtin(operator.String(), args))
	default:
		s.match(operands[arity], s.call(rules, args))
	}
}

// match binds the free variables in a pattern.
func (s *scope) match(pattern *ast.Term, value choice) {
	switch p := pattern.Value.(type) {
	case ast.Var:
		if _, bound := s.bound[p]; !bound {
			s.bound[p] = value
		}
	case *ast.Array:
		for i := range p.Len() {
			// The pattern is itself a test.
			s.match(p.Elem(i), value.common().at(choice{{scalar: ast.InternedTerm(i)}}))
		}
	case ast.Object:
		p.Foreach(func(key, inner *ast.Term) { s.match(inner, value.common().at(s.eval(key))) })
	}
}

func (s *scope) eval(term *ast.Term) choice {
	collection := shape{complete: true}
	switch v := term.Value.(type) {
	case ast.Null, ast.Boolean, ast.Number, ast.String:
		return choice{{scalar: term}}
	case ast.Var:
		return s.lookUp(ast.Ref{term})
	case ast.Ref:
		return s.lookUp(v)
	case ast.Object:
		collection.isObject = true
		v.Foreach(func(key, value *ast.Term) {
			m := member{at: cmp.Or(key.Location, term.Location, s.rule.Location), value: s.eval(value)}
			if keys, _ := s.eval(key).scalars(); len(keys) == 1 {
				m.key = keys[0]
			}
			collection.members, collection.complete = append(collection.members, m), collection.complete && m.key != nil
		})
	case *ast.Array:
		for i := range v.Len() {
			collection.members = append(collection.members, member{key: ast.InternedTerm(i), value: s.eval(v.Elem(i))})
		}
	case ast.Set:
		collection.isSet = true
		v.Foreach(func(item *ast.Term) { collection.members = append(collection.members, member{value: s.eval(item)}) })
	case *ast.ArrayComprehension:
		return choice{{members: s.gather(v.Term, v.Body)}}
	case *ast.SetComprehension:
		return choice{{members: s.gather(v.Term, v.Body), isSet: true}}
	case *ast.ObjectComprehension:
		return choice{{members: s.gather(v.Value, v.Body)}}
	default:
		return unknown
	}
	return choice{collection}
}

func (s *scope) gather(item *ast.Term, body ast.Body) []member {
	outer := s.bound
	defer func() { s.bound = outer }()
	s.bound = maps.Clone(outer)
	s.run(body)
	return []member{{value: s.eval(item)}}
}

// lookUp follows a reference. What is mentioned more often than to bind it and to pass it on may be tested.
func (s *scope) lookUp(ref ast.Ref) choice {
	head, _ := ref[0].Value.(ast.Var)
	value, bound := s.bound[head]
	path, tested := ref[1:], s.mentions[head] > 2
	if rules, rest := s.rulesAt(ref); rules != nil {
		value, path, tested = s.document(rules), rest, s.uses[rules[0]] > 1
	} else if !bound {
		value = choice{{outside: ref.HasPrefix(ast.InputRootRef) || ref.HasPrefix(podfateRef)}}
	}
	for _, key := range path {
		inner := value.at(s.eval(key))
		if name, isVar := key.Value.(ast.Var); !isVar {
			tested = tested || !ast.IsScalar(key.Value)
		} else if _, bound := s.bound[name]; !bound {
			s.bound[name], tested = unknown, tested || s.mentions[name] > 1
			if len(value) == 1 && value[0].isSet {
				s.bound[name] = inner
			}
		}
		value = inner
	}
	if tested {
		return value.common()
	}
	return value
}
