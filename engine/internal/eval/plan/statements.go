package plan

import (
	"fmt"
	"slices"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/ir"
)

// statement compiles one statement. It returns nil if nothing is left to do at run time.
func (s *scope) statement(stmt ir.Stmt) step {
	switch t := stmt.(type) {
	case *ir.BlockStmt:
		return s.blocks(t)
	case *ir.NotStmt:
		return s.not(t)
	case *ir.ScanStmt:
		return s.scan(t)
	case *ir.BreakStmt:
		return func(*machine, frame) exit { return exit(t.Index) + 1 }
	case *ir.CallStmt:
		return s.call(t, false)
	case *ir.DotStmt:
		return s.dot(t)
	case *ir.LenStmt:
		return s.length(t)

	case *ir.AssignVarStmt:
		return s.alias(t)
	case *ir.AssignVarOnceStmt:
		return s.assignOnce(t)
	case *ir.ResetLocalStmt:
		return s.reset(t.Target)
	case *ir.AssignIntStmt:
		return s.assign(t.Target, operand{constant: ast.InternedTerm(int(t.Value))})
	case *ir.MakeNumberIntStmt:
		return s.assign(t.Target, operand{constant: ast.InternedTerm(int(t.Value))})
	case *ir.MakeNumberRefStmt:
		return s.assign(t.Target, operand{constant: ast.NewTerm(ast.Number(s.text(t.Index)))})
	case *ir.MakeNullStmt:
		return s.assign(t.Target, operand{constant: ast.NullTerm()})

	case *ir.MakeObjectStmt:
		return s.assign(t.Target, operand{constant: emptyObject})
	case *ir.MakeSetStmt:
		return s.assign(t.Target, operand{constant: emptySet})
	case *ir.ArrayAppendStmt:
		return s.add(t, t.Array, nil, t.Value)
	case *ir.SetAddStmt:
		return s.add(t, t.Set, nil, t.Value)
	case *ir.ObjectInsertStmt:
		return s.add(t, t.Object, &t.Key, t.Value)
	case *ir.ObjectInsertOnceStmt:
		return s.add(t, t.Object, &t.Key, t.Value)
	case *ir.ObjectMergeStmt:
		return s.merge(t)

	case *ir.EqualStmt:
		return s.compare(t.A, t.B, true)
	case *ir.NotEqualStmt:
		return s.compare(t.A, t.B, false)
	case *ir.IsArrayStmt:
		return hasKind(s.operand(t.Source), kindArray)
	case *ir.IsObjectStmt:
		return hasKind(s.operand(t.Source), kindObject)
	case *ir.IsSetStmt:
		return hasKind(s.operand(t.Source), kindSet)
	case *ir.IsDefinedStmt:
		return isDefined(s.local(t.Source), true)
	case *ir.IsUndefinedStmt:
		return isDefined(s.local(t.Source), false)

	case *ir.ResultSetAddStmt:
		result := s.local(t.Value)
		return func(m *machine, f frame) exit {
			m.results = append(m.results, result.in(f))
			return proceed
		}
	case *ir.ReturnLocalStmt, *ir.NopStmt: // a function returns its result slot
		return nil
	case *ir.WithStmt:
		return s.refuse(t, "the keyword with")
	case *ir.CallDynamicStmt:
		return s.callDynamic(t)
	}
	return s.refuse(stmt, fmt.Sprintf("%T", stmt))
}

func holds(condition bool) exit {
	if condition {
		return proceed
	}
	return undefined
}

func (s *scope) blocks(stmt *ir.BlockStmt) step {
	var blocks alternatives
	for _, block := range stmt.Blocks {
		if compiled := s.block(block.Stmts); compiled != nil {
			blocks = append(blocks, compiled)
		}
	}
	switch len(blocks) {
	case 0:
		return nil
	case 1:
		only := blocks[0]
		return func(m *machine, f frame) exit { return only.run(m, f).outside() }
	}
	return func(m *machine, f frame) exit { return blocks.run(m, f) }
}

func (s *scope) not(stmt *ir.NotStmt) step {
	stmts := stmt.Block.Stmts
	var body block
	if len(stmts) > 0 {
		// A negated body ends by testing a flag, which the planner never clears.
		if flag, ok := stmts[len(stmts)-1].(*ir.IsDefinedStmt); ok && !s.shared(flag.Source) {
			body = block{s.reset(flag.Source)}
		} else if slices.ContainsFunc(stmts, func(inner ir.Stmt) bool { _, scans := inner.(*ir.ScanStmt); return scans }) {
			// A scan completes whether or not it finds anything, so the plan would be wrong.
			return s.refuse(stmt, "negating a search through rules")
		}
	}
	steps, _ := s.steps(stmts)
	if body = append(body, steps...); len(body) == 0 {
		return s.never()
	}
	return func(m *machine, f frame) exit {
		if e := body.run(m, f); e != proceed {
			return e.outside()
		}
		return undefined
	}
}

func (s *scope) length(stmt *ir.LenStmt) step {
	source, target := s.operand(stmt.Source), s.local(stmt.Target).slot
	return func(_ *machine, f frame) exit {
		n := lengthOf(source.in(f))
		f[target] = ast.InternedTerm(n)
		return holds(n >= 0)
	}
}

// alias lets a variable that is only another name for a value share that value's slot.
func (s *scope) alias(stmt *ir.AssignVarStmt) step {
	value := s.operand(stmt.Source)
	from, isLocal := stmt.Source.Value.(ir.Local)
	if isLocal && s.fixed(stmt.Target) && s.usages[from].fixed() {
		s.locals[stmt.Target] = value
		return nil
	}
	return s.assign(stmt.Target, value)
}

func (s *scope) assignOnce(stmt *ir.AssignVarOnceStmt) step {
	source, target := s.operand(stmt.Source), s.local(stmt.Target).slot
	if result := s.fn.result; s.onlyValue && stmt.Target == bodyResult(s.source) {
		return func(_ *machine, f frame) exit {
			f[result] = source.constant
			return leaveFunction
		}
	}
	return func(m *machine, f frame) exit {
		value := source.in(f)
		if old := f[target]; old == nil {
			f[target] = value
		} else if !interchangeable(old, value) {
			return m.fail(errConflict)
		}
		return proceed
	}
}

func (s *scope) reset(local ir.Local) step {
	if s.direct && local == bodyResult(s.source) {
		return nil
	}
	slot := s.local(local).slot
	return func(_ *machine, f frame) exit {
		f[slot] = nil
		return proceed
	}
}

func (s *scope) compare(left, right ir.Operand, want bool) step {
	a, b := s.operand(left), s.operand(right)
	return func(_ *machine, f frame) exit {
		x, y := a.in(f), b.in(f)
		return holds(x != nil && y != nil && equal(x, y) == want)
	}
}

func hasKind(source operand, kind int) step {
	return func(_ *machine, f frame) exit {
		term := source.in(f)
		return holds(term != nil && kindOf(term) == kind)
	}
}

func isDefined(source operand, defined bool) step {
	return func(_ *machine, f frame) exit {
		return holds((source.in(f) != nil) == defined)
	}
}
