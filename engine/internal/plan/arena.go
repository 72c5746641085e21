package plan

import (
	"slices"

	"github.com/open-policy-agent/opa/v1/ast"
)

// An Arena makes terms in few allocations. Its zero value is ready to use.
type Arena struct {
	lazies slab[lazyValue]
	terms  slab[ast.Term]
	values slab[*ast.Term]
}

// A slab hands out the elements of one block, and begins a larger one when that is used up.
type slab[T any] struct {
	block []T
	used  int
}

func (s *slab[T]) take(n int) []T {
	const first, largest = 16, 4096
	if s.used+n > len(s.block) {
		s.block, s.used = make([]T, max(n, first, min(2*len(s.block), largest))), 0
	}
	s.used += n
	return s.block[s.used-n : s.used : s.used]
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
}

// Term returns a term for a value.
func (a *Arena) Term(v ast.Value) *ast.Term {
	term := &a.terms.take(1)[0]
	term.Value = v
	return term
}

// Array returns an array that only a Program can read, and its items for the caller to fill in.
func (a *Arena) Array(n int) (*ast.Term, []*ast.Term) {
	lazy := &a.lazies.take(1)[0]
	lazy.term.Value, lazy.values = lazy, a.values.take(n)
	return &lazy.term, lazy.values
}

// Object is like Array, for an object with some of these keys: distinct strings, and at least one.
func (a *Arena) Object(keys []*ast.Term) (*ast.Term, []*ast.Term) {
	term, values := a.Array(len(keys))
	asLazy(term).keys = slices.Clip(keys)
	return term, values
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
