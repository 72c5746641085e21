package cli

import (
	"encoding/json"
	"fmt"
	"hash/maphash"

	"github.com/podfate/podfate/cmd/evaluate/internal/read"
	"github.com/podfate/podfate/cmd/evaluate/internal/report"
	"github.com/podfate/podfate/cmd/evaluate/internal/spool"
	"github.com/podfate/podfate/engine"
)

// standings holds what is left of the last result on each pod on which another item may follow.
// In a file of bare pods that is all of them, so only an index is in memory.
type standings struct {
	index map[read.Identity]spool.Span
	spool spool.Spool
}

// A standing has its fields exported for its encoding.
type standing struct {
	Status      exitStatus
	Admitted    bool
	Record      int    // its number in the ledger
	Gist, Whole uint64 // digests
	// Trouble is what the next verdict takes as the previous one. It is nil without a cause.
	Trouble *trouble
}

type trouble struct {
	Outcome                  engine.Outcome
	Cause                    engine.Cause
	Message, Container, Rule string
}

func (t *trouble) verdict() *engine.Verdict {
	return &engine.Verdict{Outcome: t.Outcome, Cause: t.Cause, Message: t.Message, Container: t.Container, Rule: t.Rule}
}

var digestSeed = maphash.MakeSeed()

// compare fills in what tells a result from the next on its pod.
func (s *standing) compare(r *report.Result) {
	v := r.Verdict
	if v.Cause != "" {
		s.Trouble = &trouble{v.Outcome, v.Cause, v.Message, v.Container, v.Rule}
	}
	// The gist is equal for two verdicts that would make the same row of a table.
	retried := v.Retry != nil && v.Retry.Action == engine.ActionRetry
	s.Gist = maphash.String(digestSeed, fmt.Sprintln(v.Outcome, v.Inconclusive, v.Cause, v.Origin, v.Recoverable, v.Container, v.Message, retried))
	if v.RecheckAfter != 0 { // which the clock alone changes
		v.RecheckAfter = 0
		r = &report.Result{Verdict: v}
	}
	s.Whole = maphash.Bytes(digestSeed, r.Document())
}

// last returns nil for a pod that is new.
func (all *standings) last(identity read.Identity) (s *standing, _ error) {
	at, known := all.index[identity]
	if !known {
		return nil, nil
	}
	text, err := all.spool.Get(at)
	if err == nil {
		err = json.Unmarshal(text, &s)
	}
	return s, err
}

func (all *standings) set(identity read.Identity, s *standing) error {
	if all.forget(identity); all.index == nil {
		all.index = map[read.Identity]spool.Span{}
	}
	text, _ := json.Marshal(s) // it is all strings and numbers
	at, err := all.spool.Put(text)
	if err == nil {
		all.index[identity] = at
	}
	return err
}

func (all *standings) forget(identity read.Identity) {
	all.spool.Free(all.index[identity])
	delete(all.index, identity)
}
