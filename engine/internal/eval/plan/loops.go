package plan

import (
	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/ir"
)

func (s *scope) scan(stmt *ir.ScanStmt) step {
	source := s.local(stmt.Source)
	loop := s.loop(stmt)
	if loop.body == nil {
		return nil
	}
	return func(m *machine, f frame) exit {
		if collection := source.in(f); collection != nil {
			return loop.over(m, f, collection)
		}
		return proceed
	}
}

type loop struct {
	key, value int
	body       step
}

func (s *scope) loop(stmt *ir.ScanStmt) *loop {
	return &loop{key: s.local(stmt.Key).slot, value: s.local(stmt.Value).slot, body: s.block(stmt.Block.Stmts)}
}

func (l *loop) over(m *machine, f frame, collection *ast.Term) exit {
	if len(m.disordered) > 0 && m.disordered[collection] {
		return m.fail(errDisordered)
	}
	e := proceed
	switch c := collection.Value.(type) {
	case *lazyValue:
		if c.keys != nil {
			for order := c.sorted(make([]int, 0, maxMembers)); len(order) > 0 && e == proceed; order = order[1:] {
				e = l.once(m, f, c.keys[order[0]], c.values[order[0]])
			}
			break
		}
		for i := 0; i < len(c.values) && e == proceed; i++ {
			key := c.values[i]
			if !c.isSet {
				key = ast.InternedTerm(i)
			}
			e = l.once(m, f, key, c.values[i])
		}
	case *ast.Array:
		for i := 0; i < c.Len() && e == proceed; i++ {
			e = l.once(m, f, ast.InternedTerm(i), c.Elem(i))
		}
	case ast.Set:
		for items := c.Slice(); len(items) > 0 && e == proceed; items = items[1:] {
			e = l.once(m, f, items[0], items[0])
		}
	case ast.Object:
		for keys := c.Keys(); len(keys) > 0 && e == proceed; keys = keys[1:] {
			e = l.once(m, f, keys[0], c.Get(keys[0]))
		}
	}
	return e
}

func (l *loop) once(m *machine, f frame, key, value *ast.Term) exit {
	return l.visit(m, f, key, value).outside()
}

func (l *loop) visit(m *machine, f frame, key, value *ast.Term) exit {
	if m.expired() {
		return leaveFunction
	}
	f[l.key], f[l.value] = key, value
	return l.body(m, f)
}
