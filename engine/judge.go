package engine

import (
	"cmp"
	"context"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/podfate/podfate/engine/internal/input"
	"github.com/podfate/podfate/engine/internal/plan"
	"github.com/podfate/podfate/engine/internal/policy"
)

// Extras say what Judge adds to a verdict.
type Extras struct {
	// Member asks for the pod as EvaluateMember leaves it. A policy with no rules for groups gives none.
	Member bool
	// Explanation asks for the reasoning, as Explain gives it.
	Explanation bool
}

// A Judgement is the verdict on a pod, with the extras that were asked for.
type Judgement struct {
	Verdict     Verdict
	Member      *Member
	Explanation *Explanation
}

// Judge is an Evaluate for a program that wants more than the verdict. That is cheaper than to ask for each.
func (e *Engine) Judge(ctx context.Context, req Request, extras Extras) (j Judgement, _ error) {
	p := e.current.Load()
	doc, err := req.document(p.About.Orchestrators)
	switch {
	case err != nil:
	case extras.Member && p.JudgesGroups:
		j, err = e.judgedPod(ctx, p, doc)
	default:
		j.Verdict, err = e.verdict(ctx, p, doc)
	}
	if err == nil && extras.Explanation {
		j.Explanation, err = e.explanation(ctx, p, doc)
	}
	if err != nil {
		return Judgement{}, err
	}
	return j, nil
}

var verdictKey, memberKey = ast.StringTerm("verdict"), ast.StringTerm("member")

func (e *Engine) judgedPod(ctx context.Context, p *policy.Policy, doc *input.Document) (Judgement, error) {
	j, err := ask(ctx, e, p, policy.JudgedPod, doc, func(result *ast.Term) (Judgement, error) {
		if result == nil {
			return Judgement{}, nil
		}
		verdict, err := safeVerdict(p, doc, plan.Get(result, verdictKey))
		member, misread := readMember(p, doc, plan.Get(result, memberKey))
		return Judgement{Verdict: verdict, Member: &member}, cmp.Or(err, misread)
	})
	if err != nil || j.Member != nil {
		return j, err
	}
	// A stored bundle may have the two only apart.
	verdict, err := e.verdict(ctx, p, doc)
	member, failed := e.member(ctx, p, doc)
	return Judgement{Verdict: verdict, Member: &member}, cmp.Or(err, failed)
}
