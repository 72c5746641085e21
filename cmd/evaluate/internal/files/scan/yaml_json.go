package scan

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/go-json-experiment/json/jsontext"
	"go.yaml.in/yaml/v3"
)

// What aliases may stand for: in one object, and in a file besides ten times its own size.
const (
	maxAliasedInObject = 2 << 20
	maxAliasedInFile   = 32 << 20
	nodeCost           = 16 // even an empty node becomes a struct
)

var errAliases = fmt.Errorf("the YAML's aliases expand past the limit of %d MiB in an object or %d MiB in a file",
	maxAliasedInObject>>20, maxAliasedInFile>>20)

// A converter writes YAML as JSON. The parser's own conversion bounds aliases by their count and not their size, and
// compares each key with every other.
type converter struct {
	text             []byte
	inObject, inFile int
	err              error // the first, after which nothing is entered
}

// allow makes room for the aliases in that much more input.
func (c *converter) allow(size int) { c.inFile -= 10 * size }

// toJSON returns text that holds until its next call. With an error, that is the part before the fault.
func (c *converter) toJSON(n *yaml.Node) ([]byte, error) {
	c.text, c.inObject, c.err = c.text[:0], 0, nil
	c.write(c.enter(visit{}, n))
	return bytes.TrimSuffix(c.text, []byte(",")), c.err
}

// A visit is a node, and the way to it.
type visit struct {
	*yaml.Node
	depth   int // of its children
	aliased bool
}

// enter follows an alias, and holds the visit to the limits.
func (c *converter) enter(from visit, n *yaml.Node) visit {
	v := visit{cmp.Or(n.Alias, n), from.depth + 1, from.aliased || n.Alias != nil}
	if v.aliased && c.err == nil {
		c.inObject += nodeCost + len(v.Value)
		c.inFile += nodeCost + len(v.Value)
	}
	switch {
	case c.err != nil:
	case c.inObject > maxAliasedInObject || c.inFile > maxAliasedInFile:
		c.err = errAliases
	case from.depth > maxNesting:
		c.err = errTooDeep
	case len(c.text)+len(v.Value) > maxObject:
		c.err = errTooLarge
	}
	return v
}

// write puts a comma after each value, which a closing bracket takes back.
func (c *converter) write(v visit) {
	switch {
	case c.err != nil:
	case v.Kind == yaml.MappingNode:
		c.text = append(c.text, '{')
		c.writeMembers(v, map[string]bool{})
		c.text = append(bytes.TrimSuffix(c.text, []byte(",")), "},"...)
	case v.Kind == yaml.SequenceNode:
		c.text = append(c.text, '[')
		for _, item := range v.Content {
			c.write(c.enter(v, item))
		}
		c.text = append(bytes.TrimSuffix(c.text, []byte(",")), "],"...)
	default:
		c.err = c.writeScalar(v.Node)
		c.text = append(c.text, ',')
	}
}

// writeMembers writes a mapping's own members and then those that it merges, each unless it is written already.
func (c *converter) writeMembers(v visit, written map[string]bool) {
	var merged []*yaml.Node
	switch {
	case c.err != nil:
	case v.Kind == yaml.MappingNode:
		merged = c.writeOwnMembers(v, written)
	case v.Kind == yaml.SequenceNode:
		merged = v.Content
	default:
		c.err = fmt.Errorf("line %d: only a mapping can be merged", v.Line)
	}
	for _, source := range merged {
		c.writeMembers(c.enter(v, source), written)
	}
}

func (c *converter) writeOwnMembers(v visit, written map[string]bool) (merged []*yaml.Node) {
	own := make(map[string]bool, len(v.Content)/2)
	for member := range slices.Chunk(v.Content, 2) {
		key := c.enter(v, member[0])
		switch {
		case c.err != nil:
		case key.Kind != yaml.ScalarNode:
			c.err = fmt.Errorf("line %d: a key must be a string", key.Line)
		case key.Tag == "!!merge":
			merged = append(merged, member[1])
			continue
		case own[key.Value]:
			c.err = fmt.Errorf("line %d: the key %.40q is given twice", key.Line, key.Value)
		case !written[key.Value]:
			c.writeString(key.Value)
			c.text = append(c.text, ':')
			c.write(c.enter(v, member[1]))
		}
		own[key.Value], written[key.Value] = true, true
	}
	return merged
}

func (c *converter) writeScalar(n *yaml.Node) error {
	switch {
	// Kubernetes reads yes, no, on and off as YAML 1.1 does, and so does the parser if it is asked for a boolean.
	case n.Tag == "!!str" && n.Style == 0 && len(n.Value) <= len("yes") && writeDecoded[bool](c, n) == nil:
	case n.Tag == "!!null":
		c.text = append(c.text, "null"...)
	case n.Tag == "!!bool":
		return writeDecoded[bool](c, n)
	case n.Tag == "!!int" && writeDecoded[int64](c, n) == nil:
	case n.Tag == "!!int", n.Tag == "!!float":
		return writeDecoded[float64](c, n)
	case n.Tag == "!!binary":
		return writeDecoded[string](c, n)
	default:
		c.writeString(n.Value)
	}
	return nil
}

func (c *converter) writeString(text string) {
	c.text, _ = jsontext.AppendQuote(c.text, text) // it mends what is not UTF-8
}

func writeDecoded[T any](c *converter, n *yaml.Node) error {
	var value T
	if err := n.Decode(&value); err != nil {
		return err
	}
	text, err := json.Marshal(value)
	if c.text = append(c.text, text...); err != nil {
		return fmt.Errorf("line %d: JSON has no %.40s", n.Line, n.Value)
	}
	return nil
}
