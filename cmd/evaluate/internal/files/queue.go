package files

import (
	"iter"
	"slices"

	"github.com/podfate/podfate/internal/spool"
)

// A queue holds the entries that wait for the end of the input, in 24 bytes each. Neighbours mostly
// differ only in where they stand, so they share the rest.
type queue struct {
	pages  [][]queued // which, unlike one slice, are never copied to grow
	shapes []entry
	length int
}

type queued struct {
	span       spool.Span
	line, item int32
	shape      int
}

const queuePage = 4096

func (q *queue) push(e entry) {
	next := queued{span: e.span, line: e.at.line, item: e.at.item}
	e.span, e.at.line, e.at.item = 0, 0, 0
	if last := len(q.shapes) - 1; last < 0 || e.err != nil || q.shapes[last].err != nil || q.shapes[last] != e {
		q.shapes = append(q.shapes, e)
	}
	if next.shape = len(q.shapes) - 1; q.length%queuePage == 0 {
		q.pages = append(q.pages, nil)
	}
	page := &q.pages[len(q.pages)-1]
	*page = append(*page, next)
	q.length++
}

// drain empties the queue.
func (q *queue) drain() iter.Seq[entry] {
	defer func() { *q = queue{} }()
	return q.all()
}

// all lets go of each page as it is passed, so that a drained queue shrinks.
func (q *queue) all() iter.Seq[entry] {
	taken := queue{pages: slices.Clone(q.pages), shapes: q.shapes}
	return func(yield func(entry) bool) {
		for i, page := range taken.pages {
			taken.pages[i] = nil
			for _, next := range page {
				e := taken.shapes[next.shape]
				if e.span, e.at.line, e.at.item = next.span, next.line, next.item; !yield(e) {
					return
				}
			}
		}
	}
}
