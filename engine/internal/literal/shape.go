package literal

import (
	"slices"

	"github.com/open-policy-agent/opa/v1/ast"
)

// A shape is what the text of a policy tells of one value. Its zero value tells nothing.
type shape struct {
	scalar          *ast.Term
	members         []member
	isObject, isSet bool
	// complete says that there are no other members, and in an object that every key is known.
	complete bool
	// outside says that it comes from the input, or from what the base policy makes of it.
	outside bool
}

// A member is an entry of an object, or an item of an array or a set.
type member struct {
	key   *ast.Term // nil if it is not known
	at    *ast.Location
	value choice
}

// A choice holds the shapes that a value may have.
type choice []shape

var unknown = choice{{}}

// scalars returns the values of a choice, if all are known scalars.
func (c choice) scalars() (values []*ast.Term, known bool) {
	for _, s := range c {
		if s.scalar == nil {
			return nil, false
		}
		values = append(values, s.scalar)
	}
	return values, true
}

func (c choice) isOutside() bool { return len(c) == 1 && c[0].outside }

func (s shape) isKnown() bool { return s.scalar != nil || s.complete || len(s.members) > 0 }

func (s shape) index(key *ast.Term) int {
	return slices.IndexFunc(s.members, func(m member) bool { return m.key != nil && m.key.Equal(key) })
}

// at returns the members that a key may select.
func (c choice) at(key choice) (found choice) {
	keys, known := key.scalars()
	for _, s := range c {
		if !s.complete {
			found = append(found, shape{outside: s.outside})
		}
		for _, m := range s.members {
			if !known || m.key != nil && slices.ContainsFunc(keys, m.key.Equal) {
				found = append(found, m.value...)
			} else if m.key == nil {
				found = append(found, shape{})
			}
		}
	}
	if len(found) > maxChoices {
		return found.common()
	}
	return found
}

// common keeps what all the shapes share. It is for a value that a rule may pick by a test, which
// could rule out any one of them.
func (c choice) common() choice {
	if len(c) <= 1 {
		return c
	}
	shared := shape{isObject: c[0].isObject}
	for _, m := range c[0].members {
		if m.key == nil || slices.ContainsFunc(c, func(s shape) bool { return s.index(m.key) < 0 }) {
			continue
		}
		var values choice
		for _, s := range c {
			values = append(values, s.members[s.index(m.key)].value...)
		}
		m.value = values.common()
		shared.members = append(shared.members, m)
	}
	return choice{shared}
}
