// Package policy turns sources into a policy that is ready to evaluate: it assembles them, has them checked, compiles
// them and chooses the evaluator.
package policy

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/podfate/podfate/engine/internal/bundle"
	"github.com/podfate/podfate/engine/internal/contract"
	"github.com/podfate/podfate/engine/internal/eval"
	"github.com/podfate/podfate/engine/internal/eval/convert"
	"github.com/podfate/podfate/engine/internal/input"
	"github.com/podfate/podfate/engine/internal/lint"
)

// Options say how to load and evaluate a policy.
type Options struct {
	Settings []Setting
	bundle.Verification
	Reference bool
	Trace     io.Writer
}

func (o Options) wantsReference() bool { return o.Reference || o.Trace != nil }

// A Policy is ready to evaluate, from any number of goroutines.
type Policy struct {
	// Name lists the sources, for messages.
	Name     string
	Revision string
	About    contract.Description
	Settings map[string]string
	Warnings []string
	// Fallback says why verdicts come from the reference evaluator, if they do.
	Fallback string
	// JudgesGroups says that it has the rules for that. A stored bundle may not.
	JudgesGroups bool
	// Rules lists those that propose findings in ranking order, and then the others.
	Rules func() []Rule

	// Assembly and reference are put off for a prebuilt policy, since most programs never need them.
	Assembly  func() (*Assembly, error)
	reference func() (*eval.Reference, error)
	fast      *eval.Fast // nil if the reference must do
}

// Of returns the policy that an *engine.Engine is serving. Package engine sets it, for the packages beside it.
var Of func(engine any) *Policy

// Load assembles, checks and compiles a policy.
func Load(ctx context.Context, sources []*bundle.Source, options Options) (p *Policy, err error) {
	defer eval.Contain(&err)

	if p = loadPrebuilt(ctx, sources, options); p == nil {
		p, err = loadRego(ctx, sources, options)
	}
	if err != nil {
		return nil, err
	}
	p.Name, p.Warnings = nameOf(sources), slices.Concat(p.Warnings, p.About.Warnings)
	return p, nil
}

func loadRego(ctx context.Context, sources []*bundle.Source, options Options) (*Policy, error) {
	a, err := assemble(sources, options)
	if err != nil {
		return nil, err
	}
	linter := &lint.Linter{Bundles: a.Bundles, Data: a.Data}
	if err := linter.Layout(); err != nil {
		return nil, err
	}
	compiler, err := a.compile(ctx, a.vetted)
	if err != nil {
		return nil, err
	}
	reference := eval.NewReference(compiler, a.Data, options.Trace)
	p := &Policy{
		Revision: revision(a.rego(), a.Data), Settings: settingsInForce(a.Data),
		JudgesGroups: len(compiler.GetRulesExact(contract.Group.Ref())) > 0,
		Assembly:     func() (*Assembly, error) { return a, nil },
		reference:    func() (*eval.Reference, error) { return reference, nil },
	}
	p.Rules = sync.OnceValue(func() []Rule { return rules(p.About.Ranking, a.describedRules(), a.customRules()) })
	if err := p.describe(ctx); err != nil {
		return nil, err
	}
	if err := cmp.Or(linter.Undefined(compiler, p.About.Keys), linter.Keys(p.About.Keys)); err != nil {
		return nil, err
	}
	planner := func(refs ...ast.Ref) (eval.Plan, error) { return reference.Plan(ctx, refs...) }
	verdict, planErr := planner(contract.Verdict.Ref())
	if !a.vetted {
		if err := linter.Fields(compiler, planner, verdict, planErr); err != nil {
			return nil, err
		}
	}
	if p.Warnings = linter.Warnings; options.wantsReference() {
		p.Fallback = "it was asked for"
		return p, nil
	}
	p.accelerate(a.Data, func(entry contract.Entry) (eval.Plan, error) {
		if entry == contract.Verdict {
			return verdict, planErr
		}
		return reference.Plan(context.WithoutCancel(ctx), entry.Ref())
	})
	return p, nil
}

// describe asks the policy about itself, and returns the problems that it has.
func (p *Policy) describe(ctx context.Context) error {
	if err := p.Eval(ctx, 0, contract.About, nil, &p.About); err != nil || len(p.About.Problems) == 0 {
		return err
	}
	return errors.New(strings.Join(p.About.Problems, "; "))
}

// accelerate puts the policy on the fast evaluator, or records why not.
func (p *Policy) accelerate(data ast.Object, planOf func(contract.Entry) (eval.Plan, error)) {
	fast, err := eval.NewFast(planOf, data, sandbox())
	if err != nil {
		p.Fallback = err.Error()
		p.Warnings = append(p.Warnings, "verdicts come from OPA's reference evaluator, which takes about 30 times as long for each: "+p.Fallback)
		return
	}
	p.fast = fast
}

func nameOf(sources []*bundle.Source) string {
	if len(sources) == 0 {
		return "the built-in policy"
	}
	names := make([]string, len(sources))
	for i, s := range sources {
		names[i] = s.Name
	}
	return strings.Join(names, ", ")
}

// Eval is as an eval.Reference's. Any error of the fast evaluator is for the reference to confirm, and to word.
// A limit other than 0 bounds each of the two, but not the compiling that the reference may have put off.
func (p *Policy) Eval(ctx context.Context, limit time.Duration, entry contract.Entry, doc *input.Document, into any) (err error) {
	defer eval.Contain(&err)

	evaluate := func(with func(context.Context, contract.Entry, *input.Document, any) error) (late bool, _ error) {
		limited := ctx
		if limit > 0 {
			var cancel context.CancelFunc
			limited, cancel = context.WithTimeout(ctx, limit)
			defer cancel()
		}
		err := with(limited, entry, doc, into)
		if limited.Err() != nil { // a built-in that was cut short may look merely undefined, so a late result is never trusted
			return true, fmt.Errorf("evaluation took more than %s: %w", limit, limited.Err())
		}
		return false, err
	}
	if p.fast != nil {
		if late, err := evaluate(p.fast.Eval); err == nil || late {
			return err
		}
	}
	reference, err := p.reference()
	if err == nil {
		_, err = evaluate(reference.Eval)
	}
	return err
}

// rego returns the text of the modules that are no tests.
func (a *Assembly) rego() (files [][]byte) {
	for _, file := range bundle.Modules(a.Bundles...) {
		files = append(files, file.Raw)
	}
	return files
}

// revision digests the rules and the data, but not where they came from.
func revision(rego [][]byte, data ast.Object) string {
	var sums []*ast.Term
	for _, file := range rego {
		sums = append(sums, ast.StringTerm(fmt.Sprintf("%x", sha256.Sum256(file))))
	}
	return digest(ast.NewArray(ast.NewTerm(ast.NewArray(sums...).Sorted()), ast.NewTerm(data)))[:16]
}

// digest is empty for nil.
func digest(value ast.Value) string {
	if value == nil {
		return ""
	}
	hash := sha256.New()
	_ = convert.Write(hash, value) // a hash takes anything
	return fmt.Sprintf("%x", hash.Sum(nil))
}
