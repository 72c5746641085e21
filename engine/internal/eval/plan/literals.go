package plan

import (
	"errors"

	"github.com/open-policy-agent/opa/v1/ast"
)

// OPA may walk a literal such as {b, a} as it is written, repeats and all, or as the set that it
// comes to, depending on what it has cached. Where the two differ, the walk is left to OPA.
var errDisordered = errors.New("a literal with variables is walked, and is not in order")

// disordered reports whether the members of a set literal, or the keys of an object's, fail to ascend.
func disordered(items []*ast.Term, pairs [][2]*ast.Term) bool {
	for i := 1; i < len(items); i++ {
		if ordered(items[i-1], items[i]) >= 0 {
			return true
		}
	}
	for i := 1; i < len(pairs); i++ {
		if ordered(pairs[i-1][0], pairs[i][0]) >= 0 {
			return true
		}
	}
	return false
}

func (m *machine) markDisordered(literal *ast.Term) {
	if m.disordered == nil {
		m.disordered = map[*ast.Term]bool{}
	}
	m.disordered[literal] = true
}

// holdsDisordered reports whether a value, which may be nil, is or holds a marked literal.
func (m *machine) holdsDisordered(term *ast.Term) bool {
	if term == nil || len(m.disordered) == 0 {
		return false
	}
	return m.disordered[term] || anyMember(term, m.holdsDisordered)
}
