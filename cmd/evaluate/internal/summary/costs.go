package report

import (
	"cmp"
	"slices"

	"github.com/podfate/podfate/engine"
)

// A Bill is what the failed attempts had requested, for as long as they held it.
type Bill struct {
	Total    Cost                   `json:"total"`
	ByOrigin map[engine.Origin]Cost `json:"byOrigin"`
	// Repeated is the part that went on Repeats: attempts that began after the same work had failed permanently in the same way.
	Repeated Cost `json:"repeated"`
	Repeats  int  `json:"repeats"`
	// Untimed counts the attempts that are left out, since they do not say how long they ran.
	Untimed int `json:"untimed,omitempty"`
}

type bill struct {
	ledger *Ledger
	sum    Bill
	ends   []end // sorted, once planned
}

// An end is when an attempt failed permanently.
type end struct {
	failure uint64 // a digest of the work and the signature
	at      int64
	number  int
}

// failure returns the digest for an end, or false for a record that can neither repeat one nor be repeated.
func (b *bill) failure(r *record) (uint64, bool) {
	permanent := r.Outcome == engine.OutcomeFailed && !r.Recoverable && !r.Inconclusive
	if !permanent || r.Attempt.Work == "" || r.Attempt.Ended == 0 {
		return 0, false
	}
	return b.ledger.digest(r.Attempt.Work + "\n" + r.Signature), true
}

// survey heeds no filter: an attempt is a repeat even if the first was before --since.
func (b *bill) survey(r *record) {
	if failure, ok := b.failure(r); ok {
		b.ends = append(b.ends, end{failure, r.Attempt.Ended, r.number})
	}
}

func (b *bill) plan() {
	b.sum.ByOrigin = map[engine.Origin]Cost{}
	slices.SortFunc(b.ends, func(x, y end) int {
		return cmp.Or(cmp.Compare(x.failure, y.failure), cmp.Compare(x.at, y.at), x.number-y.number)
	})
}

func (b *bill) count(r *record) {
	blamed := r.blamed()
	if blamed == nil || r.Outcome != engine.OutcomeFailed {
		return
	}
	if r.Attempt.Untimed {
		b.sum.Untimed++
	}
	ofOrigin := b.sum.ByOrigin[blamed.Origin]
	ofOrigin.Add(r.Attempt.Cost)
	b.sum.ByOrigin[blamed.Origin] = ofOrigin
	b.sum.Total.Add(r.Attempt.Cost)

	if failure, ok := b.failure(r); ok {
		i, _ := slices.BinarySearchFunc(b.ends, failure, func(e end, failure uint64) int { return cmp.Compare(e.failure, failure) })
		if first := b.ends[i]; first.number != r.number && first.at <= r.Attempt.Began {
			b.sum.Repeats++
			b.sum.Repeated.Add(r.Attempt.Cost)
		}
	}
}

func (b *bill) write(s *Summary) { s.Cost = b.sum }
