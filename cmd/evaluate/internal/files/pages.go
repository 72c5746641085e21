package files

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/podfate/podfate/cmd/evaluate/internal/files/scan"
)

// A listing is the pages of one answer of the API server, which share a resource version.
type listing struct {
	at          position
	first       *scan.List
	seen, total int
	ended       bool
}

type listings map[string]*listing

func (all listings) add(at position, page *scan.List) {
	key := page.Kind + " " + page.Metadata.ResourceVersion
	if page.Metadata.ResourceVersion == "" && page.Metadata.Continue == "" && all[key] == nil {
		return // kubectl's own List, which is never a page
	}
	l := cmp.Or(all[key], &listing{at: at, first: page})
	all[key] = l
	l.seen += int(page.Items)
	l.total = max(l.total, int(page.Items)+page.Metadata.RemainingItemCount)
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
		l.at, cmp.Or(l.first.Kind, "List"), missing)
}
