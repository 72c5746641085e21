package literal

import (
	"slices"

	"github.com/open-policy-agent/opa/v1/ast"
)

// builtin follows the functions that pass their arguments' members on.
func builtin(name string, args []choice) choice {
	switch name {
	case ast.ObjectUnion.Name:
		return union(args[0], args[1])
	case ast.ObjectUnionN.Name:
		return unionN(args[0])
	case ast.ObjectRemove.Name, ast.ObjectFilter.Name:
		return sift(args[0], args[1], name == ast.ObjectFilter.Name)
	case ast.ObjectGet.Name:
		if _, known := args[1].scalars(); known { // else it may be a path
			return slices.Concat(args[0].at(args[1]), args[2])
		}
	case ast.ArrayConcat.Name, ast.Or.Name:
		items := slices.Concat(args[0].at(unknown), args[1].at(unknown))
		return choice{{isSet: name == ast.Or.Name, members: []member{{value: items}}}}
	}
	return unknown
}

func union(under, over choice) (unions choice) {
	if len(under)*len(over) > maxChoices {
		under, over = under.common(), over.common()
	}
	for _, a := range under {
		for _, b := range over {
			both := shape{isObject: true, complete: a.complete && b.complete, members: slices.Clone(b.members)}
			for _, m := range a.members {
				if !b.complete {
					m.value = unknown // it may be overwritten, but its key stays
				}
				if m.key != nil && b.index(m.key) < 0 {
					both.members = append(both.members, m)
				}
			}
			unions = append(unions, both)
		}
	}
	return unions
}

func unionN(arrays choice) (unions choice) {
	for _, array := range arrays {
		all := choice{{isObject: true, complete: array.complete}}
		for _, item := range array.members {
			all = union(all, item.value)
		}
		unions = append(unions, all...)
	}
	return unions
}

// sift is object.filter if keep is true, and else object.remove.
func sift(objects, list choice, keep bool) (sifted choice) {
	keys, known := list.at(unknown).scalars()
	if !known || len(list) != 1 || list[0].isObject || len(keys) != len(list[0].members) {
		return unknown
	}
	for _, s := range objects {
		s.members = slices.DeleteFunc(slices.Clone(s.members), func(m member) bool {
			return m.key == nil || slices.ContainsFunc(keys, m.key.Equal) != keep
		})
		sifted = append(sifted, s)
	}
	return sifted
}
