package plan

import (
	"slices"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/ir"
)

// ruleUndefined leaves the three blocks in which the planner would go on to look in the data, and the one around them.
const ruleUndefined = undefined + 3

// candidates returns the rules that a path with variables in it could name.
func (p *Plan) candidates(stmt *ir.CallDynamicStmt) (found []*ir.Func) {
	fits := func(operand ir.Operand, name string) bool {
		index, constant := operand.Value.(ir.StringIndex)
		return !constant || p.text(int(index)) == name
	}
	for _, fn := range p.policy.Funcs.Funcs {
		if slices.EqualFunc(stmt.Path, fn.Path, fits) {
			found = append(found, fn)
		}
	}
	return found
}

// callDynamic evaluates the one rule that a reference such as data.teams[name].limit names.
func (s *scope) callDynamic(stmt *ir.CallDynamicStmt) step {
	if s.negated(stmt) {
		return s.refuse(stmt, "a rule chosen by a variable under not") // the plan would take undefined for true
	}
	type choice struct {
		path []string
		fn   *function
	}
	var choices []choice
	for _, source := range s.candidates(stmt) {
		if len(source.Params) > fixedParams {
			return s.refuse(stmt, "a function chosen by a variable")
		}
		choices = append(choices, choice{source.Path, s.function(source)})
	}
	path, target := s.operands(stmt.Path), destination{slot: s.local(stmt.Result).slot}
	return func(m *machine, f frame) exit {
		for _, c := range choices {
			if !slices.EqualFunc(path, c.path, func(key operand, name string) bool { return spells(key.in(f), name) }) {
				continue
			}
			if e := m.returned(f, target, m.rule(c.fn)); e != undefined {
				return e
			}
			return ruleUndefined
		}
		return undefined
	}
}

func spells(term *ast.Term, name string) bool {
	text, ok := term.Value.(ast.String)
	return ok && string(text) == name
}

// negated reports whether a statement of the function at hand lies inside a not.
func (s *scope) negated(stmt ir.Stmt) (found bool) {
	for _, block := range s.source.Blocks {
		walk(block.Stmts, func(outer ir.Stmt) {
			if not, ok := outer.(*ir.NotStmt); ok {
				walk(not.Block.Stmts, func(inner ir.Stmt) { found = found || inner == stmt })
			}
		})
	}
	return found
}
