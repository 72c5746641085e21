package plan

import "github.com/open-policy-agent/opa/v1/ast"

// A shortcut does the common case of a built-in that only moves or compares values, so that lazy ones
// stay lazy. It returns nil to leave a call to OPA's own function.
type shortcut func(m *machine, args []*ast.Term) *ast.Term

func shortcutFor(name string) shortcut {
	switch name {
	case "object.get":
		return objectGet
	case "object.union":
		return union
	case "object.union_n":
		return unionN
	case "object.filter":
		return filter
	case "object.remove":
		return remove
	case "array.concat":
		return arrayConcat
	case "array.flatten":
		return arrayFlatten
	case "count":
		return count
	case "internal.member_2":
		return member
	case "regex.match":
		return regexMatch
	case "neq":
		return func(_ *machine, args []*ast.Term) *ast.Term { return ast.InternedTerm(!equal(args[0], args[1])) }
	}
	return nil
}

func objectGet(m *machine, args []*ast.Term) *ast.Term {
	if !isObject(args[0]) {
		return nil
	}
	path, isPath := itemsOf(m.yielded[:0], args[1])
	if !isPath {
		path = append(path, args[1])
	}
	m.yielded = path
	value := args[0]
	for _, key := range path {
		if !isObject(value) {
			return nil
		}
		if value = get(value, key); value == nil {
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
	if outer == nil || outer.keys != nil {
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

func count(_ *machine, args []*ast.Term) *ast.Term {
	if n := lengthOf(args[0]); n >= 0 {
		return ast.InternedTerm(n)
	}
	return nil
}

func member(_ *machine, args []*ast.Term) *ast.Term {
	if set, ok := args[1].Value.(ast.Set); ok {
		return ast.InternedTerm(set.Len() > 0 && set.Contains(Solid(args[0])))
	}
	return nil
}
