package summary

import (
	"cmp"
	"slices"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/engine/cost"
)

// Costs are what the failed attempts had requested, for as long as they held it.
type Costs struct {
	Total    cost.Cost                   `json:"total"`
	ByOrigin map[engine.Origin]cost.Cost `json:"byOrigin"`
	// Repeated is the part that went on Repeats: attempts that began after the same work had failed permanently in the same way.
	Repeated cost.Cost `json:"repeated"`
	Repeats  int       `json:"repeats"`
	// Untimed counts the attempts that are left out, since they do not say how long they ran.
	Untimed int `json:"untimed,omitempty"`
}

type costs struct {
	store *Store
	sum   Costs
	ends  []end // sorted, once planned
}

// An end is when an attempt failed permanently.
type end struct {
	failure uint64 // a digest of the work and the signature
	at      int64
	number  int
}

// failure returns the digest for an end, or false for a record that can neither repeat one nor be repeated.
func (c *costs) failure(r *record) (uint64, bool) {
	permanent := r.Outcome == engine.OutcomeFailed && !r.Recoverable && !r.Inconclusive
	if !permanent || r.Spending.Work == "" || r.Spending.Ended == 0 {
		return 0, false
	}
	return c.store.digest(r.Spending.Work + "\n" + r.Signature), true
}

// survey heeds no filter: an attempt is a repeat even if the first was before --since.
func (c *costs) survey(r *record) {
	if failure, ok := c.failure(r); ok {
		c.ends = append(c.ends, end{failure, r.Spending.Ended, r.Number})
	}
}

func (c *costs) plan() {
	c.sum.ByOrigin = map[engine.Origin]cost.Cost{}
	slices.SortFunc(c.ends, func(x, y end) int {
		return cmp.Or(cmp.Compare(x.failure, y.failure), cmp.Compare(x.at, y.at), x.number-y.number)
	})
}

func (c *costs) count(r *record) {
	blamed := r.blamed()
	if blamed == nil || r.Outcome != engine.OutcomeFailed {
		return
	}
	if r.Spending.Untimed {
		c.sum.Untimed++
	}
	ofOrigin := c.sum.ByOrigin[blamed.Origin]
	ofOrigin.Add(r.Spending.Cost)
	c.sum.ByOrigin[blamed.Origin] = ofOrigin
	c.sum.Total.Add(r.Spending.Cost)

	if failure, ok := c.failure(r); ok {
		i, _ := slices.BinarySearchFunc(c.ends, failure, func(e end, failure uint64) int { return cmp.Compare(e.failure, failure) })
		if first := c.ends[i]; first.number != r.Number && first.at <= r.Spending.Began {
			c.sum.Repeats++
			c.sum.Repeated.Add(r.Spending.Cost)
		}
	}
}

func (c *costs) write(s *Summary) { s.Cost = c.sum }
