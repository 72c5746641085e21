package plan

import (
	"errors"
	"strconv"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"
)

// Here are the answers that depend on how a key or a number is spelled. OPA's then depends on its
// caches and on the order in which it tries rules, so the evaluation is left to it.
var errSpelling = errors.New("the result depends on how a key or a number is spelled")

// readAsPath reports whether OPA might answer a lookup otherwise if the collection comes of stored
// data, which a plan does not say. It reads that by a path of strings, in which 0 and "0" are the
// same, and a key that is asked of a partial rule is passed down to the rule's own lookups.
func readAsPath(collection, key *ast.Term) bool {
	switch k := key.Value.(type) {
	case ast.String:
		if k == "" || k[0] > '9' {
			return false
		}
		index, err := strconv.Atoi(string(k))
		return err == nil && Get(collection, ast.InternedTerm(index)) != nil
	case ast.Number:
		return oddlySpelled(key) || kindOf(collection) != kindArray && Get(collection, ast.StringTerm(string(k))) != nil
	}
	return false
}

// mayBeIndex reports whether a key is a string of digits. Passed down to a partial rule, it may find an item
// of stored data, though the rule as a whole turns that item's index away.
func mayBeIndex(key *ast.Term) bool {
	text, _ := key.Value.(ast.String)
	return text != "" && strings.Trim(string(text), "0123456789") == ""
}

// oddlySpelled reports whether a value holds a number such as 1.0, which equals one that prints otherwise.
func oddlySpelled(term *ast.Term) bool {
	switch value := term.Value.(type) {
	case ast.String:
		return false
	case ast.Number:
		_, isInt := integer(term)
		text := string(value)
		return !isInt && (text == "-0" || strings.ContainsAny(text, "eE") || strings.Contains(text, ".") && strings.HasSuffix(text, "0"))
	}
	return anyMember(term, oddlySpelled)
}

// interchangeable reports whether it makes no difference which of two values is kept.
func interchangeable(a, b *ast.Term) bool {
	return a == b || equal(a, b) && !oddlySpelled(a) && !oddlySpelled(b)
}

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

// holdsDisordered reports whether a value is or holds a marked literal.
func (m *machine) holdsDisordered(term *ast.Term) bool {
	if len(m.disordered) == 0 {
		return false
	}
	return m.disordered[term] || anyMember(term, m.holdsDisordered)
}
