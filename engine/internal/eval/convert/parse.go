package convert

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"slices"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/util"
)

// Keys and short values repeat, so a parser shares the terms of those that it has seen lately.
const (
	maxShared       = 1 << 14
	maxSharedLength = 64
)

// Parse reads JSON as OPA does, but straight into OPA's values: Go's maps in between would more than
// double the memory. The result shares terms and points into text, so neither may be modified.
func Parse(text []byte) (ast.Value, error) {
	p := parser{
		decoder: jsontext.NewDecoder(bytes.NewBuffer(text), jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true)),
		text:    util.ByteSliceToString(text),
		shared:  map[string]*ast.Term{},
	}
	term, err := p.term()
	if err != nil {
		return nil, err
	}
	if _, err := p.decoder.ReadToken(); !errors.Is(err, io.EOF) {
		return nil, errors.New("there is more after the JSON value")
	}
	return term.Value, nil
}

type parser struct {
	decoder *jsontext.Decoder
	text    string
	shared  map[string]*ast.Term // by their JSON
	// The members of the collections that are open, innermost last.
	items []*ast.Term
	pairs [][2]*ast.Term

	unquoted []byte
}

func (p *parser) term() (*ast.Term, error) {
	switch p.decoder.PeekKind() {
	case '{':
		return p.object()
	case '[':
		return p.array()
	}
	text, err := p.decoder.ReadValue()
	if err != nil {
		return nil, err
	}
	if term, ok := p.shared[string(text)]; ok {
		return term, nil
	}
	return p.scalar(text)
}

func (p *parser) scalar(text jsontext.Value) (_ *ast.Term, err error) {
	var v ast.Value
	end := int(p.decoder.InputOffset())
	spelling := p.text[end-len(text) : end]
	switch kind := text.Kind(); kind {
	case 'n':
		v = ast.NullValue
	case 't', 'f':
		v = ast.Boolean(kind == 't')
	case '"':
		p.unquoted, _ = jsontext.AppendUnquote(p.unquoted[:0], text) // it mends invalid UTF-8, the only error left
		if plain := spelling[1 : len(spelling)-1]; plain == string(p.unquoted) {
			v = ast.String(plain)
		} else {
			v = ast.String(p.unquoted)
		}
	default:
		if v, err = ast.InterfaceToValue(json.Number(spelling)); err != nil {
			return nil, err
		}
	}
	term := ast.NewTerm(v)
	if len(p.shared) == maxShared {
		clear(p.shared)
	}
	if len(spelling) <= maxSharedLength {
		p.shared[spelling] = term
	}
	return term, nil
}

// each calls member for each in the collection that comes next.
func (p *parser) each(end jsontext.Kind, member func() error) error {
	_, err := p.decoder.ReadToken()
	for err == nil && p.decoder.PeekKind() != end {
		err = member()
	}
	if err == nil {
		_, err = p.decoder.ReadToken()
	}
	return err
}

func (p *parser) object() (*ast.Term, error) {
	first := len(p.pairs)
	err := p.each('}', func() error {
		key, err := p.term()
		if err != nil {
			return err
		}
		value, err := p.term()
		p.pairs = push(p.pairs, ast.Item(key, value))
		return err
	})
	pairs := p.pairs[first:]
	if p.pairs = p.pairs[:first]; err != nil || len(pairs) == 0 {
		return ast.InternedEmptyObject, err
	}
	object := ast.NewObjectWithCapacity(len(pairs)) // NewObject would keep a repeated key twice
	for _, pair := range pairs {
		object.Insert(pair[0], pair[1])
	}
	return ast.NewTerm(object), nil
}

func (p *parser) array() (*ast.Term, error) {
	first := len(p.items)
	err := p.each(']', func() error {
		item, err := p.term()
		p.items = push(p.items, item)
		return err
	})
	items := p.items[first:]
	if p.items = p.items[:first]; err != nil || len(items) == 0 {
		return ast.InternedEmptyArray, err
	}
	return ast.ArrayTerm(slices.Clone(items)...), nil
}

// push doubles a full stack. Append grows a large one by a quarter, and leaves twice the garbage.
func push[T any](stack []T, item T) []T {
	if len(stack) == cap(stack) {
		stack = slices.Grow(stack, len(stack))
	}
	return append(stack, item)
}
