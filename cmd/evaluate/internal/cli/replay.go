package cli

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"time"

	"github.com/podfate/podfate/cmd/evaluate/internal/files"
	"github.com/podfate/podfate/cmd/evaluate/internal/ordered"
	"github.com/podfate/podfate/cmd/evaluate/internal/report"
	"github.com/podfate/podfate/engine"
)

// A replayer judges items under two policies.
type replayer struct {
	from, to *engine.Engine
	// asLogged lets the verdict in a line of a decision log stand for the first.
	asLogged bool
}

// A pair is the two verdicts on one item. A pod's have no culprit.
type pair struct {
	Name          string
	Before, After engine.GroupVerdict
}

type replayed struct {
	pair
	files.Case
	source string
	err    error
}

// all yields a pod of a watch once, as its last version left it.
func (p replayer) all(ctx context.Context, items iter.Seq[files.Item]) iter.Seq2[*pair, error] {
	return func(yield func(*pair, error) bool) {
		var versions lastVersions[pair]
		var watched []files.Identity
		defer versions.spool.Close()
		for r := range ordered.Map(ctx, items, func(item files.Item) *replayed { return p.first(ctx, item) }) {
			last, err := versions.get(r.Identity)
			if r.err = cmp.Or(r.err, err); r.err == nil && last != nil && r.Previous == nil {
				p.judge(ctx, r, &last.Before.Verdict, &last.After.Verdict)
			}
			if r.err == nil && r.Identity != 0 {
				if r.err = versions.set(r.Identity, &r.pair); last == nil && r.Replaces {
					watched = append(watched, r.Identity)
				}
			}
			if r.err != nil && !yield(nil, fmt.Errorf("%s: %w", r.source, r.err)) || r.err == nil && !r.Replaces && !yield(&r.pair, nil) {
				return
			}
		}
		for _, identity := range watched {
			if !yield(versions.get(identity)) {
				return
			}
		}
	}
}

func (p replayer) first(ctx context.Context, item files.Item) *replayed {
	r := &replayed{source: item.Source}
	if r.Case, r.err = loadWhole(item); r.err == nil {
		r.Now = cmp.Or(r.Now, time.Now()) // both sides see the same clock
		p.judge(ctx, r, r.Previous, r.Previous)
	}
	return r
}

// judge takes the verdict before this one under each policy.
func (p replayer) judge(ctx context.Context, r *replayed, underFrom, underTo *engine.Verdict) {
	var err error
	if p.asLogged && r.Decided != nil {
		err = r.Before.UnmarshalJSON(r.Decided)
	} else {
		r.Before, err = evaluateCase(ctx, p.from, r.Case, underFrom)
	}
	if err != nil {
		r.err = fmt.Errorf("under --from: %w", err)
	} else if r.After, err = evaluateCase(ctx, p.to, r.Case, underTo); err != nil {
		r.err = fmt.Errorf("under --to: %w", err)
	}
	r.Name = (&report.Result{Source: r.source, ID: r.ID, Verdict: r.After.Verdict}).Name()
}

func evaluateCase(ctx context.Context, e *engine.Engine, c files.Case, previous *engine.Verdict) (v engine.GroupVerdict, err error) {
	if c.Previous = previous; c.Items == nil {
		v.Verdict, err = e.Evaluate(ctx, c.Request)
		return v, err
	}
	group, err := c.Group()
	if err != nil {
		return v, err
	}
	return e.EvaluateGroup(ctx, group)
}
