package decode

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"fmt"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/podfate/podfate/internal/defaults"
)

// The limits on what one request holds. Its size says too little: two bytes can decode to a kilobyte.
const (
	maxValues = 1_000_000
	// maxStructures counts objects, lists and their items, which cost far more than other values.
	maxStructures = 300_000
	maxEntries    = 20_000
	// maxString is more than etcd stores of a whole object. The policy splits and parses some strings.
	maxString = 2 << 20

	maxEvents = 50_000
	// MaxMembers is that of a group.
	MaxMembers = 10_000
	// maxCostlyItems is for lists whose every item the policy examines at length. It is the lowest limit.
	maxCostlyItems = 1_000
)

func maxItems(list string) int {
	switch list {
	case "events", "items":
		return maxEvents
	case "members":
		return MaxMembers
	case "containers", "initContainers", "ephemeralContainers",
		"containerStatuses", "initContainerStatuses", "ephemeralContainerStatuses", "conditions", "logs", "owners":
		return maxCostlyItems
	}
	return maxEntries
}

// A LimitError says that a part of a request holds too much.
type LimitError struct {
	Where, Unit string
	Limit       int
}

func (e *LimitError) Error() string {
	return fmt.Sprintf("%.200s has more than the limit of %s %s", cmp.Or(e.Where, "the request"), humanize.Comma(int64(e.Limit)), e.Unit)
}

// MostValues returns a number that the values in some JSON cannot exceed, at almost no cost.
func MostValues(raw []byte) int {
	return 1 + bytes.Count(raw, []byte(",")) + brackets(raw)
}

func brackets(raw []byte) int {
	return bytes.Count(raw, []byte("{")) + bytes.Count(raw, []byte("["))
}

// CheckLimits returns a *LimitError for a request or a group that is too costly to decode. Bad syntax
// is left for the decoder to report.
func CheckLimits(raw []byte) error {
	return checkLimits(raw, false)
}

// checkLimits can pass over the items of a group's case, which are a List like any other in a file.
func checkLimits(raw []byte, skipItems bool) error {
	if len(raw) < maxStructures && bytes.Count(raw, []byte(",")) < maxCostlyItems {
		return nil
	}
	c := counter{decoder: jsontext.NewDecoder(bytes.NewBuffer(Trimmed(raw)), Loosely), skipItems: skipItems}
	c.value("")
	return c.exceeded
}

// A counter's methods report whether to go on.
type counter struct {
	decoder            *jsontext.Decoder
	skipItems          bool
	values, structures int
	unquoted           []byte
	exceeded           error
}

// value reads a member of an object, or with no name an item of a list.
func (c *counter) value(name string) bool {
	kind, structures := c.decoder.PeekKind(), 0
	if kind == '{' || kind == '[' || name == "" {
		structures = 1
	}
	switch {
	case !c.add(1, structures):
		return false
	case c.skipItems && name == "items" && c.decoder.StackDepth() == 1:
		return c.decoder.SkipValue() == nil
	case kind == '{':
		return c.object()
	case kind == '[':
		return c.list(maxItems(name))
	case kind == '"' && name != "text": // of a log, only the end is read
		return c.text(name)
	}
	return c.decoder.SkipValue() == nil
}

func (c *counter) add(values, structures int) bool {
	if c.values += values; c.values > maxValues {
		c.exceeded = &LimitError{Limit: maxValues, Unit: "values"}
	}
	if c.structures += structures; c.structures > maxStructures {
		c.exceeded = &LimitError{Limit: maxStructures, Unit: "objects, lists and list items"}
	}
	return c.exceeded == nil
}

// text counts the JSON within a string too, since the policy parses messages and error files.
func (c *counter) text(name string) bool {
	quoted, err := c.decoder.ReadValue()
	if err != nil {
		return false
	}
	c.unquoted, _ = jsontext.AppendUnquote(c.unquoted[:0], quoted) // it mends bad UTF-8, as the decoder will
	text := c.unquoted
	if name == "content" {
		if text, _ = base64.StdEncoding.AppendDecode(nil, text); len(text) > defaults.ErrorFileBytes {
			return true // only its size is read
		}
	}
	if len(text) > maxString {
		return c.refuse(c.decoder.StackPointer(), maxString, "bytes")
	}
	if text = bytes.TrimSpace(text); len(text) == 0 || text[0] != '{' && text[0] != '[' {
		return true
	}
	return c.add(MostValues(text), brackets(text))
}

func (c *counter) object() bool {
	_, err := c.decoder.ReadToken()
	for n := 1; err == nil; n++ {
		var name jsontext.Token
		if name, err = c.decoder.ReadToken(); err != nil || name.Kind() == '}' {
			break
		}
		if n > maxEntries {
			return c.refuse(c.decoder.StackPointer().Parent(), maxEntries, "keys")
		}
		if !c.value(name.String()) {
			return false
		}
	}
	return err == nil
}

func (c *counter) list(limit int) bool {
	_, err := c.decoder.ReadToken()
	for n := 1; err == nil && c.decoder.PeekKind() != ']'; n++ {
		if n > limit {
			return c.refuse(c.decoder.StackPointer().Parent(), limit, "items")
		}
		if !c.value("") {
			return false
		}
	}
	_, err = c.decoder.ReadToken()
	return err == nil
}

func (c *counter) refuse(at jsontext.Pointer, limit int, unit string) bool {
	c.exceeded = &LimitError{Where: dotted(at), Limit: limit, Unit: unit}
	return false
}

func dotted(pointer jsontext.Pointer) string {
	return strings.ReplaceAll(strings.TrimPrefix(string(pointer), "/"), "/", ".")
}
