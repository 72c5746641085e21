package summary

import (
	"bytes"
	"cmp"
	"encoding/gob"
	"encoding/json"
	"fmt"
	"hash/maphash"
	"iter"

	"github.com/podfate/podfate/cmd/evaluate/internal/pipeline"
	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/internal/mask"
	"github.com/podfate/podfate/internal/spool"
)

// A Store keeps results for a Summary. It keeps them on disk, and a summary is made in a few passes
// over them, so that it is exact however many pods and signatures there are.
type Store struct {
	by    Dimension
	seed  maphash.Seed
	spool spool.Spool
	pages []spool.Span
	page  []record // the last, which is not full yet
	// replaced holds, by its number, whether a later result has replaced one.
	replaced []bool
	// unreadable has the first few errors.
	unreadable []string
	err        error
}

// A record is what a summary needs of one result. Its fields are exported for gob.
type record struct {
	Unreadable, Admitted, Unselected, Inconclusive, Recoverable, PhaseFailed, OfGroup bool
	// Podless is for an owner with no pod. Retried says that its owner will run it again.
	Podless, Ongoing, MayBeOlder, Retried, Recovered, BlamesNode bool

	Outcome engine.Outcome
	Cause   engine.Cause
	Origin  engine.Origin

	Signature, Namespace, Node, Name, Image string
	// Changed is a digest of what has, or zero.
	Changed uint64
	// Share is its value in the dimension that totals are split by.
	Share        string
	Began, At    int64 // in Unix seconds
	Spending     pipeline.Spending
	Disagreement Disagreement

	Verdict spool.Span
	Number  int

	// lead is set for a member of a distributed job that counts under another.
	lead *record
}

const (
	recordsPerPage = 1024
	maxErrors      = 5
)

// NewStore returns an empty store.
func NewStore(by Dimension) *Store {
	return &Store{by: by, seed: maphash.MakeSeed()}
}

// Add keeps a result, which counts only in denominators unless the filters admit it.
func (s *Store) Add(r *pipeline.Result) {
	v := &r.Verdict
	next := record{Unreadable: true}
	if r.Err == nil {
		next = record{
			Admitted: r.Admitted, Unselected: r.Unselected, Inconclusive: v.Inconclusive,
			Recoverable: v.Recoverable, PhaseFailed: r.PhaseFailed, OfGroup: r.Group != nil,
			Outcome: v.Outcome, Cause: v.Cause, Origin: v.Origin, Namespace: r.Namespace(), Node: r.Node, Share: s.by.of(r),
			Spending: r.Spending, Disagreement: DisagreementOf(v), Podless: r.Input.Whole != nil && len(r.Input.Whole.Members) == 0 || r.Input.Recorded != nil,
		}
	} else if len(s.unreadable) < maxErrors {
		s.unreadable = append(s.unreadable, mask.Masker{}.Text(fmt.Sprintf("%s: %v", r.Source, r.Err)))
	}
	if r.Err == nil && r.Troubled() {
		next.Signature = cmp.Or(v.Signature, string(v.Cause)) // a stored bundle may give none
		next.Name, next.Verdict = r.ShortName(), s.put(r.Document())
		next.Ongoing, next.Recovered, next.Image = v.TroubleGoesOn(), v.Recovered, r.Image
		next.Retried = v.Retry != nil && v.Retry.Action == engine.ActionRetry && v.Retry.By != ""
		next.BlamesNode = v.BlamesNode()
		next.MayBeOlder = next.Ongoing && v.ExitCode != nil && v.SeenSince.IsZero() // a loop, dated by its last round
		next.At = secondsOf(r.Happened)
		if next.Began = next.At; v.SeenSince.Before(r.Happened) {
			next.Began = cmp.Or(secondsOf(v.SeenSince), next.At)
		}
		if len(v.Changed) > 0 {
			next.Changed = s.digest(fmt.Sprint(v.Changed))
		}
	}
	next.Number = r.Number
	if s.page = append(s.page, next); len(s.page) == recordsPerPage {
		s.turnPage()
	}
	s.replaced = append(s.replaced, make([]bool, max(0, r.Number+1-len(s.replaced)))...)
	if r.Replaced != nil {
		s.replaced[r.Replaced.Number] = true
	}
}

// Close removes the temporary file.
func (s *Store) Close() error { return s.spool.Close() }

func (s *Store) put(object []byte) spool.Span {
	at, err := s.spool.Put(object)
	s.err = cmp.Or(s.err, err)
	return at
}

func (s *Store) turnPage() {
	var page bytes.Buffer
	s.err = cmp.Or(s.err, gob.NewEncoder(&page).Encode(s.page))
	s.pages, s.page = append(s.pages, s.put(page.Bytes())), s.page[:0]
}

func (s *Store) digest(text string) uint64 { return maphash.String(s.seed, text) }

// records yields those that stand, each valid until the next. An error ends it, and is kept in the store.
func (s *Store) records() iter.Seq[*record] {
	return func(yield func(*record) bool) {
		page := make([]record, 0, recordsPerPage)
		for _, at := range s.pages {
			clear(page) // gob leaves zero fields as they are
			text, err := s.spool.Get(at)
			s.err = cmp.Or(s.err, err, gob.NewDecoder(bytes.NewReader(text)).Decode(&page))
			for j := range page {
				if s.err == nil && !s.replaced[page[j].Number] && !yield(&page[j]) {
					return
				}
			}
		}
	}
}

// withLeads is records, with the lead of each that has one.
func (s *Store) withLeads(leadOf map[int]int) iter.Seq[*record] {
	if len(leadOf) == 0 {
		return s.records()
	}
	leads := map[int]*record{}
	for _, lead := range leadOf {
		leads[lead] = nil
	}
	for r := range s.records() {
		if _, isLead := leads[r.Number]; isLead {
			leads[r.Number] = new(*r)
		}
	}
	return func(yield func(*record) bool) {
		for r := range s.records() {
			if r.lead = leads[leadOf[r.Number]]; !yield(r) {
				return
			}
		}
	}
}

// result rebuilds that of a troubled record.
func (s *Store) result(r *record) *pipeline.Result {
	var v engine.GroupVerdict
	text, err := s.spool.Get(r.Verdict)
	s.err = cmp.Or(s.err, err, json.Unmarshal(text, &v))
	result := &pipeline.Result{Input: pipeline.Input{ID: r.Name}, PodInfo: pipeline.PodInfo{Node: r.Node, Happened: timeOf(r.At)}}
	result.Verdict = v.Verdict
	if r.OfGroup {
		result.Group = &v
	}
	return result
}

// counts reports whether the record is one of a pod that is to be counted by its outcome.
func (r *record) counts() bool { return r.Admitted && !r.Inconclusive }

// leads reports whether the record counts in an incident by itself.
func (r *record) leads() bool { return r.counts() && r.Cause != "" && r.lead == nil }

// isApart reports whether the record's trouble needs nobody any more. A bad node still does, when its victims have moved on.
func (r *record) isApart() bool { return r.Recovered && !r.BlamesNode }

// blamed returns the record whose incident and origin this one's cost belongs to, or nil if it is not to be priced.
func (r *record) blamed() *record {
	if r.leads() {
		return r
	}
	return r.lead
}
