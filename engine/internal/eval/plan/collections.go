package plan

import (
	"errors"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/ir"
)

// These stand for a collection until something is added to it. Most rules find nothing.
var (
	emptyArray  = ast.ArrayTerm()
	emptyObject = ast.ObjectTerm()
	emptySet    = ast.SetTerm()
)

// A collection is a literal or a comprehension. The plan adds to it item by item, but OPA's values
// are far cheaper to make in one go, so the items gather on the machine until the last is there.
type collection struct {
	begin     ir.Stmt
	constants int  // how many of the additions are constant
	looped    bool // an addition may be repeated
}

// collectionEnd returns the index of the last statement that adds to a collection which begins at
// stmts[i]. It returns -1 if none begins there, or if it is added to elsewhere too.
func (s *scope) collectionEnd(stmts []ir.Stmt, i int) int {
	local, ok := made(stmts[i])
	if !ok || !s.fixed(local) {
		return -1
	}
	missing := s.usages[local].additions
	for end := i; end < len(stmts); end++ {
		walk(stmts[end:end+1], func(stmt ir.Stmt) {
			if target, ok := addedTo(stmt); ok && target == local {
				missing--
			}
		})
		if missing == 0 {
			return end
		}
	}
	return -1
}

func (s *scope) collection(begin ir.Stmt, stmts []ir.Stmt) step {
	local, _ := made(begin)
	c := &collection{begin: begin}
	s.building[local] = c
	steps, completes := s.steps(stmts)
	delete(s.building, local)
	s.dead = !completes

	direct := 0
	for _, stmt := range stmts {
		if target, ok := addedTo(stmt); ok && target == local {
			direct++
		}
	}
	c.looped = direct < s.usages[local].additions
	build := c.builder(steps)
	if len(steps) == 0 || !c.looped && c.constants == len(steps) {
		m := &machine{}
		if value, _ := build(m, nil); value != nil && m.disordered == nil {
			value = Solid(value)
			Settle(value.Value)
			s.locals[local] = operand{constant: value}
			return nil
		}
	}
	slot := s.local(local).slot
	return func(m *machine, f frame) (e exit) {
		f[slot], e = build(m, f)
		return e
	}
}

func (c *collection) builder(steps block) func(*machine, frame) (*ast.Term, exit) {
	_, isArray := c.begin.(*ir.MakeArrayStmt)
	_, isSet := c.begin.(*ir.MakeSetStmt)
	mayBeDisordered := !isArray && !c.looped
	return func(m *machine, f frame) (value *ast.Term, e exit) {
		items, pairs := len(m.items), len(m.pairs)
		switch e = steps.run(m, f); {
		case e != proceed:
		case isArray:
			value = m.array(m.items[items:])
		case isSet:
			value = m.set(m.items[items:])
		default:
			if value = m.object(m.pairs[pairs:]); value == nil {
				e = m.fail(errConflict)
			}
		}
		if mayBeDisordered && value != nil && disordered(m.items[items:], m.pairs[pairs:]) {
			m.markDisordered(value)
		}
		m.items, m.pairs = m.items[:items], m.pairs[:pairs]
		return value, e
	}
}

func (m *machine) array(items []*ast.Term) *ast.Term {
	if len(items) == 0 {
		return emptyArray
	}
	array, values := m.arena.Array(len(items))
	copy(values, items)
	return array
}

// object returns nil if a key has two values.
func (m *machine) object(pairs [][2]*ast.Term) *ast.Term {
	if len(pairs) == 0 {
		return emptyObject
	}
	object := m.arena.Map(min(len(pairs), maxMembers))
	for i := 0; i < len(pairs) && object != nil; i++ {
		object = m.insertOnce(object, pairs[i][0], pairs[i][1])
	}
	return object
}

