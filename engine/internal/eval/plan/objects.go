package plan

import (
	"iter"
	"slices"

	"github.com/open-policy-agent/opa/v1/ast"
)

// maxMembers bounds a lazy value that is built member by member, since its keys are searched one by one.
const maxMembers = 24

// maxSearched bounds any other list of keys that is searched so. Beyond it, OPA's hashing is cheaper.
const maxSearched = 64

// put sets a member, and returns the value that it had. It reports false if only one of OPA's own
// objects can take it.
func (lazy *lazyValue) put(key, value *ast.Term) (old *ast.Term, ok bool) {
	name, isString := key.Value.(ast.String)
	if i := slices.Index(lazy.names, string(name)); isString && i >= 0 {
		old, lazy.values[i] = lazy.values[i], value
		return old, true
	}
	if !isString || len(lazy.keys) >= maxMembers {
		return nil, false
	}
	lazy.keys, lazy.names, lazy.values = append(lazy.keys, key), append(lazy.names, string(name)), append(lazy.values, value)
	return nil, true
}

// named returns a member, or nil.
func (lazy *lazyValue) named(name string) *ast.Term {
	if i := slices.Index(lazy.names, name); i >= 0 {
		return lazy.values[i]
	}
	return nil
}

// IsObject reports whether a value that may be lazy is an object.
func IsObject(term *ast.Term) bool { return kindOf(term) == kindObject }

func isText(term *ast.Term) bool { return kindOf(term) == kindString }

// Members yields the keys and values of an object that may be lazy, in any order.
func Members(object *ast.Term) iter.Seq2[*ast.Term, *ast.Term] {
	return func(yield func(key, value *ast.Term) bool) {
		switch o := object.Value.(type) {
		case *lazyValue:
			for i, value := range o.values {
				if value != nil && !yield(o.keys[i], value) {
					return
				}
			}
		case ast.Object:
			for _, key := range o.Keys() {
				if !yield(key, o.Get(key)) {
					return
				}
			}
		}
	}
}

// union overwrites only plain values. OPA merges objects in depth, and knows which of 1 and 1.0 to keep.
func union(m *machine, objects []*ast.Term) *ast.Term {
	room := 0
	for _, object := range objects {
		room += max(lengthOf(object), 0)
	}
	result := m.arena.Map(min(room, maxMembers))
	for _, object := range objects {
		if !IsObject(object) {
			return nil
		}
		for key, value := range Members(object) {
			if old, ok := asLazy(result).put(key, value); !ok || old != nil && !isPlain(old) {
				return nil
			}
		}
	}
	return result
}

func isPlain(term *ast.Term) bool {
	_, isBoolean := term.Value.(ast.Boolean)
	return isBoolean || isText(term)
}

func unionN(m *machine, args []*ast.Term) *ast.Term {
	objects, isArray := itemsOf(m.yielded[:0], args[0])
	if m.yielded = objects; !isArray {
		return nil
	}
	return union(m, objects)
}

// filter looks up the listed keys, where OPA's function would pass over the whole object.
func filter(m *machine, args []*ast.Term) *ast.Term {
	listed, isArray := itemsOf(m.yielded[:0], args[1])
	if m.yielded = listed; !isArray || !IsObject(args[0]) {
		return nil
	}
	result := m.arena.Map(min(len(listed), maxMembers))
	for _, key := range listed {
		if value := Get(args[0], key); value != nil {
			if _, ok := asLazy(result).put(key, value); !ok {
				return nil
			}
		}
	}
	return result
}

func remove(m *machine, args []*ast.Term) *ast.Term {
	listed, isArray := itemsOf(m.yielded[:0], args[1])
	if m.yielded = listed; !isArray || !IsObject(args[0]) || len(listed) > maxSearched {
		return nil
	}
	result := m.arena.Map(min(lengthOf(args[0]), maxMembers))
	for key, value := range Members(args[0]) {
		if !isText(key) {
			return nil
		}
		if !slices.ContainsFunc(listed, func(other *ast.Term) bool { return equal(other, key) }) {
			if _, ok := asLazy(result).put(key, value); !ok {
				return nil
			}
		}
	}
	return result
}
