package decode

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"errors"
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
	if exceeded, ok := errors.AsType[*LimitError](c.value("")); ok {
		return exceeded
	}
	return nil
}

// A counter reads until a limit is passed.
type counter struct {
	decoder            *jsontext.Decoder
	skipItems          bool
	values, structures int
	unquoted           []byte
}

// value reads a member of an object, or with no name an item of a list.
func (c *counter) value(name string) error {
	kind, structures := c.decoder.PeekKind(), 0
	if kind == '{' || kind == '[' || name == "" {
		structures = 1
	}
	switch err := c.add(1, structures); {
	case err != nil:
		return err
	case c.skipItems && name == "items" && c.decoder.StackDepth() == 1:
	case kind == '{':
		return c.entries(maxEntries, "keys")
	case kind == '[':
		return c.entries(maxItems(name), "items")
	case kind == '"' && name != "text": // of a log, only the end is read
		return c.text(name)
	}
	return c.decoder.SkipValue()
}

func (c *counter) add(values, structures int) error {
	if c.structures += structures; c.structures > maxStructures {
		return &LimitError{Limit: maxStructures, Unit: "objects, lists and list items"}
	}
	if c.values += values; c.values > maxValues {
		return &LimitError{Limit: maxValues, Unit: "values"}
	}
	return nil
}

// text counts the JSON within a string too, since the policy parses messages and error files.
func (c *counter) text(name string) error {
	quoted, err := c.decoder.ReadValue()
	if err != nil {
		return err
	}
	c.unquoted, _ = jsontext.AppendUnquote(c.unquoted[:0], quoted) // it mends bad UTF-8, as the decoder will
	text := c.unquoted
	if name == "content" {
		if text, _ = base64.StdEncoding.AppendDecode(nil, text); len(text) > defaults.ErrorFileBytes {
			return nil // only its size is read
		}
	}
	if len(text) > maxString {
		return &LimitError{Where: dotted(c.decoder.StackPointer()), Limit: maxString, Unit: "bytes"}
	}
	if text = bytes.TrimSpace(text); len(text) == 0 || text[0] != '{' && text[0] != '[' {
		return nil
	}
	return c.add(MostValues(text), brackets(text))
}

func (c *counter) entries(limit int, unit string) error {
	n := 0
	return eachEntry(c.decoder, func(name string) error {
		if n++; n > limit {
			return &LimitError{Where: dotted(c.decoder.StackPointer().Parent()), Limit: limit, Unit: unit}
		}
		return c.value(name)
	})
}

// eachEntry reads an object or a list, and leaves each value to read. An item of a list has no name.
func eachEntry(decoder *jsontext.Decoder, read func(name string) error) error {
	token, err := decoder.ReadToken()
	for isObject := token.Kind() == '{'; err == nil; {
		if next := decoder.PeekKind(); next == '}' || next == ']' {
			_, err = decoder.ReadToken()
			break
		}
		if !isObject {
			err = read("")
		} else if token, err = decoder.ReadToken(); err == nil {
			err = read(token.String())
		}
	}
	return err
}

func dotted(pointer jsontext.Pointer) string {
	return strings.ReplaceAll(strings.TrimPrefix(string(pointer), "/"), "/", ".")
}
