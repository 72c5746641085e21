package plan

import (
	"encoding/binary"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/ir"
)

// A plan can be made at build time and packed. OPA's JSON for one takes longer to read than the Rego takes to compile.

type packedPlan struct {
	Strings   []*ir.StringConst
	Functions []*ir.Func // without their bodies
	Bodies    [][]byte
}

// Pack returns the plan's functions, without their places in the source. The plan must be one that compiles.
func (p *Plan) Pack() []byte {
	packed := packedPlan{Strings: p.policy.Static.Strings}
	for _, fn := range p.policy.Funcs.Funcs {
		packed.Functions = append(packed.Functions, &ir.Func{Name: fn.Name, Params: fn.Params, Return: fn.Return, Path: fn.Path})
		packed.Bodies = append(packed.Bodies, encode(fn.Blocks))
	}
	return encode(packed)
}

// Unpack reads what Pack has written under the same OPA, and trusts it. The result has no query until For gives it one.
func Unpack(data []byte) *Plan {
	packed := decode[packedPlan](data)
	p := &Plan{
		policy: &ir.Policy{Static: &ir.Static{Strings: packed.Strings}, Funcs: &ir.Funcs{Funcs: packed.Functions}},
		funcs:  make(map[string]*ir.Func, len(packed.Functions)), packed: make(map[*ir.Func][]byte, len(packed.Functions)),
	}
	for i, fn := range packed.Functions {
		p.funcs[fn.Name], p.packed[fn] = fn, packed.Bodies[i]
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

// A value is packed as its fields in order, with every number and length as a varint. Unlike gob's,
// a piece of it can be read by itself at no cost for its types, and it is the same from run to run.

// packable lists what an interface may hold. A value's place here is its tag.
var packable = []any{
	ir.Local(0), ir.StringIndex(0), ir.Bool(false),
	&ir.ReturnLocalStmt{}, &ir.CallStmt{}, &ir.CallDynamicStmt{}, &ir.BlockStmt{}, &ir.BreakStmt{}, &ir.DotStmt{}, &ir.LenStmt{},
	&ir.ScanStmt{}, &ir.NotStmt{}, &ir.AssignIntStmt{}, &ir.AssignVarStmt{}, &ir.AssignVarOnceStmt{}, &ir.ResetLocalStmt{},
	&ir.MakeNullStmt{}, &ir.MakeNumberIntStmt{}, &ir.MakeNumberRefStmt{}, &ir.MakeArrayStmt{}, &ir.MakeObjectStmt{}, &ir.MakeSetStmt{},
	&ir.EqualStmt{}, &ir.NotEqualStmt{}, &ir.IsArrayStmt{}, &ir.IsObjectStmt{}, &ir.IsSetStmt{}, &ir.IsDefinedStmt{}, &ir.IsUndefinedStmt{},
	&ir.ArrayAppendStmt{}, &ir.ObjectInsertStmt{}, &ir.ObjectInsertOnceStmt{}, &ir.ObjectMergeStmt{}, &ir.SetAddStmt{}, &ir.NopStmt{},
}

var location = reflect.TypeFor[ir.Location]()

func encode[T any](value T) []byte { return appendValue(nil, reflect.ValueOf(value)) }

func appendValue(out []byte, v reflect.Value) []byte {
	switch kind := v.Kind(); {
	case v.CanInt():
		return binary.AppendVarint(out, v.Int())
	case v.CanUint():
		return binary.AppendVarint(out, int64(v.Uint())) //nolint:gosec // it counts blocks
	case kind == reflect.Bool:
		return binary.AppendVarint(out, map[bool]int64{true: 1}[v.Bool()])
	case kind == reflect.String:
		return append(binary.AppendVarint(out, int64(v.Len())), v.String()...)
	case kind == reflect.Pointer:
		return appendValue(out, v.Elem())
	case kind == reflect.Interface:
		tag := slices.IndexFunc(packable, func(known any) bool { return reflect.TypeOf(known) == v.Elem().Type() })
		return appendValue(binary.AppendVarint(out, int64(tag)), v.Elem())
	case kind == reflect.Slice && v.Type().Elem().Kind() == reflect.Uint8:
		return append(binary.AppendVarint(out, int64(v.Len())), v.Bytes()...)
	case kind == reflect.Slice:
		out = binary.AppendVarint(out, int64(v.Len()))
		for i := range v.Len() {
			out = appendValue(out, v.Index(i))
		}
	case v.Type() != location:
		for i := range v.NumField() {
			out = appendValue(out, v.Field(i))
		}
	}
	return out
}

func decode[T any](data []byte) (value T) {
	(*decoder)(&data).value(reflect.ValueOf(&value).Elem())
	return value
}

// A decoder is what is left to read.
type decoder []byte

func (d *decoder) number() int {
	n, size := binary.Varint(*d)
	*d = (*d)[size:]
	return int(n)
}

func (d *decoder) bytes() (taken []byte) {
	n := d.number()
	taken, *d = (*d)[:n:n], (*d)[n:]
	return taken
}

func (d *decoder) value(v reflect.Value) {
	switch kind := v.Kind(); {
	case v.CanInt():
		v.SetInt(int64(d.number()))
	case v.CanUint():
		v.SetUint(uint64(d.number())) //nolint:gosec // it counts blocks
	case kind == reflect.Bool:
		v.SetBool(d.number() != 0)
	case kind == reflect.String:
		v.SetString(string(d.bytes()))
	case kind == reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		d.value(v.Elem())
	case kind == reflect.Interface:
		held := reflect.New(reflect.TypeOf(packable[d.number()])).Elem()
		d.value(held)
		v.Set(held)
	case kind == reflect.Slice && v.Type().Elem().Kind() == reflect.Uint8:
		v.SetBytes(d.bytes())
	case kind == reflect.Slice:
		n := d.number()
		v.Grow(n)
		v.SetLen(n)
		for i := range n {
			d.value(v.Index(i))
		}
	case v.Type() != location:
		for i := range v.NumField() {
			d.value(v.Field(i))
		}
	}
}
