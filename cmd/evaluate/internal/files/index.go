package files

import (
	"cmp"
	"hash/maphash"
	"iter"
	"slices"
	"time"
	"unique"

	"k8s.io/apimachinery/pkg/runtime"

	"github.com/podfate/podfate/cmd/evaluate/internal/files/decode"
	"github.com/podfate/podfate/internal/join"
	"github.com/podfate/podfate/internal/spool"
)

// An index is the join's source for the spooled Jobs, Nodes, owners and Events. A cluster has several Events a pod,
// so it keeps only a hash of each name, and the join checks what that turns up.
type index struct {
	spool       *spool.Spool
	seed        maphash.Seed
	records     map[subjectKey][]record // oldest first
	size, nodes int
	counts      map[string]int
	first       entry
	ownerKinds  []string
	shared      shared
	inventory   inventory
	// listsEvents says that somebody looked for all Events. Those of a description are only its own.
	listsEvents bool
	limit       *joinLimit // nil for none
}

// A subjectKey stands for the name of an object.
type subjectKey uint64

// A record is the subject itself, or an Event about it.
type record struct {
	at      position
	span    spool.Span
	id      uint64 // equal for the versions of one object, or 0 if nothing shows which those are
	expires int64  // in Unix seconds
	kind    unique.Handle[string]
}

// How long a watch keeps what no pod claims. Events last an hour, but a Job or a Node may wait long for its pods.
const (
	eventLife = time.Hour
	jobLife   = 7 * 24 * time.Hour
	// keptExpired is how many expired Events a pod keeps, since its verdict may rest on them.
	keptExpired = 100
)

func newIndex(s *spool.Spool) *index {
	return &index{
		spool: s, seed: maphash.MakeSeed(), counts: map[string]int{}, records: map[subjectKey][]record{},
		shared: shared{objects: map[spool.Span]runtime.Object{}, claimed: map[subjectKey]bool{}},
	}
}

// key names an object by namespace and name, or by its UID if it has no name.
func (x *index) key(r join.Ref) subjectKey {
	if r.APIVersion = ""; r.Name == "" {
		r.Namespace = ""
	} else {
		r.UID = ""
	}
	return subjectKey(maphash.Comparable(x.seed, r))
}

// keys returns those under which an object's evidence may be.
func (x *index) keys(r join.Ref) []subjectKey {
	return slices.Compact([]subjectKey{x.key(join.Ref{Kind: r.Kind, UID: r.UID}), x.key(r)})
}

func (x *index) add(e entry, o *decode.Outline, raw []byte) (_ subjectKey, err error) {
	if x.counts[e.kind]++; x.first.kind == "" {
		x.first = e
	}
	x.noteListed(e.kind)
	x.listsEvents = x.listsEvents || e.kind == decode.KindEvent && !e.described
	subject, life := o.Metadata, jobLife
	subject.Kind = cmp.Or(o.Kind, e.kind)
	if decode.IsOwner(e.kind) && !slices.Contains(x.ownerKinds, subject.Kind) {
		x.ownerKinds = append(x.ownerKinds, subject.Kind)
	}
	if about := cmp.Or(o.InvolvedObject, o.Regarding); e.kind == decode.KindEvent && about != nil {
		subject, life = about.Within(o.Metadata.Namespace), eventLife
	}
	r := record{at: e.at, kind: unique.Make(e.kind)}
	if e.change != deleted {
		r.expires = time.Now().Add(life).Unix()
	}
	if o.Metadata.UID != "" {
		r.id = maphash.String(x.seed, string(o.Metadata.UID))
	} else if e.change != unwatched && o.Metadata.Name != "" {
		r.id = maphash.String(x.seed, e.kind+o.Metadata.Name)
	}
	if r.span, err = x.spool.Put(raw); err != nil {
		return 0, err
	}
	key := x.key(subject)
	if e.kind == decode.KindNode && !slices.ContainsFunc(x.records[key], func(other record) bool { return other.kind == r.kind }) {
		x.nodes++
	}
	x.records[key] = append(x.records[key], r)
	x.size++
	return key, nil
}

// newest returns the last version of each object, and hands the others to drop unless that is nil.
// A watch repeats an Event as its count grows, and both event APIs list the same objects.
func newest(records []record, drop func(record)) []record {
	if len(records) < 2 {
		return records
	}
	last := make(map[uint64]int, len(records))
	for i, r := range records {
		last[r.id] = i
	}
	kept := make([]record, 0, len(last))
	for i, r := range records {
		if r.id == 0 || last[r.id] == i {
			kept = append(kept, r)
		} else if drop != nil {
			drop(r)
		}
	}
	return kept
}

// lastVersions yields the last record of each object of some kinds, in the order in which the objects first came.
func (x *index) lastVersions(wanted func(kind string) bool) iter.Seq2[subjectKey, record] {
	type found struct {
		key         subjectKey
		first, last record
	}
	var all []found
	for key, records := range x.records {
		for _, r := range records {
			if n := len(all); wanted(r.kind.Value()) && n > 0 && all[n-1].key == key {
				all[n-1].last = r
			} else if wanted(r.kind.Value()) {
				all = append(all, found{key, r, r})
			}
		}
	}
	slices.SortFunc(all, func(a, b found) int { return cmp.Compare(a.first.span, b.first.span) })
	return func(yield func(subjectKey, record) bool) {
		for _, f := range all {
			if !yield(f.key, f.last) {
				return
			}
		}
	}
}

// sweep forgets old versions, and what has expired or was deleted, as far as no pod claims it.
func (x *index) sweep(now time.Time, claimed func(subjectKey) bool) {
	for key, records := range x.records {
		records = newest(records, x.free)
		surplus := len(records)
		if claimed(key) {
			surplus -= keptExpired
		}
		x.records[key] = slices.DeleteFunc(records, func(r record) bool {
			gone := surplus > 0 && r.expires < now.Unix() && (r.kind.Value() == decode.KindEvent || !claimed(key))
			if gone {
				surplus--
				x.free(r)
			}
			return gone
		})
		if len(x.records[key]) == 0 {
			delete(x.records, key)
		}
	}
}

// forget drops the Events of a pod that is gone.
func (x *index) forget(key subjectKey) {
	for _, r := range x.records[key] {
		x.free(r)
	}
	delete(x.records, key)
}

func (x *index) free(r record) {
	x.shared.drop(r.span)
	x.spool.Free(r.span)
	x.size--
}
