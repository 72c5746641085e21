package files

import (
	"github.com/podfate/podfate/internal/spool"
)

// A queue holds the entries that wait for the end of the input, in 24 bytes each. Neighbours mostly
// differ only in where they stand, so they share the rest.
type queue struct {
	entries []queued
	shapes  []entry
}

type queued struct {
	span       spool.Span
	line, item int32
	shape      int
}

func (q *queue) empty() bool { return len(q.entries) == 0 }

func (q *queue) push(e entry) {
	next := queued{span: e.span, line: e.at.line, item: e.at.item}
	e.span, e.at.line, e.at.item = 0, 0, 0
	if last := len(q.shapes) - 1; last < 0 || e.err != nil || q.shapes[last].err != nil || q.shapes[last] != e {
		q.shapes = append(q.shapes, e)
	}
	next.shape = len(q.shapes) - 1
	q.entries = append(q.entries, next)
}

func (q *queue) all(yield func(entry) bool) {
	for _, next := range q.entries {
		e := q.shapes[next.shape]
		if e.span, e.at.line, e.at.item = next.span, next.line, next.item; !yield(e) {
			return
		}
	}
}