// insertOnce returns the object with one more member, or nil if the key has another value already.
// A key such as 1.0 may be the repeat of another, and counts as one.
func (m *machine) insertOnce(object, key, value *ast.Term) *ast.Term {
	if object == emptyObject {
		object = m.arena.Map(maxMembers)
	}
	if !IsObject(object) || oddlySpelled(key) {
		return nil
	}
	if old := Get(object, key); old != nil {
		if interchangeable(old, value) {
			return object
		}
		return nil
	}
	Put(object, key, value)
	return object
}

// add compiles an addition to a collection. The key is nil unless that is an object.
func (s *scope) add(stmt ir.Stmt, local ir.Local, irKey *ir.Operand, irValue ir.Operand) step {
	value, key := s.operand(irValue), operand{constant: ast.InternedNullTerm}
	if irKey != nil {
		key = s.operand(*irKey)
	}
	c := s.building[local]
	if c == nil {
		return s.addInPlace(stmt, s.local(local).slot, key, value)
	}
	if key.constant != nil && value.constant != nil {
		c.constants++
	}
	if irKey == nil {
		return func(m *machine, f frame) exit {
			m.items = append(m.items, value.in(f))
			return proceed
		}
	}
	return func(m *machine, f frame) exit {
		m.pairs = append(m.pairs, [2]*ast.Term{key.in(f), value.in(f)})
		return proceed
	}
}

// addInPlace adds to the value of a partial rule, which its bodies build between them.
func (s *scope) addInPlace(stmt ir.Stmt, slot int, key, value operand) step {
	switch stmt.(type) {
	case *ir.ArrayAppendStmt:
		return s.refuse(stmt, "an array that is built across blocks")
	case *ir.SetAddStmt:
		return func(m *machine, f frame) exit {
			if f[slot] == emptySet {
				f[slot] = m.arena.blankSet(maxMembers)
			}
			if oddlySpelled(value.in(f)) {
				return m.fail(errSpelling)
			}
			if !insert(f[slot], value.in(f)) {
				return m.fail(errConflict)
			}
			return proceed
		}
	case *ir.ObjectInsertOnceStmt:
		return func(m *machine, f frame) exit {
			if f[slot] = m.insertOnce(f[slot], key.in(f), value.in(f)); f[slot] == nil {
				return m.fail(errConflict)
			}
			return proceed
		}
	}
	return func(m *machine, f frame) exit {
		if f[slot] == emptyObject {
			f[slot] = ast.ObjectTerm()
		}
		object, ok := Solid(f[slot]).Value.(ast.Object)
		if !ok {
			return m.fail(errConflict)
		}
		if oddlySpelled(key.in(f)) {
			return m.fail(errSpelling)
		}
		attach(object, Solid(key.in(f)), Solid(value.in(f)))
		return proceed
	}
}

// attach makes a collection that is still growing a member of a rule such as p[a] contains b.
//
// OPA inserts it while it is empty and never again, and the hash that this leaves decides whether a
// set is found to hold the object. Inserting it again would also hash every other member.
func attach(object ast.Object, key, collection *ast.Term) {
	member := object.Get(key)
	if member == nil {
		member = ast.NewTerm(emptySet.Value)
		if IsObject(collection) {
			member.Value = emptyObject.Value
		}
		object.Insert(key, member)
	}
	member.Value = collection.Value
}

var errOverlap = errors.New("data and rules overlap")

// merge joins the data under a path with the rules under it.
func (s *scope) merge(stmt *ir.ObjectMergeStmt) step {
	a, b, target := s.local(stmt.A), s.local(stmt.B), s.local(stmt.Target).slot
	return func(m *machine, f frame) exit {
		data, isObject := Solid(a.in(f)).Value.(ast.Object)
		rules, bothAre := Solid(b.in(f)).Value.(ast.Object)
		if !isObject || !bothAre {
			return m.fail(errOverlap)
		}
		merged, ok := data.Merge(rules)
		if !ok {
			return m.fail(errOverlap)
		}
		f[target] = ast.NewTerm(merged)
		return proceed
	}
}
