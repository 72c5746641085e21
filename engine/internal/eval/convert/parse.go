package convert

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/util"
)

// Keys and short values repeat, so a parser shares the terms of as many as it has seen lately.
const maxShared = 1 << 14

// Parse reads JSON as OPA does, but straight into OPA's values: Go's maps in between would more than
// double the memory. The result shares terms and points into text, so neither may be modified.
func Parse(text []byte) (ast.Value, error) {
	p := parser{
		Decoder: jsontext.NewDecoder(bytes.NewBuffer(text), jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true)),
		text:    util.ByteSliceToString(text),
		shared:  map[string]*ast.Term{},
	}
	term := p.term()
	if _, err := p.ReadToken(); p.err == nil && !errors.Is(err, io.EOF) {
		p.err = errors.New("there is more after the JSON value")
	}
	return term.Value, p.err
}

// Whole converts all of v, by way of its JSON.
func Whole(v any) (ast.Value, error) {
	text, err := json.Marshal(v)
	if err != nil {
		return nil, err
	}
	return Parse(text)
}

// A parser reads only nulls after its first error.
type parser struct {
	*jsontext.Decoder
	text   string
	shared map[string]*ast.Term // by their JSON
	err    error
}

// token returns the next one as it is spelled.
func (p *parser) token() string {
	from := p.InputOffset()
	if p.err == nil {
		_, p.err = p.ReadToken()
	}
	if p.err != nil {
		return "null"
	}
	return strings.TrimLeft(p.text[from:p.InputOffset()], ",: \t\r\n")
}

func (p *parser) term() *ast.Term {
	token := p.token()
	switch token {
	case "{":
		object := ast.NewObject()
		for p.err == nil && p.PeekKind() != '}' {
			object.Insert(p.term(), p.term())
		}
		p.token()
		return ast.NewTerm(object)
	case "[":
		var items []*ast.Term
		for p.err == nil && p.PeekKind() != ']' {
			// Append alone grows a large slice by a quarter, and leaves twice the garbage.
			if len(items) == cap(items) {
				items = slices.Grow(items, len(items))
			}
			items = append(items, p.term())
		}
		p.token()
		return ast.ArrayTerm(items...)
	}
	if p.shared[token] == nil {
		if len(p.shared) == maxShared {
			clear(p.shared)
		}
		p.shared[token] = ast.NewTerm(p.scalar(token))
	}
	return p.shared[token]
}

func (p *parser) scalar(token string) (value ast.Value) {
	switch token[0] {
	case 'n':
		return ast.NullValue
	case 't', 'f':
		return ast.Boolean(token == "true")
	case '"':
		if utf8.ValidString(token) && !strings.Contains(token, `\`) {
			return ast.String(token[1 : len(token)-1])
		}
		text, _ := jsontext.AppendUnquote(nil, token) // it mends invalid UTF-8, the only error left
		return ast.String(text)
	}
	if value, p.err = ast.NumberChecked(token); p.err != nil {
		return ast.NullValue
	}
	return value
}
