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
	return new(Arena).adopt(term)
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
