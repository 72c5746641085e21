package plan

import (
	"errors"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/ir"
	"github.com/open-policy-agent/opa/v1/topdown"
)

func (s *scope) call(stmt *ir.CallStmt) step {
	source, ok := s.funcs[stmt.Func]
	if !ok {
		return s.builtin(stmt)
	}
	fn := s.function(source)
	args, target := s.operands(stmt.Args[fixedParams:]), s.local(stmt.Result).slot
	if len(args) == 0 {
		s.ruleValues[stmt.Result] = true
		return func(m *machine, f frame) exit {
			return m.returned(f, target, m.rule(fn))
		}
	}
	return func(m *machine, f frame) exit {
		callee := m.enter(fn)
		for i, arg := range args {
			// The result's local stands between the fixed parameters and the others.
			callee[fixedParams+1+i] = arg.in(f)
		}
		return m.returned(f, target, m.run(fn, callee))
	}
}

func (m *machine) returned(f frame, target int, value *ast.Term) exit {
	switch {
	case m.expired():
		return leaveFunction
	case value == nil:
		return undefined
	}
	f[target] = value
	return proceed
}

func (s *scope) operands(args []ir.Operand) []operand {
	operands := make([]operand, len(args))
	for i, arg := range args {
		operands[i] = s.operand(arg)
	}
	return operands
}

func (s *scope) builtin(stmt *ir.CallStmt) step {
	declared, call := ast.BuiltinMap[stmt.Func], topdown.GetBuiltin(stmt.Func)
	if declared == nil || call == nil || declared.Nondeterministic || declared.Decl.Result() == nil {
		return s.refuse(stmt, "the built-in "+stmt.Func)
	}
	args, target := s.operands(stmt.Args), s.local(stmt.Result).slot
	short := shortcuts[stmt.Func]
	return func(m *machine, f frame) exit {
		m.arguments = m.arguments[:0]
		for _, arg := range args {
			m.arguments = append(m.arguments, arg.in(f))
		}
		if short != nil {
			if f[target] = short(m, m.arguments); f[target] != nil {
				return proceed
			}
		}
		for _, arg := range m.arguments {
			Solid(arg)
		}
		m.yielded = m.yielded[:0]
		// As in OPA, a built-in that fails is undefined, unless it halts the query.
		if err := call(m.builtins, m.arguments, m.yield); err != nil {
			if _, halt := errors.AsType[topdown.Halt](err); halt {
				return m.fail(err)
			}
			return undefined
		}
		switch {
		case declared.Relation:
			return m.returned(f, target, m.array(m.yielded))
		case len(m.yielded) == 0:
			return undefined
		case len(m.disordered) > 0 && m.disordered[m.yielded[0]]:
			// An argument that a built-in hands back is a literal no longer.
			return m.returned(f, target, m.arena.Term(m.yielded[0].Value))
		}
		return m.returned(f, target, m.yielded[0])
	}
}
