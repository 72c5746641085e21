package cli

import (
	"cmp"
	"context"
	"iter"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/podfate/podfate/cmd/evaluate/internal/ordered"
	"github.com/podfate/podfate/cmd/evaluate/internal/read"
	"github.com/podfate/podfate/cmd/evaluate/internal/report"
	"github.com/podfate/podfate/cmd/evaluate/internal/spool"
	"github.com/podfate/podfate/engine"
)

// A gathered is a group in the making, or an item that is none.
type gathered struct {
	engine.Group
	ref        engine.GroupRef
	source, id string
	err        error
	// alone is the result on a pod that was asked about by itself.
	alone *report.Result
	// whole says that nothing else belongs with it.
	whole    bool
	identity read.Identity
	// kept holds the judged members, while they wait for the end of the input.
	kept []spool.Span
}

// groups judges each pod, sorts them by the groups that the policy names, and yields one result for each.
func (j *judge) groups(ctx context.Context, from source, f *evidenceFlags, items iter.Seq[read.Item]) iter.Seq2[*report.Result, bool] {
	return func(yield func(*report.Result, bool) bool) {
		var s sorter
		defer s.spool.Close()
		for next := range ordered.Map(ctx, items, func(item read.Item) *gathered { return j.member(ctx, item) }) {
			s.add(next)
		}
		s.addPodless(ctx, from, f)
		for r := range ordered.Map(ctx, slices.Values(s.all), func(g *gathered) *report.Result { return j.group(ctx, &s, g) }) {
			standing := j.standingOf(&judged{Result: r})
			if j.count(standing, 1); !yield(r, standing.admitted) {
				return
			}
		}
	}
}

// member returns a group of one. For a pod that cannot be judged, it says as much of its group as is known.
func (j *judge) member(ctx context.Context, item read.Item) *gathered {
	c, err := loadWhole(item)
	g := &gathered{source: item.Source, id: c.ID, err: err}
	if c.Alone {
		g.alone, g.whole = j.first(ctx, item).Result, true
		return g
	}
	if c.Items != nil && err == nil {
		g.Group, g.err = c.Group()
		g.whole = true
		return g
	}
	var member engine.Member
	if err == nil {
		member, g.err = j.engine.EvaluateMember(ctx, c.Request)
	}
	if pod := cmp.Or(c.Pod, c.Remains); g.err != nil && pod != nil && pod.Name != "" {
		member, err = j.engine.EvaluateMember(ctx, engine.Request{Pod: &corev1.Pod{ObjectMeta: pod.ObjectMeta}, Owners: c.Owners})
		g.whole = err == nil && member.Group == engine.GroupRef{}
	}
	if g.ref = member.Group; g.err == nil {
		g.Group = engine.Group{Judged: []engine.Member{member}, Now: c.Now, Budget: c.Budget}
	}
	if c.Replaces {
		g.identity = c.Identity
	}
	return g
}

func (j *judge) group(ctx context.Context, s *sorter, g *gathered) *report.Result {
	if g.alone != nil {
		return g.alone
	}
	r := &report.Result{Source: g.source, ID: g.id}
	group, err := s.whole(g)
	if r.Err = err; err == nil {
		j.evaluateGroup(ctx, group, r)
	}
	return r
}

func (j *judge) evaluateGroup(ctx context.Context, group engine.Group, r *report.Result) {
	r.Group = &engine.GroupVerdict{}
	if j.explain {
		r.Parts = &engine.GroupExplanation{}
		*r.Group, *r.Parts, r.Err = j.engine.ExplainGroup(ctx, group)
	} else {
		*r.Group, r.Err = j.engine.EvaluateGroup(ctx, group)
	}
	r.Verdict = r.Group.Verdict
}
