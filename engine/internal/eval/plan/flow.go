package plan

import "slices"

// The search for what a plan reads is a points-to analysis. A cell is a local or a member of a
// collection, and holds all the origins that its value could have. Watchers hear of each origin
// once, whenever it turns up, so statements can be visited once and in any order.

type cell struct {
	origins  []*origin
	index    map[*origin]bool // of origins, once they are too many to search
	watchers []func(*origin)
	escaped  bool
}

// An origin is a part of the input, or a collection that the plan builds, or else anything else.
type origin struct {
	input *Paths
	path  []string // of that

	built   bool
	isArray bool
	members map[key]*cell
	stored  map[key]bool
	all     cell
}

// A key is a name, an index, or neither if it is not known.
type key struct {
	name           string
	index          int
	named, indexed bool
}

func (k key) known() bool { return k.named || k.indexed }

func (c *cell) add(o *origin) {
	if c.holds(o) {
		return
	}
	c.origins = append(c.origins, o)
	for _, watcher := range c.watchers {
		watcher(o)
	}
}

func (c *cell) holds(o *origin) bool {
	if len(c.origins) <= maxSearched {
		return slices.Contains(c.origins, o)
	}
	if c.index == nil {
		c.index = map[*origin]bool{}
	}
	for _, added := range c.origins[len(c.index):] {
		c.index[added] = true
	}
	return c.index[o]
}

func (c *cell) watch(watcher func(*origin)) {
	c.watchers = append(c.watchers, watcher)
	for _, o := range c.origins {
		watcher(o)
	}
}

func (c *cell) flowTo(other *cell) {
	c.watch(other.add)
}

// escape gives up following a value, and so needs all of whatever it holds of the input.
func (c *cell) escape() {
	if c.escaped {
		return
	}
	c.escaped = true
	c.watch(func(o *origin) {
		if o.input != nil {
			o.input.Whole = true
		}
		o.all.escape()
	})
}

func newCollection(isArray bool) *origin {
	return &origin{built: true, isArray: isArray, members: map[key]*cell{}, stored: map[key]bool{}}
}

func (o *origin) member(k key) *cell {
	if o.members[k] == nil {
		o.members[k] = &cell{}
	}
	return o.members[k]
}

func (o *origin) store(k key, value *cell) {
	if o.built {
		o.stored[k] = true
		value.flowTo(o.member(k))
		value.flowTo(&o.all)
	}
}

// A flow holds the origins that are not tied to a statement.
type flow struct {
	inputs map[*Paths]*origin
	other  *origin
}

// A function that is fed its own result would make paths without end.
const (
	maxPathDepth = 24
	maxPaths     = 5000
)

// load lets the members of source under a key flow to target.
func (fl *flow) load(source *cell, k key, target *cell) {
	source.watch(func(o *origin) {
		switch {
		case o.input != nil:
			target.add(fl.child(o, k))
		case !o.built:
			target.add(o)
		case k.known():
			o.member(k).flowTo(target)
			o.member(key{}).flowTo(target)
		default:
			o.all.flowTo(target)
		}
	})
}

func (fl *flow) child(o *origin, k key) *origin {
	parent := o.input
	child, name := parent.Each, AnyKey
	if k.named {
		child, name = parent.Keys[k.name], k.name
	}
	if child != nil {
		return fl.inputs[child]
	}
	if len(o.path) >= maxPathDepth || len(fl.inputs) >= maxPaths {
		parent.Whole = true
		return fl.other
	}
	child = &Paths{Keys: map[string]*Paths{}}
	if k.named {
		parent.Keys[name] = child
	} else {
		parent.Each = child
	}
	fl.inputs[child] = &origin{input: child, path: slices.Concat(o.path, []string{name})}
	return fl.inputs[child]
}

// Paths is a tree of the parts of a document that a plan can look at.
type Paths struct {
	// Whole says that everything from here down is needed.
	Whole bool `json:"whole,omitempty"`
	// Keys holds what is needed of the members that are looked up by name.
	Keys map[string]*Paths `json:"keys,omitempty"`
	// Each, unless nil, holds what is needed of every member or item.
	Each *Paths `json:"each,omitempty"`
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
