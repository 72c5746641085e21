package plan

import (
	"slices"

	"github.com/open-policy-agent/opa/v1/ast"
)

// An Arena makes terms in few allocations. It holds no large one, which would last as long as all beside it.
// Its zero value is ready to use.
type Arena struct {
	lazies slab[lazyValue]
	terms  slab[ast.Term]
	values slab[*ast.Term]
	names  slab[string]

	applications slab[application]
}

// A slab hands out the elements of one block, and begins a larger one when that is used up.
type slab[T any] struct {
	block []T
	used  int
}

func (s *slab[T]) take(n int) []T {
	const first, largest = 16, 8192
	if s.used+n > len(s.block) {
		s.block, s.used = make([]T, max(n, first, min(2*len(s.block), largest))), 0
	}
	s.used += n
	return s.block[s.used-n : s.used : s.used]
}

// keep returns a copy of some elements.
func (s *slab[T]) keep(elements []T) []T {
	return append(s.take(len(elements))[:0], elements...)
}

func (s *slab[T]) reset() {
	clear(s.block[:s.used])
	s.used = 0
}

// reset takes back all that the arena has made.
func (a *Arena) reset() {
	a.lazies.reset()
	a.terms.reset()
	a.values.reset()
	a.names.reset()
	a.applications.reset()
}

// Term returns a term for a value.
func (a *Arena) Term(v ast.Value) *ast.Term {
	if text, isText := v.(ast.String); isText && len(text) > maxPiece {
		return ast.NewTerm(v)
	}
	term := &a.terms.take(1)[0]
	term.Value = v
	return term
}

// Array returns an array that only a Program can read, and its items for the caller to fill in.
func (a *Arena) Array(n int) (*ast.Term, []*ast.Term) {
	if n > maxSearched {
		a = new(Arena)
	}
	lazy := &a.lazies.take(1)[0]
	lazy.term.Value, lazy.values = lazy, a.values.take(n)
	return &lazy.term, lazy.values
}

// Keys are those that the objects of one shape may have.
type Keys struct {
	terms []*ast.Term
	names []string
}

// NewKeys takes distinct strings, and at least one.
func NewKeys(names []string) Keys {
	keys := Keys{terms: make([]*ast.Term, len(names)), names: slices.Clip(names)}
	for i, name := range names {
		keys.terms[i] = ast.StringTerm(name)
	}
	return keys
}

// Object is like Array, for an object with some of these keys.
func (a *Arena) Object(keys Keys) (*ast.Term, []*ast.Term) {
	term, values := a.Array(len(keys.terms))
	lazy := asLazy(term)
	lazy.keys, lazy.names = keys.terms, keys.names
	return term, values
}

// Map returns an object with no members yet, and room for some.
func (a *Arena) Map(room int) *ast.Term {
	room = max(room, 1) // or it might have no keys, as an array has none
	term, values := a.Array(room)
	lazy := asLazy(term)
	lazy.keys, lazy.names, lazy.values = a.values.take(room)[:0], a.names.take(room)[:0], values[:0]
	return term
}

// Put sets a member of what Map has returned.
func Put(object, key, value *ast.Term) {
	if lazy := asLazy(object); lazy != nil {
		if _, ok := lazy.put(key, value); ok {
			return
		}
	}
	solid, _ := Solid(object).Value.(ast.Object)
	solid.Insert(Solid(key), Solid(value))
}

// Items returns those of an array or a set that may be lazy, in order and for reading only.
func Items(term *ast.Term) (_ []*ast.Term, isList bool) {
	if lazy := asLazy(term); lazy != nil {
		return lazy.values, lazy.keys == nil
	} else if set, isSet := term.Value.(ast.Set); isSet {
		return set.Slice(), true
	}
	return itemsOf(nil, term)
}

// lasting returns a solid copy of a term, which shares nothing with the arena that made it.
func lasting(term *ast.Term) *ast.Term {
	term = new(Arena).adopt(term)
	Settle(term.Value)
	return term
}

// Settle makes a value safe to share. OPA sorts an object or a set in place when it is first walked,
// and a copy that another goroutine makes meanwhile loses some members and repeats others.
func Settle(value ast.Value) {
	settle := func(term *ast.Term) { Settle(term.Value) }
	switch collection := value.(type) {
	case ast.Object:
		collection.Foreach(func(key, item *ast.Term) { settle(key); settle(item) })
	case ast.Set:
		collection.Foreach(settle)
	case *ast.Array:
		collection.Foreach(settle)
	}
}

func (a *Arena) adopt(term *ast.Term) *ast.Term {
	if lazy := asLazy(term); lazy != nil {
		return a.Term(lazy.solid(a.adopt))
	}
	if ast.IsScalar(term.Value) {
		return a.Term(term.Value)
	}
	return term.Copy()
}
