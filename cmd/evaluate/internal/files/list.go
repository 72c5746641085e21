package files

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
)

// A list is an array, or the items of an object. What the object says of them may be known only at their end.
type list struct {
	depth int
	items int32

	APIVersion string `json:"apiVersion"`
	Kind       string `json:"kind"`
	Metadata   struct {
		ResourceVersion    string `json:"resourceVersion"`
		Continue           string `json:"continue"`
		RemainingItemCount int    `json:"remainingItemCount"`
	} `json:"metadata"`
}

// inner returns a list within l, which is nil at the top.
func (l *list) inner() *list {
	if l == nil {
		return &list{}
	}
	return &list{depth: l.depth + 1}
}

// next numbers an item.
func (l *list) next(at place) place {
	l.items++
	at.item = l.items
	return at
}

func (l *list) describe(object []byte) {
	_ = json.Unmarshal(object, l, loosely) // without a kind, the items' own shapes decide
}

// itemKind returns the kind that a list's own kind implies for its items, if any.
func (l *list) itemKind() string {
	if l == nil {
		return ""
	}
	return strings.TrimSuffix(l.Kind, "List")
}

// mayHoldEvidence reports whether a pod's verdict could hang on one of the list's items.
func (l *list) mayHoldEvidence() bool {
	return slices.Contains([]string{"", kindEvent, kindJob, kindNode}, l.itemKind()) || isOwner(l.itemKind())
}

// A listing is the pages of one answer of the API server, which share a resource version.
type listing struct {
	at          place
	last        *list
	seen, total int
	ended       bool
}

type listings map[string]*listing

func (all listings) add(at place, page *list) {
	key := page.Kind + " " + page.Metadata.ResourceVersion
	if page.Metadata.ResourceVersion == "" && page.Metadata.Continue == "" && all[key] == nil {
		return // kubectl's own List, which is never a page
	}
	l := cmp.Or(all[key], &listing{at: at, last: page})
	all[key] = l
	l.seen += int(page.items)
	l.total = max(l.total, int(page.items)+page.Metadata.RemainingItemCount)
	l.ended = l.ended || page.Metadata.Continue == ""
}

// incomplete returns the listings that lack a page.
func (all listings) incomplete() (found []*listing) {
	for _, key := range slices.Sorted(maps.Keys(all)) {
		if l := all[key]; !l.ended || l.seen < l.total {
			found = append(found, l)
		}
	}
	return found
}

func (l *listing) String() string {
	missing := "more items are"
	if l.total > l.seen {
		missing = fmt.Sprintf("%d more items are", l.total-l.seen)
	}
	return fmt.Sprintf("%s: this is one page of a %s, and %s on other pages; kubectl get fetches them all",
		l.at, cmp.Or(l.last.Kind, "List"), missing)
}
