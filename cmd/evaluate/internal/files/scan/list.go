package scan

import (
	"strings"

	"github.com/go-json-experiment/json"

	"github.com/podfate/podfate/cmd/evaluate/internal/files/decode"
)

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
