// Package scan cuts text into objects: JSON, YAML and `kubectl describe`, amid whatever was pasted around them.
// It goes on past damage, and holds no List whole.
package scan

import (
	"io"
	"regexp"
	"strings"

	"github.com/go-json-experiment/json"

	"github.com/podfate/podfate/cmd/evaluate/internal/files/decode"
	"github.com/podfate/podfate/internal/defaults"
)

// The limits on input.
const (
	maxObject   = defaults.ObjectBytes
	maxYAML     = 256 << 20
	maxUnzipped = 4 << 30
	maxNesting  = 200
)

// A Sink takes what is found. It keeps none of the bytes that it is shown.
type Sink interface {
	// Object takes JSON, which is an item of a list unless that is nil.
	Object(at Position, raw []byte, within *List)
	// Recognise says that a list or a log has begun, and EndList that an object with items has ended.
	Recognise()
	EndList(at Position, l *List)
	Description(at Position, lines []string)
	Log(at Position, log Log)
	// Archive takes the whole file, which is a tar.
	Archive(io.Reader)

	// Fail reports what held no evidence.
	Fail(at Position, err error)
	// FailObject reports an unreadable object, of which text is a part.
	FailObject(at Position, text []byte, cutShort bool, err error)
	// FailList reports that the rest of a list, or with nil the rest of the file, cannot be read.
	FailList(at Position, l *List, err error)

	// Stopped reports whether nothing more is wanted.
	Stopped() bool
}

// Options say what a file may hold.
type Options struct {
	// GroupCases makes a case with items one object, and no list.
	GroupCases bool
	// InBundle is for a file of a support bundle, which is no archive and no description.
	InBundle bool
	// NamedAsLog earns an error a hint.
	NamedAsLog bool
}

// A Position is where something begins.
type Position struct {
	Line int32
	Item int32 // from 1 within a list
	// YAML says that its JSON was converted, so that its lines are lost.
	YAML bool
}

func (p Position) below(lines int) Position {
	p.Line += int32(lines) //nolint:gosec // they are in memory
	return p
}

// MayBeEvidence matches a part of a Job or an Event.
var MayBeEvidence = regexp.MustCompile(`involvedObject|regarding"?:|firstTimestamp|eventTime|backoffLimit|kind"?:\s*"?Event`)

// Start returns the line for a decoder's errors.
func (p Position) Start() decode.Line {
	if p.YAML {
		return 0
	}
	return decode.Line(p.Line)
}

// A List is an array, or the items of an object. What the object says of them may be known only at their end.
type List struct {
	depth int
	Items int32 `json:"-"`

	APIVersion string `json:"apiVersion"`
	Kind       string `json:"kind"`
	Metadata   struct {
		ResourceVersion    string `json:"resourceVersion"`
		Continue           string `json:"continue"`
		RemainingItemCount int    `json:"remainingItemCount"`
	} `json:"metadata"`
}

// inner returns a list within l, which is nil at the top.
func (l *List) inner() *List {
	if l == nil {
		return &List{}
	}
	return &List{depth: l.depth + 1}
}

// next numbers an item.
func (l *List) next(at Position) Position {
	l.Items++
	at.Item = l.Items
	return at
}

func (l *List) describe(object []byte) {
	_ = json.Unmarshal(object, l, decode.Loosely) // without a kind, the items' own shapes decide
}

// ItemKind returns the kind that a list's own kind implies for its items, if any.
func (l *List) ItemKind() string {
	if l == nil {
		return ""
	}
	return strings.TrimSuffix(l.Kind, "List")
}
