package plan

import (
	"reflect"
	"slices"
	"sync"

	"github.com/open-policy-agent/opa/v1/ir"
)

// A Part is functions that were planned apart, and can take the place of their namesakes in another plan.
type Part struct {
	strings   []*ir.StringConst
	functions []*ir.Func
	shifted   sync.Once
}

// Part returns the functions whose paths under data are wanted. They are its own no longer.
func (p *Plan) Part(wanted func(path []string) bool) *Part {
	part := &Part{strings: p.policy.Static.Strings}
	for _, fn := range p.policy.Funcs.Funcs {
		if wanted(fn.Path[1:]) {
			part.functions = append(part.functions, fn)
		}
	}
	return part
}

// shiftStrings moves a statement's references into the table of strings.
func shiftStrings(stmt ir.Stmt, by int) {
	if number, ok := stmt.(*ir.MakeNumberRefStmt); ok {
		number.Index += by
	}
	shift := func(operand *ir.Operand) {
		if index, ok := operand.Value.(ir.StringIndex); ok {
			operand.Value = index + ir.StringIndex(by)
		}
	}
	for _, field := range reflect.ValueOf(stmt).Elem().Fields() {
		if operand, ok := reflect.TypeAssert[*ir.Operand](field.Addr()); ok {
			shift(operand)
		} else if list, ok := reflect.TypeAssert[[]ir.Operand](field); ok {
			for i := range list {
				shift(&list[i])
			}
		}
	}
}

// Link adds a part to an unpacked plan, and may add it to other copies of the same. Calls are bound by name.
func (p *Plan) Link(part *Part) {
	part.shifted.Do(func() {
		for _, fn := range part.functions {
			for _, block := range fn.Blocks {
				walk(block.Stmts, func(stmt ir.Stmt) { shiftStrings(stmt, len(p.policy.Static.Strings)) })
			}
		}
	})
	p.policy.Static.Strings = slices.Concat(p.policy.Static.Strings, part.strings)
	for _, fn := range part.functions {
		p.funcs[fn.Name] = fn
	}
	p.policy.Funcs.Funcs = append(slices.DeleteFunc(p.policy.Funcs.Funcs, func(fn *ir.Func) bool { return p.funcs[fn.Name] != fn }), part.functions...)
}

// Add has the tree cover another's paths too. It shares nothing with that.
func (p *Paths) Add(other *Paths) {
	p.Whole = p.Whole || other.Whole
	if other.Each != nil {
		if p.Each == nil {
			p.Each = &Paths{}
		}
		p.Each.Add(other.Each)
	}
	for name, below := range other.Keys {
		if p.Keys == nil {
			p.Keys = map[string]*Paths{}
		}
		if p.Keys[name] == nil {
			p.Keys[name] = &Paths{}
		}
		p.Keys[name].Add(below)
	}
}
