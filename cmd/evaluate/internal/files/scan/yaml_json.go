package scan

import (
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

// A converter writes YAML as JSON. The parser's own conversion would expand aliases with no bound on their size.
type converter struct {
	text             []byte
	inObject, inFile int
}

// allow makes room for the aliases in that much more input.
func (c *converter) allow(size int) { c.inFile -= 10 * size }

// toJSON returns text that holds until its next call. With an error, that is the part before the fault.
func (c *converter) toJSON(n *yaml.Node) ([]byte, error) {
	c.text, c.inObject = c.text[:0], 0
	err := c.write(visit{Node: n})
	return c.text, err
}

// A visit is a node, and the way to it.
type visit struct {
	*yaml.Node
	depth   int
	aliased bool
}

func (v visit) into(n *yaml.Node) visit { return visit{n, v.depth + 1, v.aliased} }

// enter follows an alias, and holds the visit to the limits.
func (c *converter) enter(v visit) (visit, error) {
	if v.Kind == yaml.AliasNode {
		v.Node, v.aliased = v.Alias, true
	}
	if v.aliased {
		c.inObject += nodeCost + len(v.Value)
		c.inFile += nodeCost + len(v.Value)
	}
	switch {
	case c.inObject > maxAliasedInObject || c.inFile > maxAliasedInFile:
		return v, errAliases
	case v.depth > maxNesting:
		return v, errTooDeep
	case len(c.text)+len(v.Value) > maxObject:
		return v, errTooLarge
	}
	return v, nil
}

func (c *converter) write(v visit) error {
	v, err := c.enter(v)
	switch {
	case err != nil:
	case v.Kind == yaml.ScalarNode:
		err = c.writeScalar(v.Node)
	case v.Kind == yaml.MappingNode:
		c.text = append(c.text, '{')
		err = c.writeMembers(v, map[string]bool{})
		c.text = append(c.text, '}')
	default:
		c.text = append(c.text, '[')
		for i := 0; i < len(v.Content) && err == nil; i++ {
			if i > 0 {
				c.text = append(c.text, ',')
			}
			err = c.write(v.into(v.Content[i]))
		}
		c.text = append(c.text, ']')
	}
	return err
}

// writeMembers writes a mapping's own members and then those that it merges, each unless it is written already.
func (c *converter) writeMembers(v visit, written map[string]bool) error {
	var merged []visit
	own := make(map[string]bool, len(v.Content)/2)
	for member := range slices.Chunk(v.Content, 2) {
		key, err := c.enter(v.into(member[0]))
		switch {
		case err != nil:
			return err
		case key.Kind != yaml.ScalarNode:
			return fmt.Errorf("line %d: a key must be a string", key.Line)
		case key.Tag == "!!merge":
			merged = append(merged, v.into(member[1]))
			continue
		case own[key.Value]:
			return fmt.Errorf("line %d: the key %.40q is given twice", key.Line, key.Value)
		}
		if own[key.Value] = true; written[key.Value] {
			continue
		}
		if len(written) > 0 {
			c.text = append(c.text, ',')
		}
		written[key.Value] = true
		c.writeString(key.Value)
		c.text = append(c.text, ':')
		if err := c.write(v.into(member[1])); err != nil {
			return err
		}
	}
	return c.merge(merged, written)
}

func (c *converter) merge(sources []visit, written map[string]bool) error {
	for _, source := range sources {
		source, err := c.enter(source)
		switch {
		case err != nil:
		case source.Kind == yaml.MappingNode:
			err = c.writeMembers(source, written)
		case source.Kind == yaml.SequenceNode:
			for i := 0; i < len(source.Content) && err == nil; i++ {
				err = c.merge([]visit{source.into(source.Content[i])}, written)
			}
		default:
			err = fmt.Errorf("line %d: only a mapping can be merged", source.Line)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// booleans holds the words that Kubernetes reads as YAML 1.1 does.
var booleans = map[string]string{
	"y": "true", "Y": "true", "yes": "true", "Yes": "true", "YES": "true", "on": "true", "On": "true", "ON": "true",
	"n": "false", "N": "false", "no": "false", "No": "false", "NO": "false", "off": "false", "Off": "false", "OFF": "false",
}

func (c *converter) writeScalar(n *yaml.Node) error {
	switch word, isBoolean := booleans[n.Value]; {
	case isBoolean && n.Style == 0:
		c.text = append(c.text, word...)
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
