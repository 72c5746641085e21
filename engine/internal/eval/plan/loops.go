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
		if collection := source.in(f); collection != nil && collection != emptyArray && collection != emptySet {
			return loop.over(m, f, collection)
		}
		return proceed
	}
}

type loop struct {
	key, value int
	body       block
}

func (s *scope) loop(stmt *ir.ScanStmt) *loop {
	return &loop{key: s.local(stmt.Key).slot, value: s.local(stmt.Value).slot, body: s.block(stmt.Block.Stmts)}
}

func (l *loop) over(m *machine, f frame, collection *ast.Term) exit {
	if len(m.disordered) > 0 && m.disordered[collection] {
		return m.fail(errDisordered)
	}
	e := proceed
	switch kindOf(collection) {
	case kindArray:
		for i, n := 0, lengthOf(collection); i < n && e == proceed; i++ {
			e = l.visit(m, f, ast.InternedTerm(i), itemAt(collection, i)).outside()
		}
	case kindSet:
		for items, _ := Items(collection); len(items) > 0 && e == proceed; items = items[1:] {
			e = l.visit(m, f, items[0], items[0]).outside()
		}
	case kindObject:
		for pairs := sortedPairs(make([][2]*ast.Term, 0, maxMembers), collection); len(pairs) > 0 && e == proceed; pairs = pairs[1:] {
			e = l.visit(m, f, pairs[0][0], pairs[0][1]).outside()
		}
	}
	return e
}

func (l *loop) visit(m *machine, f frame, key, value *ast.Term) exit {
	if m.tick(); m.err != nil {
		return leaveFunction
	}
	f[l.key], f[l.value] = key, value
	return l.body.run(m, f)
}
