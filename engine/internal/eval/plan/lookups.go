package plan

import (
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
		if f[target] = get(collection, k); f[target] == nil && ofRule && mayBeIndex(k) {
			return m.fail(errSpelling)
		}
		return holds(f[target] != nil)
	}
}

// A link is one lookup by a name that could not be read as an index.
type link struct {
	key    *ast.Term
	name   string
	target int
}

// chain compiles the lookups with which the statements begin, as in c.status.state, into one step.
// It returns how many statements that stands for, which may be none.
func (s *scope) chain(stmts []ir.Stmt) (_ step, length int) {
	var links []link
	var source operand
	for ; length < len(stmts); length++ {
		dot, isDot := stmts[length].(*ir.DotStmt)
		if !isDot || length > 0 && dot.Source.Value != stmts[length-1].(*ir.DotStmt).Target {
			break
		}
		index, isText := dot.Key.Value.(ir.StringIndex)
		if !isText || s.text(int(index)) <= ":" {
			break
		}
		if length == 0 {
			if source = s.operand(dot.Source); source.constant != nil {
				break
			}
		}
		links = append(links, link{s.operand(dot.Key).constant, s.text(int(index)), s.local(dot.Target).slot})
	}
	slot := source.slot
	return func(_ *machine, f frame) exit {
		value := f[slot]
		for i := 0; i < len(links) && value != nil; i++ {
			if lazy, isLazy := value.Value.(*lazyValue); isLazy && !lazy.isSet {
				value = lazy.named(links[i].name)
			} else {
				value = get(value, links[i].key)
			}
			f[links[i].target] = value
		}
		return holds(value != nil)
	}, length
}
