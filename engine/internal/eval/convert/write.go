package convert

import (
	"bytes"
	"cmp"
	"io"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/podfate/podfate/engine/internal/eval/plan"
)

// Write streams the JSON of a value that may be lazy, and a newline. For any other, those are the bytes of encoding/json.
func Write(w io.Writer, value ast.Value) error {
	out := &writer{Encoder: jsontext.NewEncoder(w, jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true),
		jsontext.EscapeForHTML(true), jsontext.EscapeForJS(true))}
	out.member = func(key, value *ast.Term) {
		if _, isString := key.Value.(ast.String); !isString {
			key = ast.StringTerm(plan.Solid(key).String())
		}
		out.write(key)
		out.write(value)
	}
	out.write(ast.NewTerm(value))
	return out.err
}

// JSON returns the same without the newline.
func JSON(value ast.Value) []byte {
	var text bytes.Buffer
	_ = Write(&text, value) // a buffer takes anything
	return bytes.TrimSpace(text.Bytes())
}

type writer struct {
	*jsontext.Encoder
	err    error
	number []byte
	member func(key, value *ast.Term) // made once, since there may be millions of objects
}

func (w *writer) token(t jsontext.Token) { w.err = cmp.Or(w.err, w.WriteToken(t)) }

func (w *writer) write(term *ast.Term) {
	switch v := term.Value.(type) {
	case ast.Null:
		w.token(jsontext.Null)
	case ast.Boolean:
		w.token(jsontext.Bool(bool(v)))
	case ast.String:
		w.token(jsontext.String(string(v)))
	case ast.Number:
		w.number = append(w.number[:0], v...)
		w.err = cmp.Or(w.err, w.WriteValue(w.number))
	case *ast.Array:
		w.token(jsontext.BeginArray)
		v.Foreach(w.write)
		w.token(jsontext.EndArray)
	case ast.Object:
		w.token(jsontext.BeginObject)
		v.Foreach(w.member)
		w.token(jsontext.EndObject)
	default:
		w.writeLazy(term)
	}
}

// writeLazy takes a set too.
func (w *writer) writeLazy(term *ast.Term) {
	if items, isList := plan.Items(term); isList {
		w.token(jsontext.BeginArray)
		for _, item := range items {
			w.write(item)
		}
		w.token(jsontext.EndArray)
		return
	}
	w.token(jsontext.BeginObject)
	for key, value := range plan.Members(term) {
		w.member(key, value)
	}
	w.token(jsontext.EndObject)
}
