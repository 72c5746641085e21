package plan

import (
	"errors"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/ir"
	"github.com/open-policy-agent/opa/v1/topdown"
)

// A destination is where the result of a call goes.
type destination struct {
	slot int
	// tested says that the call is an expression by itself, which false makes undefined.
	tested bool
}

// testedCallAt returns the call with which the statements begin, if the next one tests its result.
func testedCallAt(stmts []ir.Stmt) *ir.CallStmt {
	if call, isCall := stmts[0].(*ir.CallStmt); isCall && len(stmts) > 1 {
		if test, isTest := stmts[1].(*ir.NotEqualStmt); isTest && test.A.Value == call.Result && test.B.Value == ir.Bool(false) {
			return call
		}
	}
	return nil
}

func (s *scope) call(stmt *ir.CallStmt, tested bool) step {
	target := destination{s.local(stmt.Result).slot, tested}
	source, ok := s.funcs[stmt.Func]
	if !ok {
		return s.builtin(stmt, target)
	}
	fn, args := s.function(source), s.operands(stmt.Args[fixedParams:])
	if len(args) == 0 {
		s.ruleValues[stmt.Result] = true
		return func(m *machine, f frame) exit {
			return m.returned(f, target, m.rule(fn))
		}
	}
	if len(args) == 1 {
		arg := args[0]
		return func(m *machine, f frame) exit {
			return m.returned(f, target, m.apply(fn, arg.in(f)))
		}
	}
	return func(m *machine, f frame) exit {
		callee := m.enter(fn)
		for i, arg := range args {
			callee[firstArgument+i] = arg.in(f)
		}
		return m.returned(f, target, m.run(fn, callee))
	}
}

// The result's local stands between the fixed parameters and the others.
const firstArgument = fixedParams + 1

// An application is what a function has made of a lazy value, which keeps a list of them.
type application struct {
	fn    *function
	value *ast.Term
	reads int
	next  *application
}

// apply calls a function of one argument. Many rules ask the same of each container, and it is worked out once.
func (m *machine) apply(fn *function, arg *ast.Term) *ast.Term {
	var lazy *lazyValue
	if arg != nil {
		lazy = asLazy(arg)
	}
	if lazy != nil {
		for known := lazy.applications; known != nil; known = known.next {
			if known.fn == fn {
				m.reads += known.reads
				return known.value
			}
		}
	}
	callee, reads := m.enter(fn), m.reads
	callee[firstArgument] = arg
	value := m.run(fn, callee)
	if lazy != nil {
		known := &m.arena.applications.take(1)[0]
		*known = application{fn, value, min(m.reads-reads, 1), lazy.applications}
		lazy.applications = known
	}
	return value
}

func (m *machine) returned(f frame, to destination, value *ast.Term) exit {
	if m.err != nil {
		return leaveFunction
	}
	return to.set(f, value)
}

func (to destination) set(f frame, value *ast.Term) exit {
	if value == nil {
		return undefined
	}
	f[to.slot] = value
	truth, isBoolean := value.Value.(ast.Boolean)
	return holds(!to.tested || !isBoolean || bool(truth))
}

func (s *scope) operands(args []ir.Operand) []operand {
	operands := make([]operand, len(args))
	for i, arg := range args {
		operands[i] = s.operand(arg)
	}
	return operands
}

func (s *scope) builtin(stmt *ir.CallStmt, target destination) step {
	declared, call := ast.BuiltinMap[stmt.Func], topdown.GetBuiltin(stmt.Func)
	if declared == nil || call == nil || declared.Nondeterministic || declared.Decl.Result() == nil {
		return s.refuse(stmt, "the built-in "+stmt.Func)
	}
	args, short := s.operands(stmt.Args), shortcuts[stmt.Func]
	long := func(m *machine, f frame) exit {
		m.arguments = m.arguments[:0]
		for _, arg := range args {
			m.arguments = append(m.arguments, Solid(arg.in(f)))
		}
		m.yielded = m.yielded[:0]
		// As in OPA, a built-in that fails is undefined, unless it halts the query.
		if err := call(m.builtins, m.arguments, m.yield); err != nil {
			if _, halt := errors.AsType[topdown.Halt](err); halt {
				return m.fail(err)
			}
			return undefined
		}
		switch m.heedContext(); {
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
	if short == nil {
		return long
	}
	// The closure holds the operands themselves, which spares it a look elsewhere in memory.
	n := len(args)
	a, b, c := args[0], args[min(1, n-1)], args[n-1]
	return func(m *machine, f frame) exit {
		m.few = [...]*ast.Term{a.in(f), b.in(f), c.in(f)}
		switch value := short(m, m.few[:n]); value {
		case nil:
			return long(m, f)
		case noValue:
			return undefined
		default:
			return m.returned(f, target, value)
		}
	}
}
