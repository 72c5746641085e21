package policy

import (
	"context"
	"sync"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/podfate/podfate/engine/internal/input"
	"github.com/podfate/podfate/engine/internal/plan"
)

// JudgesGroups reports whether the policy has the rules for that. Those of the first release have not.
func (p *Policy) JudgesGroups() bool {
	return len(p.reference.compiler.GetRulesExact(judgedGroupRef)) > 0
}

// Member evaluates data.podfate.member.
func (p *Policy) Member(ctx context.Context, doc *input.Document) (*ast.Term, error) {
	return p.eval(ctx, p.member(), memberRef, doc)
}

// Group evaluates data.podfate.judged_group.
func (p *Policy) Group(ctx context.Context, doc *input.Document) (*ast.Term, error) {
	return p.eval(ctx, p.group(), judgedGroupRef, doc)
}

// GroupExplanation evaluates data.podfate.group_explanation.
func (p *Policy) GroupExplanation(ctx context.Context, doc *input.Document) (*ast.Term, error) {
	return p.eval(ctx, p.groupExplanation(), groupExplanationRef, doc)
}

// onFirstUse puts a document on the fast path when it is first asked for, so that a program that
// judges no group pays nothing. The result is nil if OPA's evaluator must do.
func (p *Policy) onFirstUse(ref ast.Ref) func() *fast {
	return sync.OnceValue(func() (compiled *fast) {
		if p.fast == nil {
			return nil
		}
		p.reference.modules.Lock()
		defer p.reference.modules.Unlock()

		var err error
		defer contain(&err)
		planned, err := plan.New(context.Background(), p.reference.compiler, queryFor(ref))
		if err != nil {
			return nil
		}
		if paths, _, err := planned.Reads(); err == nil {
			compiled, _ = newFast(planned, paths, p.Assembly)
		}
		return compiled
	})
}
