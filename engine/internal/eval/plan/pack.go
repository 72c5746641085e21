package plan

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/ir"
)

// A plan can be made at build time and packed. OPA's JSON for one takes longer to read than the Rego takes to compile.

type packedPlan struct {
	Strings   []string
	Functions []packedFunction
}

type packedFunction struct {
	Name   string
	Params []ir.Local
	Return ir.Local
	Path   []string
	Body   []byte
}

// Pack returns the plan's functions, without their places in the source. The plan must be one that compiles.
func (p *Plan) Pack() []byte {
	var packed packedPlan
	for _, text := range p.policy.Static.Strings {
		packed.Strings = append(packed.Strings, text.Value)
	}
	for _, fn := range p.policy.Funcs.Funcs {
		packed.Functions = append(packed.Functions, packedFunction{fn.Name, fn.Params, fn.Return, fn.Path, encode(fn.Blocks)})
	}
	return encode(packed)
}

// Unpack reads what Pack has written under the same OPA, and trusts it. The result has no query until For gives it one.
func Unpack(data []byte) *Plan {
	packed := decode[packedPlan](data)
	p := &Plan{
		policy: &ir.Policy{Static: &ir.Static{}, Funcs: &ir.Funcs{}},
		funcs:  make(map[string]*ir.Func, len(packed.Functions)), packed: make(map[*ir.Func][]byte, len(packed.Functions)),
	}
	for _, text := range packed.Strings {
		p.policy.Static.Strings = append(p.policy.Static.Strings, &ir.StringConst{Value: text})
	}
	for _, f := range packed.Functions {
		fn := &ir.Func{Name: f.Name, Params: f.Params, Return: f.Return, Path: f.Path}
		p.policy.Funcs.Funcs, p.funcs[fn.Name], p.packed[fn] = append(p.policy.Funcs.Funcs, fn), fn, f.Body
	}
	return p
}

func (p *Plan) unpackBody(fn *ir.Func) { fn.Blocks = decode[[]*ir.Block](p.packed[fn]) }

// For returns the plan of `variable = rule`, for a rule that this one has, and a variable that its own query has.
// It shares its functions with p, so only one of the two may be compiled.
func (p *Plan) For(variable ast.Var, rule ast.Ref) (*Plan, error) {
	name := slices.IndexFunc(p.policy.Static.Strings, func(text *ir.StringConst) bool { return text.Value == string(variable) })
	fn := slices.IndexFunc(p.policy.Funcs.Funcs, func(fn *ir.Func) bool { return strings.HasSuffix(fn.Name, "."+rule.String()) })
	if name < 0 || fn < 0 {
		return nil, fmt.Errorf("%v: %w", rule, errors.ErrUnsupported)
	}
	const value, result = ir.Unused, ir.Unused + 1
	narrowed, policy := *p, *p.policy
	narrowed.policy, policy.Plans = &policy, &ir.Plans{Plans: []*ir.Plan{{Blocks: []*ir.Block{{Stmts: []ir.Stmt{
		&ir.CallStmt{Func: policy.Funcs.Funcs[fn].Name, Args: []ir.Operand{{Value: ir.Input}, {Value: ir.Data}}, Result: value},
		&ir.MakeObjectStmt{Target: result},
		&ir.ObjectInsertStmt{Key: ir.Operand{Value: ir.StringIndex(name)}, Value: ir.Operand{Value: value}, Object: result},
		&ir.ResultSetAddStmt{Value: result},
	}}}}}}
	return &narrowed, nil
}
