package cli

import (
	"github.com/go-json-experiment/json"

	"github.com/podfate/podfate/cmd/evaluate/internal/files"
	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/internal/spool"
)

// lastVersions holds what is left of each pod on which another item may follow.
// In a file of bare pods that is all of them, so only an index is in memory.
type lastVersions[T any] struct {
	index map[files.Identity]spool.Span
	spool spool.Spool
}

// get returns nil for a pod that is new.
func (all *lastVersions[T]) get(identity files.Identity) (last *T, _ error) {
	at, known := all.index[identity]
	if !known {
		return nil, nil
	}
	text, err := all.spool.Get(at)
	if err == nil {
		err = json.Unmarshal(text, &last)
	}
	return last, err
}

func (all *lastVersions[T]) set(identity files.Identity, version *T) error {
	if all.forget(identity); all.index == nil {
		all.index = map[files.Identity]spool.Span{}
	}
	text, err := json.Marshal(version)
	if err != nil {
		return err
	}
	all.index[identity], err = all.spool.Put(text)
	return err
}

func (all *lastVersions[T]) forget(identity files.Identity) {
	all.spool.Free(all.index[identity])
	delete(all.index, identity)
}

// carried returns the part of a verdict that the next one on its pod builds on.
func carried(v *engine.Verdict) *engine.Verdict {
	return &engine.Verdict{
		Outcome: v.Outcome, Cause: v.Cause, Message: v.Message, Container: v.Container, Rule: v.Rule, SeenSince: v.SeenSince, Diagnosis: v.Diagnosis,
	}
}

// buildsOn reports whether a pod must be judged again with the verdict before it, which is so only if either saw trouble.
func buildsOn(c *files.Case, previous, alone *engine.Verdict) bool {
	troubled := func(v *engine.Verdict) bool { return v.Cause != "" || v.Diagnosis != nil }
	return previous != nil && c.Previous == nil && (troubled(previous) || troubled(alone))
}
