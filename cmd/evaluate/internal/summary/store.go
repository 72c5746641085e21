package report

import (
	"bytes"
	"cmp"
	"encoding/gob"
	"encoding/json"
	"hash/maphash"
	"iter"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/internal/spool"
)

// A Ledger keeps results for a Summary. It keeps them on disk, and a summary is made in a few passes
// over them, so that it is exact however many pods and signatures there are.
type Ledger struct {
	by    Dimension
	seed  maphash.Seed
	spool spool.Spool
	pages []spool.Span
	page  []record // the last, which is not full yet
	// dropped holds, by number, whether a later record has replaced one.
	dropped []bool
	members int // the records with a Request
	err     error
}

// A record is what a summary needs of one result. Its fields are exported for gob.
type record struct {
	Unreadable, Admitted, Unselected, Inconclusive, Recoverable, PhaseFailed, OfGroup bool

	Outcome engine.Outcome
	Cause   engine.Cause
	Origin  engine.Origin

	Signature, Platform, Namespace, Node, Name string
	// Share is its value in the dimension that totals are split by.
	Share        string
	At           int64  // in Unix seconds
	Job          uint64 // a digest of its group
	Attempt      Attempt
	Disagreement Disagreement

	Verdict, Request spool.Span

	number int
	// lead is set for a member of a distributed job that counts under another.
	lead *record
}

const recordsPerPage = 1024

// NewLedger returns an empty ledger.
func NewLedger(by Dimension) *Ledger {
	return &Ledger{by: by, seed: maphash.MakeSeed()}
}

// Add keeps a result, which counts only in denominators unless the filters admit it. It returns its number.
func (l *Ledger) Add(r *Result, admitted bool) int {
	v := &r.Verdict
	next := record{Unreadable: true}
	if r.Err == nil {
		next = record{
			Admitted: admitted, Unselected: r.Unselected, Inconclusive: v.Inconclusive,
			Recoverable: v.Recoverable, PhaseFailed: r.PhaseFailed, OfGroup: r.Group != nil,
			Outcome: v.Outcome, Cause: v.Cause, Origin: v.Origin, Namespace: r.Namespace(), Node: r.Node, Share: l.by.of(r),
			Attempt: r.Attempt, Disagreement: disagreementOf(v),
		}
	}
	if r.Err == nil && r.Troubled() {
		next.Signature = cmp.Or(v.Signature, string(v.Cause)) // the first bundles give none
		next.Name, next.Platform, next.Verdict = r.ShortName(), v.Platform, l.put(r.Document())
		if !r.Happened.IsZero() {
			next.At = r.Happened.Unix()
		}
		if r.Evidence != nil {
			next.Job, next.Request = maphash.Comparable(l.seed, v.Group), l.put(keptJSON(&next, r.Evidence))
			l.members++
		}
	}
	if l.page = append(l.page, next); len(l.page) == recordsPerPage {
		l.turnPage()
	}
	l.dropped = append(l.dropped, false)
	return len(l.dropped) - 1
}

// Drop takes back a result that a later one replaces.
func (l *Ledger) Drop(number int) { l.dropped[number] = true }

// Close removes the temporary file.
func (l *Ledger) Close() error { return l.spool.Close() }

func (l *Ledger) put(object []byte) spool.Span {
	at, err := l.spool.Put(object)
	l.err = cmp.Or(l.err, err)
	return at
}

func (l *Ledger) turnPage() {
	var page bytes.Buffer
	l.err = cmp.Or(l.err, gob.NewEncoder(&page).Encode(l.page))
	l.pages, l.page = append(l.pages, l.put(page.Bytes())), l.page[:0]
}

func (l *Ledger) digest(text string) uint64 { return maphash.String(l.seed, text) }

// records yields those that stand, each valid until the next. An error ends it, and is kept in the ledger.
func (l *Ledger) records() iter.Seq[*record] {
	return func(yield func(*record) bool) {
		page := make([]record, 0, recordsPerPage)
		for i := 0; i <= len(l.pages) && l.err == nil; i++ {
			if clear(page); i == len(l.pages) { // gob leaves zero fields as they are
				page = append(page[:0], l.page...)
			} else if text, err := l.spool.Get(l.pages[i]); err != nil {
				l.err = err
			} else {
				l.err = gob.NewDecoder(bytes.NewReader(text)).Decode(&page)
			}
			for j := range page {
				if page[j].number = i*recordsPerPage + j; l.err == nil && !l.dropped[page[j].number] && !yield(&page[j]) {
					return
				}
			}
		}
	}
}

// load decodes what put has kept.
func load[T any](l *Ledger, at spool.Span) (value T, err error) {
	text, err := l.spool.Get(at)
	if err == nil {
		err = json.Unmarshal(text, &value)
	}
	return value, err
}

// result rebuilds that of a troubled record.
func (l *Ledger) result(r *record) *Result {
	v, err := load[engine.GroupVerdict](l, r.Verdict)
	l.err = cmp.Or(l.err, err)
	result := &Result{ID: r.Name, Verdict: v.Verdict, Subject: Subject{Node: r.Node, Happened: timeOf(r.At)}}
	if r.OfGroup {
		result.Group = &v
	}
	return result
}

// counts reports whether the record is one of a pod that is to be counted by its outcome.
func (r *record) counts() bool { return r.Admitted && !r.Inconclusive }

// leads reports whether the record counts in an incident by itself.
func (r *record) leads() bool { return r.counts() && r.Cause != "" && r.lead == nil }

// blamed returns the record whose incident and origin this one's cost belongs to, or nil if it is not to be priced.
func (r *record) blamed() *record {
	if r.leads() {
		return r
	}
	return r.lead
}
