package plan

import (
	"cmp"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"
)

// compare orders two values as OPA does, and leaves lazy ones lazy. It is not sure of numbers that
// are spelled otherwise than as integers, nor of sets.
func compare(a, b *ast.Term) (order int, sure bool) {
	if a == b {
		return 0, true
	}
	if x, isText := a.Value.(ast.String); isText {
		if y, both := b.Value.(ast.String); both {
			return cmp.Compare(x, y), true
		}
	}
	kind := kindOf(a)
	if other := kindOf(b); kind != other {
		return cmp.Compare(kind, other), kind != kindUnknown && other != kindUnknown
	}
	switch kind {
	case kindNull, kindFalse, kindTrue:
		return 0, true
	case kindNumber:
		x, isInt := integer(a)
		y, both := integer(b)
		return cmp.Compare(x, y), isInt && both
	case kindArray:
		n, m := lengthOf(a), lengthOf(b)
		for i := range min(n, m) {
			if order, sure := compare(itemAt(a, i), itemAt(b, i)); order != 0 || !sure {
				return order, sure
			}
		}
		return cmp.Compare(n, m), true
	case kindObject:
		return compareObjects(a, b)
	}
	return 0, false
}

// The kinds of value, in OPA's order.
const (
	kindNull = iota
	kindFalse
	kindTrue
	kindNumber
	kindString
	kindArray
	kindObject
	kindSet
	kindUnknown
)

func kindOf(term *ast.Term) int {
	switch v := term.Value.(type) {
	case ast.String:
		return kindString
	case *lazyValue:
		if v.isSet {
			return kindSet
		} else if v.keys == nil {
			return kindArray
		}
		return kindObject
	case ast.Number:
		return kindNumber
	case ast.Boolean:
		if v {
			return kindTrue
		}
		return kindFalse
	case ast.Null:
		return kindNull
	case *ast.Array:
		return kindArray
	case ast.Object:
		return kindObject
	case ast.Set:
		return kindSet
	}
	return kindUnknown
}

// integer is true only of a number that prints as an int64 does.
func integer(term *ast.Term) (n int64, _ bool) {
	text, isNumber := term.Value.(ast.Number)
	if len(text) == 1 { // as most are
		return int64(text[0] - '0'), true
	}
	digits, negative := strings.CutPrefix(string(text), "-")
	if !isNumber || digits == "" || digits[0] == '0' && len(text) > 1 || len(digits) > 19 {
		return 0, false
	}
	for _, digit := range []byte(digits) {
		if n = 10*n + int64(digit-'0'); digit-'0' > 9 || n < 0 {
			return 0, false
		}
	}
	if negative {
		return -n, true
	}
	return n, true
}

func itemAt(array *ast.Term, i int) *ast.Term {
	if lazy := asLazy(array); lazy != nil {
		return lazy.values[i]
	}
	solid, _ := array.Value.(*ast.Array)
	return solid.Elem(i)
}

func compareObjects(a, b *ast.Term) (order int, sure bool) {
	x, y := sortedPairs(make([][2]*ast.Term, 0, maxMembers), a), sortedPairs(make([][2]*ast.Term, 0, maxMembers), b)
	for i := range 2 * min(len(x), len(y)) {
		if order, sure := compare(x[i/2][i%2], y[i/2][i%2]); order != 0 || !sure {
			return order, sure
		}
	}
	// OPA may not find an object that attach has built in a set that holds its equal.
	mayBeAttached := func(object *ast.Term) bool {
		return asLazy(object) == nil && anyMember(object, func(member *ast.Term) bool { return kindOf(member) >= kindObject })
	}
	return cmp.Compare(len(x), len(y)), len(x) != len(y) || !mayBeAttached(a) && !mayBeAttached(b)
}

func sortedPairs(into [][2]*ast.Term, object *ast.Term) [][2]*ast.Term {
	for key, value := range Members(object) {
		into = append(into, [2]*ast.Term{key, value})
	}
	if asLazy(object) != nil { // OPA's own come in order
		slices.SortFunc(into, func(a, b [2]*ast.Term) int { return ordered(a[0], b[0]) })
	}
	return into
}

// ordered is compare for when an answer is needed in any case.
func ordered(a, b *ast.Term) int {
	if order, sure := compare(a, b); sure {
		return order
	}
	return Solid(a).Value.Compare(Solid(b).Value)
}

func equal(a, b *ast.Term) bool {
	switch x := b.Value.(type) { // most expressions end by comparing with one of these
	case ast.String:
		y, ok := a.Value.(ast.String)
		return ok && x == y
	case ast.Boolean:
		y, ok := a.Value.(ast.Boolean)
		return ok && x == y
	}
	if plainlyDiffer(a, b) {
		return false
	} else if order, sure := compare(a, b); sure {
		return order == 0
	}
	return Solid(a).Equal(Solid(b))
}

// plainlyDiffer tells most objects of one shape apart, without putting their keys in order.
func plainlyDiffer(a, b *ast.Term) bool {
	x, y := asLazy(a), asLazy(b)
	for i := 0; x != nil && y != nil && i < min(len(x.names), len(y.names)); i++ {
		if p, q := x.values[i], y.values[i]; p != nil && q != nil && isText(p) && x.names[i] == y.names[i] && !equal(q, p) {
			return true
		}
	}
	return false
}

// search returns where an item is, or belongs, among a few that are in order.
func search(items []*ast.Term, item *ast.Term) (place int, found, sure bool) {
	for place, other := range items {
		if order, sure := compare(item, other); order <= 0 || !sure {
			return place, sure && order == 0, sure
		}
	}
	return len(items), false, true
}
