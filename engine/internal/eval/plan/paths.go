package plan

// Paths is a tree of the parts of a document that a plan can look at.
type Paths struct {
	// Whole says that everything from here down is needed.
	Whole bool `json:"whole,omitempty"`
	// Keys holds what is needed of the members that are looked up by name.
	Keys map[string]*Paths `json:"keys,omitempty"`
	// Each, unless nil, holds what is needed of every member or item.
	Each *Paths `json:"each,omitempty"`

	parent *Paths
	key    string
	depth  int
}

// AnyKey stands, in a Lookup, for a key or an index that is not known in advance.
const AnyKey = "*"

// A Lookup is a place in the Rego that asks for a member by name, of something that can only be
// part of the input.
type Lookup struct {
	File string
	Row  int
	Key  string
	// In holds the paths in the input that it may be asking of.
	In [][]string
}

func (p *Paths) path() []string {
	if p.parent == nil {
		return nil
	}
	return append(p.parent.path(), p.key)
}
