package plan

import (
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"
)

// A shortcut does the common case of a built-in, so that lazy values stay lazy and little is allocated.
// It has at most three arguments, and returns noValue for undefined, or nil to leave the call to OPA's own function.
type shortcut func(m *machine, args []*ast.Term) *ast.Term

var shortcuts = map[string]shortcut{
	"object.get": objectGet, "object.union": union, "object.union_n": unionN, "object.filter": filter, "object.remove": remove,
	"object.keys": objectKeys, "array.concat": arrayConcat, "array.flatten": arrayFlatten,
	"array.slice": arraySlice, "array.reverse": arrayReverse,
	"count": count, "internal.member_2": member, "or": setUnion, "and": keeping(true),

	"sort": ofSorted(emptyArray, (*machine).array),
	"min":  ofSorted(noValue, func(_ *machine, items []*ast.Term) *ast.Term { return items[0] }),
	"max":  ofSorted(noValue, func(_ *machine, items []*ast.Term) *ast.Term { return items[len(items)-1] }),

	"is_string": isKind(kindString), "is_array": isKind(kindArray), "is_object": isKind(kindObject),
	"equal": func(_ *machine, args []*ast.Term) *ast.Term { return boolean(equal(args[0], args[1])) },
	"neq":   func(_ *machine, args []*ast.Term) *ast.Term { return boolean(!equal(args[0], args[1])) },
	"lt":    ordering(true, false, false), "lte": ordering(true, true, false),
	"gt": ordering(false, false, true), "gte": ordering(false, true, true),

	"plus":  arithmetic(func(x, y int64) (int64, bool) { return x + y, true }, nil),
	"minus": arithmetic(func(x, y int64) (int64, bool) { return x - y, true }, keeping(false)),
	"mul":   arithmetic(product, nil), "div": arithmetic(quotient, nil), "rem": arithmetic(remainder, nil),

	"contains": ofTexts(strings.Contains), "startswith": ofTexts(strings.HasPrefix), "endswith": ofTexts(strings.HasSuffix),
	"lower": lower, "replace": replaceOne, "split": split, "concat": concat, "sprintf": sprintf, "strings.replace_n": replaceAll,
	"regex.match": regexMatch, "regex.find_n": regexFind, "regex.replace": regexReplace,
}

func objectGet(m *machine, args []*ast.Term) *ast.Term {
	if !IsObject(args[0]) {
		return nil
	}
	path, isPath := itemsOf(m.yielded[:0], args[1])
	if !isPath {
		path = append(path, args[1])
	}
	m.yielded = path
	value := args[0]
	for _, key := range path {
		if !IsObject(value) {
			return nil
		}
		if value = Get(value, key); value == nil {
			return args[2]
		}
	}
	return value
}

func arrayConcat(m *machine, args []*ast.Term) *ast.Term {
	items, first := itemsOf(m.yielded[:0], args[0])
	items, second := itemsOf(items, args[1])
	if m.yielded = items; !first || !second {
		return nil
	}
	return m.array(items)
}

func arrayFlatten(m *machine, args []*ast.Term) *ast.Term {
	outer := asLazy(args[0])
	if outer == nil || !outer.isArray() {
		return nil
	}
	items := m.yielded[:0]
	for _, item := range outer.values {
		var isArray bool
		if items, isArray = itemsOf(items, item); !isArray {
			items = append(items, item)
		}
	}
	m.yielded = items
	return m.array(items)
}

func arraySlice(m *machine, args []*ast.Term) *ast.Term {
	array := asLazy(args[0])
	from, isInt := integer(args[1])
	to, both := integer(args[2])
	if array == nil || !array.isArray() || !isInt || !both {
		return nil
	}
	to = min(max(to, 0), int64(len(array.values)))
	return m.array(array.values[min(max(from, 0), to):to])
}

func arrayReverse(m *machine, args []*ast.Term) *ast.Term {
	items, isArray := itemsOf(m.yielded[:0], args[0])
	if m.yielded = items; !isArray {
		return nil
	}
	slices.Reverse(items)
	return m.array(items)
}

func count(_ *machine, args []*ast.Term) *ast.Term {
	if n := lengthOf(args[0]); n >= 0 {
		return ast.InternedTerm(n)
	}
	return nil
}
