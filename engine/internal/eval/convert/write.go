package convert

import (
	"bytes"
	"cmp"
	"io"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/podfate/podfate/engine/internal/eval/plan"
)

// Write streams the JSON of a value that may be lazy. For any other, those are the bytes of encoding/json.
func Write(w io.Writer, value ast.Value) error {
	return json.MarshalWrite(w, marshaler{ast.NewTerm(value)}, jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true),
		jsontext.EscapeForHTML(true), jsontext.EscapeForJS(true))
}

// JSON returns the same.
func JSON(value ast.Value) []byte {
	var text bytes.Buffer
	_ = Write(&text, value) // a buffer takes anything
	return text.Bytes()
}

type marshaler struct{ term *ast.Term }

func (m marshaler) MarshalJSONTo(out *jsontext.Encoder) error { return write(out, m.term) }

func write(out *jsontext.Encoder, term *ast.Term) error {
	switch v := term.Value.(type) {
	case ast.Null:
		return out.WriteToken(jsontext.Null)
	case ast.Boolean:
		return out.WriteToken(jsontext.Bool(bool(v)))
	case ast.String:
		return out.WriteToken(jsontext.String(string(v)))
	case ast.Number:
		return out.WriteValue(append(out.AvailableBuffer(), v...))
	}
	if items, isList := plan.Items(term); isList {
		err := out.WriteToken(jsontext.BeginArray)
		for _, item := range items {
			err = cmp.Or(err, write(out, item))
		}
		return cmp.Or(err, out.WriteToken(jsontext.EndArray))
	}
	err := out.WriteToken(jsontext.BeginObject)
	if object, isSolid := term.Value.(ast.Object); isSolid { // Members would look up each key, of what may be millions
		err = cmp.Or(err, object.Iter(func(key, value *ast.Term) error { return writeMember(out, key, value) }))
	} else {
		for key, value := range plan.Members(term) {
			err = cmp.Or(err, writeMember(out, key, value))
		}
	}
	return cmp.Or(err, out.WriteToken(jsontext.EndObject))
}

func writeMember(out *jsontext.Encoder, key, value *ast.Term) error {
	if _, isString := key.Value.(ast.String); !isString {
		key = ast.StringTerm(plan.Solid(key).String())
	}
	return cmp.Or(write(out, key), write(out, value))
}
