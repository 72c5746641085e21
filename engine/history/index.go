package history

import (
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"hash/maphash"
	"maps"
	"slices"
	"sync"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/podfate/podfate/internal/spool"
)

// An ID stands for a pod. It is the same in every process, so that ties are always broken alike.
type ID uint64

// IDOf returns that of a pod.
func IDOf(namespace, name, uid string) ID {
	sum := sha256.Sum256([]byte(namespace + "/" + name + "/" + uid))
	return ID(binary.BigEndian.Uint64(sum[:]))
}

// ID returns that of the attempt's pod.
func (a *Attempt) ID() ID { return IDOf(a.Namespace, a.Pod, a.UID) }

// An Index holds the last attempt that it was given of each pod. What it answers does not depend on the order in which
// they came. It is safe for concurrent use.
type Index struct {
	mu      sync.Mutex
	seed    maphash.Seed
	spool   spool.Spool
	entries []entry
	vacant  []int32
	places  map[ID]int32
	orders  [ways]order
	// onNodes counts the entries on each node, and nodes is how many somebody said that there are.
	onNodes  map[uint64]int
	nodes    int
	censuses map[span]map[uint64]Count
	// listed has some attempts as a History lists them, since siblings are asked about in a row.
	listed map[int32]Attempt
}

// An entry is as much of an attempt as is needed to find it and count it. The rest is in the spool.
type entry struct {
	id                 ID
	at                 int64
	keys               [ways]uint64 // zero for a way by which it is not found
	series, gang, node uint64
	text               spool.Span
	state              state
	plain              bool
}

// A state is a part of most keys, so that the successes of a series are found without passing its failures.
type state uint8

const (
	idle state = iota
	working
	done
	troubled
	troubledAtWork
	states
)

func stateOf(a *Attempt) state {
	switch {
	case a.Cause != "" && a.Working:
		return troubledAtWork
	case a.Cause != "":
		return troubled
	case a.Outcome == succeeded:
		return done
	case a.Working:
		return working
	}
	return idle
}

// NewIndex returns an empty one that is all in memory.
func NewIndex() *Index {
	x := NewIndexOnDisk()
	x.spool.InMemory = true
	return x
}

// NewIndexOnDisk returns one that keeps most of each attempt in a temporary file, if there are many. It must be closed.
func NewIndexOnDisk() *Index {
	x := &Index{seed: maphash.MakeSeed(), places: map[ID]int32{}, listed: map[int32]Attempt{}, onNodes: map[uint64]int{}}
	for w := range ways {
		x.orders[w] = order{way: w, entries: &x.entries}
	}
	return x
}

// Close removes the temporary file, and frees the memory. The index is then of no more use.
func (x *Index) Close() error {
	x.mu.Lock()
	defer x.mu.Unlock()
	x.entries, x.vacant, x.places = nil, nil, map[ID]int32{}
	for w := range ways {
		x.orders[w].sorted, x.orders[w].added = nil, nil
	}
	return x.spool.Close()
}

// key is zero for no name. Its seed is random, so that no tenant can make a name that collides with another's.
func (x *Index) key(namespace, name string) uint64 {
	if name == "" {
		return 0
	}
	return maphash.Comparable(x.seed, [...]string{namespace, name})<<3 | 1<<63
}

// stateBits are those of a key that hold its state.
const stateBits = 7

func inState(key uint64, s state) uint64 {
	if key == 0 {
		return 0
	}
	return key | uint64(s)
}

func (x *Index) entryOf(a *Attempt) entry {
	e := entry{
		id: a.ID(), at: max(0, a.At.Unix()), state: stateOf(a), plain: a.Plain,
		series: x.key(a.Namespace, a.Series), node: x.key("", a.Node),
	}
	e.gang, e.keys[byTask] = cmp.Or(x.key(a.Namespace, a.Gang), uint64(e.id)), x.key(a.Namespace, a.Task)
	e.keys[byRun] = inState(x.key(a.Namespace, a.Run), e.state)
	coarse := min(e.state, troubled)
	if e.state != idle {
		e.keys[byImages] = inState(x.key(a.Namespace, a.Spec.Images), coarse)
	}
	if e.state >= done {
		e.keys[bySeries], e.keys[bySpec] = inState(e.series, coarse), inState(x.key(a.Namespace, a.Series+a.Spec.Exact), coarse)
		e.keys[byNode], e.keys[bySignature] = e.node, x.key("", a.Signature)
	}
	if a.Host != "" {
		e.keys[byAddress] = x.key("", a.Address)
	}
	return e
}

