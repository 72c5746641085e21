// Package jsonfields lists a struct's fields as JSON sees them.
package jsonfields

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"sync"
)

// A Field is a member of a struct's JSON.
type Field struct {
	Name                string
	Index               []int
	Type                reflect.Type
	OmitEmpty, OmitZero bool
}

// Of lists the fields of a struct, with those of embedded structs that have no name. Other types have none.
func Of(t reflect.Type) (fields []Field) {
	if t.Kind() != reflect.Struct {
		return nil
	}
	for f := range t.Fields() {
		name, rest, _ := strings.Cut(f.Tag.Get("json"), ",")
		switch {
		case name == "" && f.Anonymous:
			for _, inner := range Of(Indirect(f.Type)) {
				inner.Index = slices.Concat(f.Index, inner.Index)
				fields = append(fields, inner)
			}
		case name == "-" || !f.IsExported():
		default:
			if name == "" {
				name = f.Name
			}
			options := strings.Split(rest, ",")
			fields = append(fields, Field{
				Name: name, Index: f.Index, Type: f.Type,
				OmitEmpty: slices.Contains(options, "omitempty"),
				OmitZero:  slices.Contains(options, "omitzero"),
			})
		}
	}
	return fields
}

var named sync.Map

// Named returns the same by name. The map is shared, and must not be changed.
func Named(t reflect.Type) map[string]Field {
	cached, _ := named.Load(t)
	fields, ok := cached.(map[string]Field)
	if !ok {
		fields = map[string]Field{}
		for _, f := range Of(t) {
			fields[f.Name] = f
		}
		named.Store(t, fields)
	}
	return fields
}

// Indirect returns the type that a pointer leads to, and any other as it is.
func Indirect(t reflect.Type) reflect.Type {
	for t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	return t
}

// SelfMarshaling reports whether a type, such as a time or a quantity, writes its own JSON.
func SelfMarshaling(t reflect.Type) bool {
	return reflect.PointerTo(t).Implements(reflect.TypeFor[json.Marshaler]())
}
