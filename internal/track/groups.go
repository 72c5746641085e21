package track

import (
	"bytes"
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/internal/spool"
)

// A Member is the last state of a pod in a group, with a note of its user's.
type Member[Note any] struct {
	// Judged is nil for a pod that has no verdict at hand.
	Judged *engine.Member
	Note   Note
}

// Groups keeps the members of each group, and those that have gone too, since most operators delete the culprit.
type Groups[Note any] struct {
	mu    sync.Mutex
	spool spool.Spool
	all   map[Key]*group
	// Most groups have one pod that never comes again. Those wait here, so that a million fit in memory.
	single map[Key]spool.Span
	// groupOf is for the pods that may come again, and emptied for the groups whose pods have all gone.
	groupOf map[Key]Key
	emptied map[Key]time.Time
}

type group struct {
	fixed []spool.Span // of pods without a key
	pods  map[Key]spool.Span
	gone  []Key // oldest first
}

// maxGone bounds what a group that lives for ever remembers.
const maxGone = 4096

// NewGroups returns none. Unless they are to stay in memory, many go to a temporary file.
func NewGroups[Note any](inMemory bool) *Groups[Note] {
	return &Groups[Note]{
		spool: spool.Spool{InMemory: inMemory},
		all:   map[Key]*group{}, single: map[Key]spool.Span{}, groupOf: map[Key]Key{}, emptied: map[Key]time.Time{},
	}
}

// Put places a pod in a group, in the place of its last version unless its key is zero. One that is gone takes no later one.
func (gs *Groups[Note]) Put(in, pod Key, m Member[Note], gone bool) error {
	text, err := json.Marshal(m.Note)
	if m.Judged != nil {
		judged, _ := m.Judged.MarshalBinary() // it only copies
		text = slices.Concat(text, []byte("\n"), judged)
	}
	gs.mu.Lock()
	defer gs.mu.Unlock()
	if g := gs.all[in]; err != nil || g != nil && !gone && slices.Contains(g.gone, pod) {
		return err
	}
	at, err := gs.spool.Put(text)
	if err != nil {
		return err
	}
	if _, begun := gs.single[in]; pod == 0 && !begun && gs.all[in] == nil {
		gs.single[in] = at
	} else if g := gs.group(in); pod == 0 {
		g.fixed = append(g.fixed, at)
	} else {
		gs.replace(in, pod, at, gone)
	}
	return nil
}

func (gs *Groups[Note]) group(key Key) *group {
	if gs.all[key] == nil {
		gs.all[key] = &group{pods: map[Key]spool.Span{}}
	}
	g := gs.all[key]
	if at, begun := gs.single[key]; begun {
		g.fixed = append(g.fixed, at)
		delete(gs.single, key)
	}
	return g
}

func (gs *Groups[Note]) replace(in, pod Key, at spool.Span, gone bool) {
	if earlier, placed := gs.groupOf[pod]; placed && earlier != in { // its owners, or a new policy, have moved it
		gs.drop(earlier, pod)
	}
	g := gs.all[in]
	gs.spool.Free(g.pods[pod])
	g.pods[pod], gs.groupOf[pod] = at, in
	if delete(gs.emptied, in); gone {
		gs.leave(pod)
	}
}

// Holds reports whether a pod that exists is in any group.
func (gs *Groups[Note]) Holds(pod Key) bool {
	gs.mu.Lock()
	defer gs.mu.Unlock()
	return gs.groupOf[pod] != 0
}

// Leave says that a pod no longer exists. Its group keeps its last state.
func (gs *Groups[Note]) Leave(pod Key) {
	gs.mu.Lock()
	defer gs.mu.Unlock()
	gs.leave(pod)
}

func (gs *Groups[Note]) leave(pod Key) {
	in, placed := gs.groupOf[pod]
	if delete(gs.groupOf, pod); !placed {
		return
	}
	g := gs.all[in]
	if !slices.Contains(g.gone, pod) {
		g.gone = append(g.gone, pod)
	}
	if len(g.gone) > maxGone {
		gs.drop(in, g.gone[0])
	}
	gs.noteIfEmpty(in)
}

func (gs *Groups[Note]) drop(from, pod Key) {
	g := gs.all[from]
	gs.spool.Free(g.pods[pod])
	delete(g.pods, pod)
	g.gone = slices.DeleteFunc(g.gone, func(other Key) bool { return other == pod })
	gs.noteIfEmpty(from)
}

func (gs *Groups[Note]) noteIfEmpty(key Key) {
	if g := gs.all[key]; len(g.fixed) == 0 && len(g.pods) == len(g.gone) {
		gs.emptied[key] = time.Now()
	}
}

// Keep has a group with no pod left wait anew before it is forgotten.
func (gs *Groups[Note]) Keep(key Key) {
	gs.mu.Lock()
	defer gs.mu.Unlock()
	if _, isEmpty := gs.emptied[key]; isEmpty {
		gs.emptied[key] = time.Now()
	}
}

// Sweep forgets the groups whose last pod went so long ago, and returns them.
func (gs *Groups[Note]) Sweep(after time.Duration) (forgotten []Key) {
	gs.mu.Lock()
	defer gs.mu.Unlock()
	for key, since := range gs.emptied {
		if time.Since(since) >= after {
			for _, at := range gs.all[key].pods {
				gs.spool.Free(at)
			}
			delete(gs.all, key)
			delete(gs.emptied, key)
			forgotten = append(forgotten, key)
		}
	}
	return forgotten
}

// Keys returns those of the groups that may have several members, and with single those of the rest too.
func (gs *Groups[Note]) Keys(single bool) []Key {
	gs.mu.Lock()
	defer gs.mu.Unlock()
	keys := slices.Collect(maps.Keys(gs.all))
	if single {
		keys = slices.AppendSeq(keys, maps.Keys(gs.single))
	}
	return keys
}

// Members returns those of a group, in no order.
func (gs *Groups[Note]) Members(key Key) ([]Member[Note], error) {
	texts, err := gs.texts(key)
	members := make([]Member[Note], len(texts))
	for i, text := range texts {
		note, judged, hasVerdict := bytes.Cut(text, []byte("\n"))
		if err = cmp.Or(err, json.Unmarshal(note, &members[i].Note)); hasVerdict {
			members[i].Judged = &engine.Member{}
			err = cmp.Or(err, members[i].Judged.UnmarshalBinary(judged))
		}
	}
	return members, err
}

func (gs *Groups[Note]) texts(key Key) (texts [][]byte, _ error) {
	gs.mu.Lock()
	defer gs.mu.Unlock()
	var spans []spool.Span
	if at, begun := gs.single[key]; begun {
		spans = append(spans, at)
	} else if g := gs.all[key]; g != nil {
		spans = slices.AppendSeq(slices.Clone(g.fixed), maps.Values(g.pods))
	}
	for _, at := range spans {
		text, err := gs.spool.Get(at)
		if err != nil {
			return nil, err
		}
		texts = append(texts, text)
	}
	return texts, nil
}

// Close removes the temporary file.
func (gs *Groups[Note]) Close() error {
	gs.mu.Lock()
	defer gs.mu.Unlock()
	gs.single = map[Key]spool.Span{} // what follows can use the room
	return gs.spool.Close()
}

// GroupOf returns what the engine takes for the verdict on some members.
func GroupOf[Note any](members []Member[Note]) (group engine.Group) {
	for _, m := range members {
		if m.Judged == nil {
			group.Unreadable++
		} else {
			group.Judged = append(group.Judged, *m.Judged)
		}
	}
	return group
}
