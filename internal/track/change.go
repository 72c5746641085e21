package track

import (
	"fmt"
	"hash/maphash"
	"time"

	"github.com/podfate/podfate/engine"
)

// A Change says how much a verdict differs from the one before it. They are in order, so `>= Headline` includes Substance.
type Change int

// The changes.
const (
	// Unchanged overlooks what the clock alone moves, and the policy's revision.
	Unchanged Change = iota
	// Detail is any other field, such as the advice.
	Detail
	// Headline is what one line of a table or one Event would show.
	Headline
	// Substance is the outcome, the cause or the origin.
	Substance
)

// A Digest is enough of a verdict to tell a change. The zero value differs from that of any verdict.
type Digest [Substance + 1]uint64

// DigestOf returns that of a verdict.
func DigestOf(v engine.Verdict) Digest {
	retried := v.Retry != nil && v.Retry.Action == engine.ActionRetry
	v.RecheckAfter, v.SeenSince, v.Revision, v.At = 0, time.Time{}, "", v.At.UTC()
	whole, _ := v.MarshalJSON() // a verdict always has its JSON
	return Digest{
		Detail:    maphash.Bytes(seed, whole),
		Headline:  maphash.String(seed, fmt.Sprintln(v.Inconclusive, v.Recoverable, v.Container, v.Message, v.Ignored, v.Recovered, retried)),
		Substance: maphash.String(seed, fmt.Sprintln(v.Outcome, v.Cause, v.Origin)),
	}
}

// Since returns the greatest change from an earlier digest.
func (d Digest) Since(earlier Digest) Change {
	change := Substance
	for change > Unchanged && d[change] == earlier[change] {
		change--
	}
	return change
}

// Between returns the change from one verdict to the next.
func Between(before, after engine.Verdict) Change {
	return DigestOf(after).Since(DigestOf(before))
}
