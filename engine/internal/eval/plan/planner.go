// Package plan evaluates Rego by compiling OPA's intermediate representation to Go closures.
//
// Parsing, compiling, planning and the built-in functions are OPA's own. The package takes only the
// plans that it can run exactly as OPA's evaluator would, and leaves every error, such as a conflict,
// for that evaluator to word.
package plan

import (
	"context"
	"errors"
	"fmt"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/ir"
	"github.com/open-policy-agent/opa/v1/rego"
	"github.com/open-policy-agent/opa/v1/version"
)

// OPA's planner is internal, and hands its result only to a registered target.
const target = "podfate-plan"

func init() {
	rego.RegisterPlugin(target, receiver{})
}

type (
	receiver       struct{}
	destinationKey struct{}
)

// ErrIllegible says that the linked OPA makes plans of a kind that this package cannot follow.
var ErrIllegible = errors.New("the plans of this OPA are not understood")

var errReceived = errors.New("the plan was received")

func (receiver) IsTarget(name string) bool { return name == target }

func (receiver) PrepareForEval(ctx context.Context, policy *ir.Policy, _ ...rego.PrepareOption) (rego.TargetPluginEval, error) {
	if destination, ok := ctx.Value(destinationKey{}).(**ir.Policy); ok {
		*destination = policy
	}
	return nil, errReceived
}

// A Plan is a query, and the rules that it needs, in OPA's intermediate representation.
type Plan struct {
	modules map[string]*ast.Module
	policy  *ir.Policy
	funcs   map[string]*ir.Func
	// packed holds the bodies of the functions of an unpacked plan, which are decoded as they are needed.
	packed map[*ir.Func][]byte
}

// New plans a query against compiled modules. Under an OPA that is not tested, the plan can be read
// but not compiled. Nothing else may use the modules meanwhile.
func New(ctx context.Context, compiler *ast.Compiler, query ast.Body) (*Plan, error) {
	if !testedOPA() {
		if err := probe(ctx); err != nil {
			return nil, fmt.Errorf("%w (OPA %s): %w", ErrIllegible, version.Version, err)
		}
	}
	return request(ctx, compiler, query)
}

func request(ctx context.Context, compiler *ast.Compiler, query ast.Body) (*Plan, error) {
	defer hideLongTexts(compiler.Modules)()
	p := &Plan{modules: compiler.Modules, funcs: map[string]*ir.Func{}}
	_, err := rego.New(rego.Compiler(compiler), rego.ParsedQuery(query), rego.Capabilities(compiler.Capabilities()), rego.Target(target)).
		PrepareForEval(context.WithValue(ctx, destinationKey{}, &p.policy))
	if p.policy == nil {
		return nil, fmt.Errorf("OPA made no plan: %w", err)
	}
	for _, fn := range p.policy.Funcs.Funcs {
		p.funcs[fn.Name] = fn
	}
	return p, nil
}

// hideLongTexts takes the source text from the locations in very long rules. The planner measures a
// literal's text for each of its items, which takes minutes for a table of 50,000.
func hideLongTexts(modules map[string]*ast.Module) (restore func()) {
	const long = 8 << 10
	texts := map[*ast.Location][]byte{}
	hide := func(node ast.Node) bool {
		if at := node.Loc(); at != nil && len(at.Text) > long {
			texts[at], at.Text = at.Text, nil
		}
		return false
	}
	for _, module := range modules {
		for _, rule := range module.Rules {
			if rule.Location != nil && len(rule.Location.Text) > long {
				ast.WalkNodes(rule, hide)
			}
		}
	}
	return func() {
		for at, text := range texts {
			at.Text = text
		}
	}
}

// query returns the query as a function like any other, with no result.
func (p *Plan) query() *ir.Func {
	return &ir.Func{Params: []ir.Local{ir.Input, ir.Data}, Return: ir.Data, Blocks: p.policy.Plans.Plans[0].Blocks}
}

func (p *Plan) text(index int) string {
	return p.policy.Static.Strings[index].Value
}
