package convert

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/open-policy-agent/opa/v1/ast"
)

// A bundle's data is a tree of Go's JSON values in which any member of a map may be an ast.Value
// instead. OPA takes such a tree as it is, so the bulk of it is held once and never copied.

// Members returns the members of an object in data. Those of an ast.Object are in a new map.
func Members(data any) (members map[string]any, isObject bool) {
	object, ok := data.(ast.Object)
	if !ok {
		members, isObject = data.(map[string]any)
		return members, isObject
	}
	members = make(map[string]any, object.Len())
	object.Foreach(func(key, value *ast.Term) {
		name, _ := key.Value.(ast.String)
		members[string(name)] = value.Value
	})
	return members, true
}

// Member returns one member of an object in data.
func Member(data any, name string) (member any, found bool) {
	if object, ok := data.(ast.Object); ok {
		if term := object.Get(ast.StringTerm(name)); term != nil {
			return term.Value, true
		}
	}
	members, _ := data.(map[string]any)
	member, found = members[name]
	return member, found
}

// Plain replaces the ast.Values among the named members of data, at any depth, with Go's values.
func Plain(data map[string]any, names ...string) (err error) {
	for _, name := range names {
		switch member := data[name].(type) {
		case ast.Value:
			data[name], err = ast.JSON(member)
		case map[string]any:
			err = Plain(member, slices.Collect(maps.Keys(member))...)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// Write streams the bytes that encoding/json would give for data, and a newline.
func Write(w io.Writer, data any) error {
	out := writer{Encoder: jsontext.NewEncoder(w, jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true),
		jsontext.EscapeForHTML(true), jsontext.EscapeForJS(true), jsontext.PreserveRawStrings(true))}
	return out.write(data)
}

type writer struct {
	*jsontext.Encoder
	number []byte
	pair   func(key, value *ast.Term) error
}

func (w *writer) write(data any) (err error) {
	token := func(t jsontext.Token) {
		if err == nil {
			err = w.WriteToken(t)
		}
	}
	member := func(data any) {
		if err == nil {
			err = w.write(data)
		}
	}
	switch v := data.(type) {
	case ast.Null:
		token(jsontext.Null)
	case ast.Boolean:
		token(jsontext.Bool(bool(v)))
	case ast.String:
		token(jsontext.String(string(v)))
	case ast.Number:
		w.number = append(w.number[:0], v...)
		return w.WriteValue(w.number)
	case *ast.Array:
		token(jsontext.BeginArray)
		for i := range v.Len() {
			member(v.Elem(i).Value)
		}
		token(jsontext.EndArray)
	case ast.Object:
		return w.writeObject(v)
	case []any:
		token(jsontext.BeginArray)
		for _, item := range v {
			member(item)
		}
		token(jsontext.EndArray)
	case map[string]any:
		token(jsontext.BeginObject)
		for _, key := range slices.Sorted(maps.Keys(v)) {
			token(jsontext.String(key))
			member(v[key])
		}
		token(jsontext.EndObject)
	default:
		text, err := json.Marshal(v)
		if err != nil {
			return fmt.Errorf("writing data: %w", err)
		}
		return w.WriteValue(text)
	}
	return err
}

func (w *writer) writeObject(object ast.Object) error {
	if err := w.WriteToken(jsontext.BeginObject); err != nil {
		return err
	}
	if w.pair == nil { // made once, since there may be millions of objects
		w.pair = func(key, value *ast.Term) error { return errors.Join(w.write(key.Value), w.write(value.Value)) }
	}
	if err := object.Iter(w.pair); err != nil {
		return err
	}
	return w.WriteToken(jsontext.EndObject)
}
