// Package convert carries Go values over the border with OPA, as encoding/json would spell them.
package convert

import (
	"cmp"
	"reflect"
	"sync"
	"time"
	"unicode/utf8"

	"github.com/open-policy-agent/opa/v1/ast"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podfate/podfate/engine/internal/eval/plan"
	"github.com/podfate/podfate/internal/jsonfields"
)

// Cutter returns a function that converts a T as Whole would, less what the paths do not reach, into a form that only
// a plan.Program can read. It is safe for concurrent use.
func Cutter[T any](paths *plan.Paths) func(*plan.Arena, *T) (*ast.Term, error) {
	convert := converterOf(reflect.TypeFor[T](), selection{paths})
	return func(arena *plan.Arena, v *T) (*ast.Term, error) {
		run := &conversion{Arena: arena}
		term := convert(run, reflect.ValueOf(v).Elem())
		return term, run.err
	}
}

// A selection is all the paths that lead to one place, by its name or as any member.
type selection []*plan.Paths

// each returns what is needed of a member whatever its name. It is empty if that is nothing.
func (s selection) each() (inner selection) {
	for _, p := range s {
		if p.Whole {
			return selection{p}
		}
		if p.Each != nil {
			inner = append(inner, p.Each)
		}
	}
	return inner
}

func (s selection) member(name string) selection {
	inner := s.each()
	for _, p := range s {
		if named := p.Keys[name]; named != nil {
			inner = append(inner, named)
		}
	}
	return inner
}

type converter func(*conversion, reflect.Value) *ast.Term

// A conversion is the state of one call of a Cutter.
type conversion struct {
	*plan.Arena
	err error
}

func (c *conversion) text(s string) *ast.Term {
	if !utf8.ValidString(s) {
		s = string([]rune(s)) // as encoding/json does
	}
	return c.Term(ast.String(s))
}

func converterOf(t reflect.Type, s selection) converter {
	switch kind := t.Kind(); {
	case t == reflect.TypeFor[metav1.Time]():
		return timeConverter(time.RFC3339)
	case t == reflect.TypeFor[metav1.MicroTime]():
		return timeConverter(metav1.RFC3339Micro)
	case t == reflect.TypeFor[time.Time]():
		return convertTime
	case t == reflect.TypeFor[resource.Quantity]():
		return convertQuantity
	case kind == reflect.Pointer:
		convert := converterOf(t.Elem(), s)
		return nullable(func(c *conversion, v reflect.Value) *ast.Term { return convert(c, v.Elem()) })
	case jsonfields.SelfMarshaling(t):
		return convertWhole
	case kind == reflect.String:
		return func(c *conversion, v reflect.Value) *ast.Term { return c.text(v.String()) }
	case kind == reflect.Bool:
		return func(_ *conversion, v reflect.Value) *ast.Term { return ast.InternedTerm(v.Bool()) }
	case kind == reflect.Int, kind == reflect.Int32, kind == reflect.Int64:
		return func(_ *conversion, v reflect.Value) *ast.Term { return ast.InternedTerm(v.Int()) }
	case kind == reflect.Struct:
		return sharingZero(t, structConverter(t, s))
	case kind == reflect.Slice && t.Elem().Kind() != reflect.Uint8:
		return nullable(sliceConverter(t, s))
	case kind == reflect.Map && t.Key().Kind() == reflect.String:
		return nullable(mapConverter(t, s))
	case kind == reflect.Interface:
		return nullable(untypedConverter(s))
	}
	return convertWhole
}

// untypedConverter is for what JSON decodes into. That has no bottom, so each level is made when it is first met.
func untypedConverter(s selection) converter {
	converters := map[reflect.Type]func() converter{}
	for _, t := range []reflect.Type{
		reflect.TypeFor[map[string]any](), reflect.TypeFor[[]any](), reflect.TypeFor[string](), reflect.TypeFor[bool](), reflect.TypeFor[int64](),
	} {
		converters[t] = sync.OnceValue(func() converter { return converterOf(t, s) })
	}
	return func(c *conversion, v reflect.Value) *ast.Term {
		if convert := converters[v.Elem().Type()]; convert != nil {
			return convert()(c, v.Elem())
		}
		return convertWhole(c, v.Elem())
	}
}

func nullable(convert converter) converter {
	return func(c *conversion, v reflect.Value) *ast.Term {
		if v.IsNil() {
			return ast.InternedNullTerm
		}
		return convert(c, v)
	}
}

