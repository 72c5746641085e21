package plan

import (
	"slices"
	"sync/atomic"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/ir"
)

func (s *scope) dot(stmt *ir.DotStmt) step {
	source, key := s.operand(stmt.Source), s.operand(stmt.Key)
	if source.constant != nil && key.constant != nil && !readAsPath(source.constant, key.constant) {
		if value := source.constant.Get(key.constant); value != nil {
			return s.assign(stmt.Target, operand{constant: value})
		}
		return s.never()
	}
	from, _ := stmt.Source.Value.(ir.Local)
	target, ofRule := s.local(stmt.Target).slot, s.ruleValues[from]
	return func(m *machine, f frame) exit {
		collection, k := source.in(f), key.in(f)
		if collection == nil || k == nil {
			return undefined
		}
		if readAsPath(collection, k) {
			return m.fail(errSpelling)
		}
		if f[target] = Get(collection, k); f[target] == nil && ofRule && mayBeIndex(k) {
			return m.fail(errSpelling)
		}
		return holds(f[target] != nil)
	}
}

// namesAt counts the statements with which these begin that follow plain names down from a value, as in c.status.state.
// They are a fifth of all that a policy runs.
func (s *scope) namesAt(stmts []ir.Stmt) (n int) {
	var from ir.Val
	for _, stmt := range stmts {
		dot, isDot := stmt.(*ir.DotStmt)
		if !isDot || n > 0 && dot.Source.Value != from || n == 0 && s.operand(dot.Source).constant != nil {
			break
		}
		if name, isText := dot.Key.Value.(ir.StringIndex); !isText || s.text(int(name)) < "A" { // it might be a number
			break
		}
		from, n = dot.Target, n+1
	}
	return n
}

// path compiles those as one step.
func (s *scope) path(stmts []ir.Stmt) step {
	links, source := s.code.links.take(len(stmts)), 0
	for i, stmt := range stmts {
		dot, _ := stmt.(*ir.DotStmt)
		if i == 0 {
			source = s.operand(dot.Source).slot
		}
		key := s.operand(dot.Key).constant
		name, _ := key.Value.(ast.String)
		links[i] = link{name: string(name), key: key, target: s.local(dot.Target).slot}
	}
	return func(_ *machine, f frame) exit {
		value := f[source]
		for i := 0; i < len(links) && value != nil; i++ {
			l := &links[i]
			if lazy := asLazy(value); lazy == nil || lazy.isSet {
				value = Get(value, l.key)
			} else if place := int(l.place.Load()); place < len(lazy.names) && lazy.names[place] == l.name {
				value = lazy.values[place]
			} else {
				value = l.search(lazy)
			}
			f[l.target] = value
		}
		return holds(value != nil)
	}
}

// A link is one name in a path.
type link struct {
	name   string
	key    *ast.Term
	target int
	// place is where the name was last found. The objects that come by one link mostly have one shape.
	place atomic.Int64
}

func (l *link) search(object *lazyValue) *ast.Term {
	place := slices.Index(object.names, l.name)
	if place < 0 {
		return nil
	}
	l.place.Store(int64(place))
	return object.values[place]
}
