package plan

import (
	"fmt"
	"slices"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/ir"
)

// results says how the bodies of a function come to its value. In the plan, each clears a local and leaves its own
// value there, and a further block hands that on.
type results struct {
	// direct says that the bodies can set the function's value themselves, since no `else` must tell theirs from another's.
	direct bool
	// onlyValue says that all give the same constant, so that the first to succeed settles it.
	onlyValue bool
}

// survey also refuses the functions whose conflicts would go unseen.
func (c *compiler) survey(source *ir.Func) results {
	var values []ir.Val
	var once, nested ir.Stmt
	definitions, chained := 0, false
	for _, block := range source.Blocks {
		walk(block.Stmts, func(stmt ir.Stmt) {
			switch s := stmt.(type) {
			case *ir.AssignVarOnceStmt:
				if s.Target == bodyResult(source) {
					values = append(values, s.Source.Value)
				}
			case *ir.ResetLocalStmt:
				if s.Target == bodyResult(source) {
					definitions++
				}
			case *ir.IsUndefinedStmt:
				chained = chained || s.Source == bodyResult(source)
			case *ir.ObjectInsertOnceStmt:
				once = s
			case *ir.DotStmt:
				if s.Source.Value == source.Return && source.Name != "" {
					nested = s
				}
			}
		})
	}
	if once != nil && nested != nil {
		c.refuse(nested, "a rule head with nested keys")
	}
	if values = slices.Compact(values); len(values) == 1 {
		if _, varies := values[0].(ir.Local); !varies {
			return results{direct: true, onlyValue: true}
		}
	}
	return results{direct: source.Name != "" && (!chained || definitions == 1)}
}

// handsOn reports whether a block only hands on the value of the body before it.
func handsOn(source *ir.Func, body *ir.Block) bool {
	if len(body.Stmts) == 0 {
		return false
	}
	test, ok := body.Stmts[0].(*ir.IsDefinedStmt)
	return ok && test.Source == bodyResult(source)
}

// pastElse leaves out the test with which a body begins if it is for a function that has no value yet.
func (s *scope) pastElse(stmts []ir.Stmt) (_ []ir.Stmt, found bool) {
	if len(stmts) > 0 {
		if test, ok := stmts[0].(*ir.IsUndefinedStmt); ok && s.shared(test.Source) && s.local(test.Source).slot == s.fn.result {
			return stmts[1:], true
		}
	}
	return stmts, false
}

// checkHeads refuses a rule such as p[1] contains x. To OPA that is a set of its own, which exists
// even while it is empty, but the plan makes it only when something is added.
func (p *Plan) checkHeads() error {
	var first *ast.Location
	for _, module := range p.modules {
		for _, rule := range module.Rules {
			if rule.Head.RuleKind() == ast.MultiValue && p.namesASet(rule) && (first == nil || rule.Location.Compare(first) < 0) {
				first = rule.Location
			}
		}
	}
	if first == nil {
		return nil
	}
	return fmt.Errorf("%s:%d: a constant key in this rule's head is not supported", first.File, first.Row)
}

// namesASet reports whether the constant part of a rule's head goes beyond the function that the
// plan has for it.
func (p *Plan) namesASet(rule *ast.Rule) bool {
	if len(rule.Head.Ref()) == 1 {
		return false
	}
	constant := rule.Ref().GroundPrefix()[1:]
	return slices.ContainsFunc(p.policy.Funcs.Funcs, func(fn *ir.Func) bool {
		path := fn.Path[1:]
		return len(path) < len(constant) && slices.EqualFunc(path, constant[:len(path)], func(name string, term *ast.Term) bool {
			return ast.String(name).Equal(term.Value)
		})
	})
}
