package plan

import (
	"slices"

	"github.com/open-policy-agent/opa/v1/ast"
)

// A lazyValue is an array, a small set, or an object with a few keys that are strings, that becomes one of OPA's
// values only when OPA needs it. Those hash all that they hold, and an object takes six allocations,
// while most are only ever looked into.
//
// Lazy values may nest. OPA's values may not hold one, so whatever goes into them, or to OPA's code,
// is first passed through Solid.
type lazyValue struct {
	ast.Value // nil: only the type is needed

	term   ast.Term
	keys   []*ast.Term // nil but for an object
	names  []string    // of the keys, where a search finds them side by side
	values []*ast.Term // in an object, nil for a member that is absent; in a set, in order
	isSet  bool

	applications *application
}

func (lazy *lazyValue) isArray() bool { return lazy.keys == nil && !lazy.isSet }

func asLazy(term *ast.Term) *lazyValue {
	lazy, _ := term.Value.(*lazyValue)
	return lazy
}

// Solid turns a term from an Arena into one that all of OPA can read, in place, and returns it.
func Solid(term *ast.Term) *ast.Term {
	if lazy := asLazy(term); lazy != nil {
		term.Value = lazy.solid(Solid)
	}
	return term
}

// solid builds OPA's value, with each member passed through convert.
func (lazy *lazyValue) solid(convert func(*ast.Term) *ast.Term) ast.Value {
	if lazy.keys == nil {
		items := make([]*ast.Term, len(lazy.values))
		for i, item := range lazy.values {
			items[i] = convert(item)
		}
		if lazy.isSet {
			return ast.NewSet(items...)
		}
		return ast.NewArray(items...)
	}
	pairs := make([][2]*ast.Term, 0, 16)
	for i, value := range lazy.values {
		if value != nil {
			pairs = append(pairs, [2]*ast.Term{convert(lazy.keys[i]), convert(value)})
		}
	}
	return ast.NewObject(pairs...)
}

// Get returns a member of a collection that may be lazy, or nil.
func Get(collection, key *ast.Term) *ast.Term {
	lazy := asLazy(collection)
	if lazy == nil {
		if collection == emptySet || collection == emptyObject {
			return nil
		}
		return collection.Get(Solid(key))
	}
	if lazy.isSet {
		if _, found, sure := search(lazy.values, key); found {
			return key
		} else if sure {
			return nil
		}
	} else if name, ok := key.Value.(ast.String); ok {
		return lazy.named(string(name))
	}
	if number, ok := key.Value.(ast.Number); ok && lazy.isArray() {
		i, isInt := integer(key)
		if !isInt {
			i, isInt = number.Int64()
		}
		if isInt && i >= 0 && i < int64(len(lazy.values)) {
			return lazy.values[i]
		}
		return nil
	}
	return Solid(collection).Get(Solid(key))
}

// itemsOf returns the items of an array, appended to into.
func itemsOf(into []*ast.Term, term *ast.Term) (_ []*ast.Term, isArray bool) {
	switch v := term.Value.(type) {
	case *lazyValue:
		if v.isArray() {
			return append(into, v.values...), true
		}
	case *ast.Array:
		into = slices.Grow(into, v.Len())
		for i := range v.Len() {
			into = append(into, v.Elem(i))
		}
		return into, true
	}
	return into, false
}

// lengthOf returns the size of a collection, or -1 for anything else.
func lengthOf(term *ast.Term) int {
	switch collection := term.Value.(type) {
	case *lazyValue:
		if collection.keys == nil {
			return len(collection.values)
		}
		n := 0
		for range Members(term) {
			n++
		}
		return n
	case interface{ Len() int }:
		return collection.Len()
	}
	return -1
}

// anyMember reports whether a test holds for an item, a key or a value of a collection.
func anyMember(collection *ast.Term, test func(*ast.Term) bool) bool {
	switch c := collection.Value.(type) {
	case *lazyValue:
		return slices.ContainsFunc(c.keys, test) ||
			slices.ContainsFunc(c.values, func(value *ast.Term) bool { return value != nil && test(value) })
	case *ast.Array:
		return c.Until(test)
	case ast.Set:
		return c.Until(test)
	case ast.Object:
		return c.Until(func(key, value *ast.Term) bool { return test(key) || test(value) })
	}
	return false
}
