package cli

import (
	"fmt"
	"hash/maphash"
	"time"

	"github.com/podfate/podfate/cmd/evaluate/internal/report"
	"github.com/podfate/podfate/engine"
)

// A standing has its fields exported for its encoding.
type standing struct {
	Status      exitStatus
	Admitted    bool
	Record      int    // its number in the ledger
	Gist, Whole uint64 // digests
	Previous    *engine.Verdict
}

var digestSeed = maphash.MakeSeed()

// compare fills in what tells a result from the next on its pod.
func (s *standing) compare(r *report.Result) {
	v := r.Verdict
	s.Previous = carried(&v)
	// The gist is equal for two verdicts that would make the same row of a table.
	retried := v.Retry != nil && v.Retry.Action == engine.ActionRetry
	s.Gist = maphash.String(digestSeed, fmt.Sprintln(v.Outcome, v.Inconclusive, v.Cause, v.Origin, v.Recoverable, v.Container, v.Message, retried))
	if v.RecheckAfter != 0 || !v.SeenSince.IsZero() { // which the clock alone changes
		v.RecheckAfter, v.SeenSince = 0, time.Time{}
		r = &report.Result{Verdict: v}
	}
	s.Whole = maphash.Bytes(digestSeed, r.Document())
}
