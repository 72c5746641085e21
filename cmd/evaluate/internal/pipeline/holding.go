package pipeline

import (
	"cmp"
	"encoding/json"
	"iter"
	"sync"
	"time"

	jsonv2 "github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/engine/history"
	"github.com/podfate/podfate/internal/spool"
	"github.com/podfate/podfate/internal/track"
)

// A holding keeps results in their order. Past the first few it keeps them on disk, so that memory stays flat.
type holding struct {
	// inputs says that every result is wanted with its input, and not only those that are judged again.
	inputs bool
	amend  func(*engine.Request)

	mu    sync.Mutex // for the spool, from which results are taken on all cores
	spool spool.Spool
	spans []spool.Span
	kept  map[int]kept
}

// kept is what stays in memory of a few.
type kept struct {
	id     history.ID
	live   bool
	result *Result
	reload func() (Input, error)
}

const keptWhole = 256

// saved is a result on disk. Its input is only the part that the pipeline itself has made.
type saved struct {
	Source, ID               string
	Live, EndsBurst          bool `json:",omitzero"`
	Again                    track.Change
	Forgotten                []track.Key `json:",omitzero"`
	Key, Sure                track.Key
	Replaces, Alone          bool `json:",omitzero"`
	Deleted, Compared, Saved bool `json:",omitzero"`
	Now                      time.Time
	Budget                   engine.Budget   `json:",omitzero"`
	Record                   *engine.Verdict `json:",omitzero"`
	Came, Recalled           recalled        `json:",omitzero"`
	Info, AsMember           PodInfo         `json:",omitzero"`
	Verdict                  jsontext.Value
	Member                   []byte              `json:",omitzero"`
	Explanation              *engine.Explanation `json:",omitzero"`
	Request, Logged          jsontext.Value      `json:",omitzero"`
}

func (h *holding) empty() bool { return len(h.spans) == 0 }

func (h *holding) put(r *Result) {
	k, at := kept{id: r.compared, live: r.Live}, spool.Span(0)
	if len(h.spans) >= keptWhole && r.Err == nil && r.Group == nil {
		withInput := h.inputs || r.compared != 0
		if withInput && r.item.Reloads {
			k.reload, withInput = r.item.Load, false
		}
		at, r.Err = h.save(r, withInput)
	}
	if at == 0 {
		k.result = r
	}
	if k.id != 0 || k.result != nil || k.reload != nil {
		h.kept[len(h.spans)] = k
	}
	h.spans = append(h.spans, at)
}

func (h *holding) save(r *Result, withInput bool) (_ spool.Span, err error) {
	in := &r.Input
	s := saved{
		Source: r.Source, ID: in.ID, Live: r.Live, EndsBurst: r.item.EndsBurst, Again: r.item.Again, Forgotten: r.item.Forgotten,
		Key: in.Key, Sure: r.sure, Replaces: in.Replaces, Alone: in.Alone, Deleted: in.Deleted, Compared: in.Compared, Saved: in.Saved,
		Now: in.Now, Budget: in.Budget, Record: in.Record, Came: r.came, Recalled: recalled{in.Previous, in.EndedFirst}, Logged: in.Logged,
		Info: r.PodInfo, AsMember: r.asMember, Verdict: r.Document(), Explanation: r.Explanation,
	}
	if r.Member != nil {
		s.Member, _ = r.Member.MarshalBinary() // it only copies
	}
	if withInput {
		s.Request, err = json.Marshal(in.Request)
	}
	text, failed := jsonv2.Marshal(s, jsontext.AllowInvalidUTF8(true))
	if err = cmp.Or(err, failed); err != nil {
		return 0, err
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.spool.Put(text)
}

func (h *holding) restore(at spool.Span, reload func() (Input, error)) *Result {
	h.mu.Lock()
	text, err := h.spool.Get(at)
	h.spool.Free(at)
	h.mu.Unlock()
	var s saved
	err = cmp.Or(err, jsonv2.Unmarshal(text, &s))
	r := &Result{
		Source: s.Source, Live: s.Live, Corrects: s.Again == track.Detail, PodInfo: s.Info, asMember: s.AsMember, sure: s.Sure, document: s.Verdict,
		item: Item{Source: s.Source, EndsBurst: s.EndsBurst, Again: s.Again, Forgotten: s.Forgotten},
	}
	in := &r.Input
	if r.Explanation = s.Explanation; s.Member != nil {
		r.Member = &engine.Member{}
		err = cmp.Or(err, r.Member.UnmarshalBinary(s.Member))
	}
	if reload != nil {
		*in, r.Err = reload()
		h.amend(&in.Request)
	} else if s.Request != nil {
		r.Err = json.Unmarshal(s.Request, &in.Request)
	}
	in.ID, in.Key, in.Replaces, in.Alone, in.Logged = s.ID, s.Key, s.Replaces, s.Alone, s.Logged
	in.Deleted, in.EndedFirst, in.Now, in.Budget, in.Previous = s.Deleted, s.Recalled.EndedFirst, s.Now, s.Budget, s.Recalled.Previous
	in.Compared, in.Saved, in.Record, r.came = s.Compared, s.Saved, s.Record, s.Came
	r.Err = cmp.Or(err, r.Err, r.Verdict.UnmarshalJSON(s.Verdict))
	return r
}

// troubled returns the pods that wait for their history, in order.
func (h *holding) troubled() (ids []history.ID) {
	for i := range h.spans {
		if id := h.kept[i].id; id != 0 {
			ids = append(ids, id)
		}
	}
	return ids
}

// A held is a result on its way out.
type held struct {
	id     history.ID // zero unless it waits for its history
	live   bool
	result task
}

// drain empties the holding.
func (h *holding) drain() iter.Seq[held] {
	return func(yield func(held) bool) {
		for i := range h.spans {
			if k := h.kept[i]; !yield(held{k.id, k.live, h.take(i)}) {
				return
			}
		}
		h.spans = nil
	}
}

func (h *holding) take(i int) task {
	k, at := h.kept[i], h.spans[i]
	if delete(h.kept, i); k.result != nil {
		return func() *Result { return k.result }
	}
	return func() *Result { return h.restore(at, k.reload) }
}

func (h *holding) close() error {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.spool.Close()
}

// A Queue keeps results in order, and most of them on disk. One goroutine may put while another takes.
type Queue struct {
	mu      sync.Mutex
	holding holding
	taken   int
}

// NewQueue returns one that must be closed.
func NewQueue() *Queue { return &Queue{holding: holding{kept: map[int]kept{}}} }

// Put keeps a result, but perhaps not its input.
func (q *Queue) Put(r *Result) {
	q.mu.Lock()
	defer q.mu.Unlock()
	r.compared = 0
	q.holding.put(r)
}

// Take returns the oldest. There must be one.
func (q *Queue) Take() *Result {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.taken++
	return q.holding.take(q.taken - 1)()
}

// Close removes the temporary file.
func (q *Queue) Close() error { return q.holding.close() }
