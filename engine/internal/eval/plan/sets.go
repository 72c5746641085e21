package plan

import (
	"slices"

	"github.com/open-policy-agent/opa/v1/ast"
)

// blankSet returns a set with no items yet, for insert.
func (a *Arena) blankSet(room int) *ast.Term {
	term, values := a.Array(room)
	lazy := asLazy(term)
	lazy.isSet, lazy.values = true, values[:0]
	return term
}

// insert adds to a set that is still being built, which turns solid if it is too large or too odd to stay lazy.
func insert(set, item *ast.Term) (isSet bool) {
	if lazy := asLazy(set); lazy != nil && lazy.isSet {
		place, found, sure := search(lazy.values, item)
		if found {
			return true
		} else if sure && len(lazy.values) < maxMembers {
			lazy.values = slices.Insert(lazy.values, place, item)
			return true
		}
	}
	solid, isSet := Solid(set).Value.(ast.Set)
	if isSet {
		solid.Add(Solid(item))
	}
	return isSet
}

func (m *machine) set(items []*ast.Term) *ast.Term {
	switch {
	case len(items) == 0:
		return emptySet
	case len(items) > maxSearched:
		for _, item := range items {
			Solid(item)
		}
		return ast.SetTerm(items...)
	}
	set := m.arena.blankSet(min(len(items), maxMembers))
	for _, item := range items {
		insert(set, item)
	}
	return set
}

// smallSet returns the items of one, in order, for reading only.
func smallSet(term *ast.Term) (_ []*ast.Term, isSmall bool) {
	if kindOf(term) != kindSet || lengthOf(term) > maxMembers {
		return nil, false
	}
	return Items(term)
}

func member(m *machine, args []*ast.Term) *ast.Term {
	item, collection := args[0], args[1]
	if set, isSolid := collection.Value.(ast.Set); isSolid && set.Len() <= maxMembers && isText(item) {
		return boolean(slices.ContainsFunc(set.Slice(), func(other *ast.Term) bool { return equal(other, item) }))
	} else if isSolid {
		return boolean(set.Len() > 0 && set.Contains(Solid(item)))
	} else if kindOf(collection) == kindSet {
		return boolean(Get(collection, item) != nil)
	}
	items, isArray := itemsOf(m.yielded[:0], collection)
	if m.yielded = items; !isArray {
		return nil
	}
	for _, other := range items {
		if plainlyDiffer(item, other) {
			continue
		} else if order, sure := compare(item, other); !sure {
			return nil
		} else if order == 0 {
			return boolean(true)
		}
	}
	return boolean(false)
}

func setUnion(m *machine, args []*ast.Term) *ast.Term {
	a, isSmall := smallSet(args[0])
	b, both := smallSet(args[1])
	if !isSmall || !both {
		return nil
	}
	m.yielded = append(append(m.yielded[:0], a...), b...)
	if len(a) > 0 && len(b) > 0 && slices.ContainsFunc(m.yielded, oddlySpelled) {
		return nil
	}
	return m.set(m.yielded)
}

// keeping is the intersection of two sets, or else their difference.
func keeping(shared bool) shortcut {
	return func(m *machine, args []*ast.Term) *ast.Term {
		a, isSmall := smallSet(args[0])
		b, both := smallSet(args[1])
		if !isSmall || !both {
			return nil
		}
		kept := m.yielded[:0]
		for _, item := range a {
			if _, found, sure := search(b, item); !sure {
				return nil
			} else if found == shared {
				kept = append(kept, item)
			}
		}
		m.yielded = kept
		return m.set(kept)
	}
}

// sortedItems returns those of a small array or set, in the machine's scratch space.
func sortedItems(m *machine, collection *ast.Term) (_ []*ast.Term, sure bool) {
	if items, isSmall := smallSet(collection); isSmall {
		return items, true
	}
	if lengthOf(collection) > maxSearched {
		return nil, false
	}
	m.yielded, sure = itemsOf(m.yielded[:0], collection)
	slices.SortFunc(m.yielded, func(a, b *ast.Term) int {
		order, known := compare(a, b)
		sure = sure && known
		return order
	})
	return m.yielded, sure
}

// ofSorted makes a shortcut of a function of the sorted items, and of the answer where there are none.
func ofSorted(ofNone *ast.Term, result func(m *machine, items []*ast.Term) *ast.Term) shortcut {
	return func(m *machine, args []*ast.Term) *ast.Term {
		items, sure := sortedItems(m, args[0])
		if !sure {
			return nil
		} else if len(items) == 0 {
			return ofNone
		}
		return result(m, items)
	}
}

func objectKeys(m *machine, args []*ast.Term) *ast.Term {
	if !IsObject(args[0]) {
		return nil
	}
	keys := m.yielded[:0]
	for key := range Members(args[0]) {
		keys = append(keys, key)
	}
	m.yielded = keys
	return m.set(keys)
}
