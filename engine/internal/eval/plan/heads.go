package plan

import (
	"fmt"
	"slices"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/ir"
)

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