func convertWhole(c *conversion, v reflect.Value) *ast.Term {
	if v.CanAddr() {
		v = v.Addr()
	}
	value, err := Whole(v.Interface())
	if err != nil {
		c.err = err
		return ast.InternedNullTerm
	}
	return c.Term(value)
}

// timeConverter is for Kubernetes' wrappers around a time.
func timeConverter(layout string) converter {
	return func(c *conversion, v reflect.Value) *ast.Term {
		t, _ := reflect.TypeAssert[time.Time](v.Field(0))
		if t.IsZero() {
			return ast.InternedNullTerm
		}
		return c.text(t.UTC().Format(layout))
	}
}

func convertTime(c *conversion, v reflect.Value) *ast.Term {
	t, _ := reflect.TypeAssert[time.Time](v)
	text, err := t.MarshalText()
	c.err = cmp.Or(c.err, err)
	return c.text(string(text))
}

func convertQuantity(c *conversion, v reflect.Value) *ast.Term {
	quantity, _ := reflect.TypeAssert[resource.Quantity](v) // a copy, since String caches its result
	return c.text(quantity.String())
}

// sharingZero converts a type's zero value only once. Two bytes of JSON make a whole Event, with
// several such structs in it.
func sharingZero(t reflect.Type, convert converter) converter {
	zero := sync.OnceValue(func() *ast.Term {
		term := plan.Solid(convert(&conversion{Arena: new(plan.Arena)}, reflect.New(t).Elem()))
		plan.Settle(term.Value)
		return term
	})
	return func(c *conversion, v reflect.Value) *ast.Term {
		if v.IsZero() {
			return zero()
		}
		return convert(c, v)
	}
}

func structConverter(t reflect.Type, s selection) converter {
	var (
		fields     []jsonfields.Field
		keys       []string
		converters []converter
	)
	for _, f := range jsonfields.Of(t) {
		if inner := s.member(f.Name); len(inner) > 0 {
			fields, keys = append(fields, f), append(keys, f.Name)
			converters = append(converters, converterOf(f.Type, inner))
		}
	}
	if len(keys) == 0 {
		return func(*conversion, reflect.Value) *ast.Term { return ast.InternedEmptyObject }
	}
	shape := plan.NewKeys(keys)
	return func(c *conversion, v reflect.Value) *ast.Term {
		object, values := c.Object(shape)
		for i := range fields {
			if value := v.FieldByIndex(fields[i].Index); !omits(&fields[i], value) {
				values[i] = converters[i](c, value)
			}
		}
		return object
	}
}

// omits reports whether encoding/json leaves a field with this value out.
func omits(f *jsonfields.Field, v reflect.Value) bool {
	if f.OmitZero {
		if v.Kind() == reflect.Struct && v.CanAddr() {
			if zeroer, ok := reflect.TypeAssert[interface{ IsZero() bool }](v.Addr()); ok {
				return zeroer.IsZero()
			}
		}
		if v.IsZero() {
			return true
		}
	}
	switch kind := v.Kind(); {
	case !f.OmitEmpty || kind == reflect.Struct:
		return false
	case kind == reflect.Slice, kind == reflect.Map:
		return v.Len() == 0
	}
	return v.IsZero()
}

func sliceConverter(t reflect.Type, s selection) converter {
	inner := s.each()
	if len(inner) == 0 {
		return func(*conversion, reflect.Value) *ast.Term { return ast.InternedEmptyArray }
	}
	convert := converterOf(t.Elem(), inner)
	return func(c *conversion, v reflect.Value) *ast.Term {
		array, items := c.Array(v.Len())
		for i := range items {
			items[i] = convert(c, v.Index(i))
		}
		return array
	}
}

func mapConverter(t reflect.Type, s selection) converter {
	named := map[string]converter{}
	for _, p := range s {
		for name := range p.Keys {
			named[name] = converterOf(t.Elem(), s.member(name))
		}
	}
	var others converter
	if inner := s.each(); len(inner) > 0 {
		others = converterOf(t.Elem(), inner)
	}
	return func(c *conversion, v reflect.Value) *ast.Term {
		if v.Len() == 0 {
			return ast.InternedEmptyObject
		}
		object := c.Map(min(v.Len(), 16))
		key, value := reflect.New(t.Key()).Elem(), reflect.New(t.Elem()).Elem()
		for entry := v.MapRange(); entry.Next(); {
			key.SetIterKey(entry)
			convert, ok := named[key.String()]
			if !ok {
				convert = others
			}
			if convert != nil {
				value.SetIterValue(entry)
				plan.Put(object, c.text(key.String()), convert(c, value))
			}
		}
		return object
	}
}
