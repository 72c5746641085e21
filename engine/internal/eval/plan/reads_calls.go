package plan

import (
	"slices"

	"github.com/open-policy-agent/opa/v1/ir"
)

// call follows values into a function, or through the few built-ins that only move them about.
func (b *bodyReader) call(s *ir.CallStmt) {
	result := b.local(s.Result)
	if fn, ok := b.funcs[s.Func]; ok {
		shared := b.function(fn)
		for i := fixedParams; i < min(len(s.Args), len(fn.Params)); i++ {
			b.cell(s.Args[i]).flowTo(shared[fn.Params[i]])
		}
		shared[fn.Return].flowTo(result)
		return
	}
	switch s.Func {
	case "is_array", "is_boolean", "is_null", "is_number", "is_object", "is_set", "is_string", "type_name":
	case "count":
		b.load(b.cell(s.Args[0]), key{}, &cell{})
	case "array.concat", "array.reverse", "array.slice", "array.flatten":
		b.rearrange(s, result)
	case "object.get":
		b.objectGet(s, result)
	default:
		b.opaque(s, result)
	}
}

// callDynamic follows every rule that a path with variables in it could name.
func (b *bodyReader) callDynamic(s *ir.CallDynamicStmt) {
	for _, operand := range s.Path {
		b.cell(operand).escape()
	}
	for _, fn := range b.candidates(s) {
		b.function(fn)[fn.Return].flowTo(b.local(s.Result))
	}
}

func (b *bodyReader) opaque(s *ir.CallStmt, result *cell) {
	for _, arg := range s.Args {
		b.cell(arg).escape()
	}
	result.add(b.other)
}

// rearrange follows the items of arrays into a new one.
func (b *bodyReader) rearrange(s *ir.CallStmt, result *cell) {
	array, items := newCollection(true), &cell{}
	result.add(array)
	for _, arg := range s.Args {
		b.load(b.cell(arg), key{}, items)
	}
	if s.Func != "array.flatten" {
		array.store(key{}, items)
		return
	}
	flat, nested := &cell{}, &cell{}
	items.watch(func(o *origin) {
		if !o.isArray {
			flat.add(o)
		}
		if o.isArray || !o.built {
			nested.add(o)
		}
	})
	b.load(nested, key{}, flat)
	array.store(key{}, flat)
}

func (b *bodyReader) objectGet(s *ir.CallStmt, result *cell) {
	path := []key{b.key(s.Args[1])}
	if local, ok := s.Args[1].Value.(ir.Local); ok && b.literals[local] != nil && !b.literals[local].looped {
		path = b.literals[local].items
	}
	// A key that is not known might be a path of any length.
	if slices.ContainsFunc(path, func(k key) bool { return !k.known() }) {
		b.opaque(s, result)
		return
	}
	current := b.cell(s.Args[0])
	for _, k := range path {
		next := &cell{}
		b.lookUp(s, current, k, next)
		current = next
	}
	current.flowTo(result)
	b.cell(s.Args[2]).flowTo(result)
}