// Put takes an attempt in the place of its pod's last, and reports whether that says anything new. It must be from a
// verdict that had no history. One of a pod with no name is passed over.
func (x *Index) Put(a *Attempt) (news bool, _ error) {
	text, err := json.Marshal(a, jsontext.AllowInvalidUTF8(true))
	if err != nil || a.Pod == "" {
		return false, err
	}
	e := x.entryOf(a)
	x.mu.Lock()
	defer x.mu.Unlock()
	if place, known := x.places[e.id]; known {
		if old, err := x.spool.Get(x.entries[place].text); err != nil || slices.Equal(old, text) {
			return false, err
		}
		x.remove(place)
	}
	if e.text, err = x.spool.Put(text); err != nil {
		return false, err
	}
	if len(x.vacant) == 0 {
		x.vacant, x.entries = append(x.vacant, int32(len(x.entries))), append(x.entries, entry{}) //nolint:gosec // they are in memory
	}
	place := x.vacant[len(x.vacant)-1]
	x.vacant, x.entries[place], x.places[e.id], x.censuses = x.vacant[:len(x.vacant)-1], e, place, nil
	for w, key := range e.keys {
		if key != 0 {
			x.orders[w].added = append(x.orders[w].added, place)
		}
	}
	if e.node != 0 {
		x.onNodes[e.node]++
	}
	return true, nil
}

func (x *Index) remove(place int32) {
	for w, key := range x.entries[place].keys {
		if key != 0 {
			x.orders[w].remove(place)
		}
	}
	x.release(place)
}

func (x *Index) release(place int32) {
	e := &x.entries[place]
	if x.onNodes[e.node]--; x.onNodes[e.node] <= 0 {
		delete(x.onNodes, e.node)
	}
	x.spool.Free(e.text)
	delete(x.places, e.id)
	delete(x.listed, place)
	x.vacant, x.censuses, *e = append(x.vacant, place), nil, entry{}
}

// Trim forgets the oldest attempts once there are more than so many. Those at work go last.
func (x *Index) Trim(most int) {
	x.mu.Lock()
	defer x.mu.Unlock()
	if len(x.places) <= most {
		return
	}
	atWork := map[state]int{working: 1, troubledAtWork: 1}
	oldest := slices.SortedFunc(maps.Values(x.places), func(a, b int32) int {
		return cmp.Or(atWork[x.entries[a].state]-atWork[x.entries[b].state], cmp.Compare(x.entries[a].at, x.entries[b].at))
	})
	for w := range ways {
		x.orders[w].all()
	}
	for _, place := range oldest[:len(oldest)-most*9/10] { // a tenth more, so that this is seldom
		x.release(place)
	}
	for w := range ways {
		o := &x.orders[w]
		o.sorted = slices.DeleteFunc(o.sorted, func(place int32) bool { return x.entries[place].text == 0 })
	}
}

// KnowNodes says that the cluster has at least so many, whatever the attempts show.
func (x *Index) KnowNodes(n int) {
	x.mu.Lock()
	defer x.mu.Unlock()
	x.nodes = max(x.nodes, n)
}

// Get returns a pod's attempt, or nil.
func (x *Index) Get(id ID) (*Attempt, error) {
	x.mu.Lock()
	defer x.mu.Unlock()
	if place, known := x.places[id]; known {
		return x.attempt(place)
	}
	return nil, nil
}

func (x *Index) attempt(place int32) (*Attempt, error) {
	var a Attempt
	text, err := x.spool.Get(x.entries[place].text)
	if err == nil {
		err = json.Unmarshal(text, &a)
	}
	return &a, err
}
