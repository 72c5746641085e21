package pipeline

import (
	"cmp"
	"context"
	"iter"
	"maps"
	"slices"

	"github.com/podfate/podfate/cmd/evaluate/internal/ordered"
	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/engine/history"
	"github.com/podfate/podfate/internal/defaults"
	"github.com/podfate/podfate/internal/track"
)

// A pod in trouble is compared with all the others, in whatever order they come. So from the first such pod on, the
// results wait for the end of the input, or in a stream for a pause. One that has been told is corrected if need be.

// What a stream remembers: the attempts of so many pods, and the evidence of so many that may need a correction.
const (
	maxIndexed = 100_000
	maxOpen    = 1000
)

// A comparison is the stage between judging a pod alone and counting it.
type comparison struct {
	*Run
	index *history.Index
	held  *holding
	// open has the pods of a stream that have been told of, and stale those whose history may have changed since.
	open    *track.Recent[history.ID, *Result]
	stale   map[history.ID]bool
	streams bool
}

// A task makes one result. Those of a comparison run on all cores.
type task = func() *Result

func (run *Run) compared(ctx context.Context, results iter.Seq[*Result]) iter.Seq[*Result] {
	c := &comparison{Run: run, index: run.index, held: run.held, open: track.NewRecent[history.ID, *Result](maxOpen), stale: map[history.ID]bool{}}
	tasks := func(yield func(task) bool) {
		for r := range ordered.WithPauses(ctx, results, func(r *Result) bool { return r.Live }, defaults.PauseAfter, defaults.PauseEvery) {
			if r != nil && !c.take(r, yield) || (r == nil || r.item.EndsBurst) && !c.release(ctx, yield) {
				return
			}
		}
		c.release(ctx, yield)
	}
	return ordered.Map(ctx, tasks, func(t task) *Result { return run.prepared(t()) })
}

// take holds a result, unless neither it nor any before it has to wait.
func (c *comparison) take(r *Result, yield func(task) bool) bool {
	if c.note(r); c.held.empty() && r.compared == 0 && !r.item.EndsBurst {
		return yield(func() *Result { return r })
	}
	c.held.put(r)
	return true
}

// note puts a pod in the index.
func (c *comparison) note(r *Result) {
	if c.pods.Forget(r.item.Forgotten...); r.item.Judged != nil {
		r.item.Judged(r)
	}
	c.streams = c.streams || r.Live
	a := r.Attempt
	if a == nil {
		return
	}
	id := a.ID()
	news, err := c.index.Put(a)
	if r.Err = cmp.Or(r.Err, err); r.Err == nil && a.Cause != "" {
		r.compared = id
	}
	c.index.KnowNodes(r.Input.Nodes)
	if c.open.Remove(id); news && c.open.Len() > 0 {
		for _, other := range c.index.Affected(id) {
			c.stale[other] = true
		}
	}
}

// release yields the corrections that are due, and then what was held.
func (c *comparison) release(ctx context.Context, yield func(task) bool) bool {
	for _, id := range c.held.troubled() {
		if own, _ := c.index.Get(id); own != nil && c.Related != nil {
			c.Related(ctx, c.index, own)
		}
	}
	for _, id := range slices.Sorted(maps.Keys(c.stale)) {
		if told, open := c.open.Get(id); open && !yield(c.withHistory(ctx, id, func() *Result { return told.correction() })) {
			return false
		}
	}
	clear(c.stale)
	for h := range c.held.drain() {
		next := h.result
		if h.live && h.id != 0 {
			r := h.result()
			c.open.Add(h.id, r.correction())
			next = func() *Result { return r }
		}
		if h.id != 0 {
			next = c.withHistory(ctx, h.id, next)
		}
		if !yield(next) {
			return false
		}
	}
	if c.streams {
		c.index.Trim(maxIndexed)
	}
	return true
}

// withHistory asks the index now, since more pods may come before the task is run.
func (c *comparison) withHistory(ctx context.Context, id history.ID, alone task) task {
	h, err := c.index.Of(id)
	return func() *Result {
		r := alone()
		if r.Err = cmp.Or(r.Err, err); r.Err == nil && !h.IsEmpty() {
			r.Input.History, r.document = h, nil
			r.Judgement, r.Err = c.Engine.Judge(ctx, r.Input.Request, c.Extras)
		}
		return r
	}
}

// correction returns a copy that counts in the place of the result, and is told only if its headline is another.
func (r *Result) correction() *Result {
	again := *r
	again.Corrects, again.Input.Replaces, again.item = true, true, Item{Again: track.Headline}
	again.sure = cmp.Or(r.sure, r.Input.Key)
	return &again
}

// maxCompared bounds the histories of one group, which are all in memory at once.
const maxCompared = 1000

// CompareMembers gives the members of a group that came as objects their histories. Those have an empty one.
func CompareMembers(ctx context.Context, e *engine.Engine, group *engine.Group) {
	index, troubled := history.NewIndex(), map[int]history.ID{}
	for i, req := range group.Members {
		if req.History == nil || !req.History.IsEmpty() || len(group.Members) == 1 {
			continue
		}
		req.Now = cmp.Or(req.Now, group.Now)
		// An error will show when the group is judged.
		if j, err := e.Judge(ctx, req, engine.Extras{Attempt: true}); err == nil && j.Attempt != nil {
			if _, _ = index.Put(j.Attempt); j.Attempt.Cause != "" && len(troubled) < maxCompared {
				troubled[i] = j.Attempt.ID()
			} else if j.Attempt.Cause != "" {
				group.Members[i].History = nil
			}
		}
	}
	for i, id := range troubled {
		group.Members[i].History, _ = index.Of(id) // one in memory has no error
	}
}
