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
	"github.com/podfate/podfate/engine"
)

// A gathered is a group in the making, or an item that is none.
type gathered struct {
	engine.Group
	ref        engine.GroupRef
	source, id string
	err        error
	// whole says that nothing else belongs with it.
	whole    bool
	identity read.Identity
}

// groups judges each pod, sorts them by the groups that the policy names, and yields one result for each.
func (j *judge) groups(ctx context.Context, reader *read.Reader, f *evidenceFlags, items iter.Seq[read.Item]) iter.Seq2[*report.Result, bool] {
	return func(yield func(*report.Result, bool) bool) {
		var s sorter
		for next := range ordered.Map(ctx, items, func(item read.Item) *gathered { return j.member(ctx, item) }) {
			s.add(next)
		}
		s.addPodless(ctx, reader, f)
		for r := range ordered.Map(ctx, slices.Values(s.all), func(g *gathered) *report.Result { return j.group(ctx, g, s.strays) }) {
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

// A sorter keeps groups in the order of their first members.
type sorter struct {
	all   []*gathered
	byRef map[engine.GroupRef]*gathered
	// versions finds the last version of a pod that a watch repeats.
	versions map[read.Identity]seat
	// strays counts the unreadable items, of which any group may be short.
	strays int
}

// A seat is where a member stands.
type seat struct {
	group *gathered
	index int
}

func (s *sorter) add(next *gathered) {
	if s.byRef == nil {
		s.byRef, s.versions = map[engine.GroupRef]*gathered{}, map[read.Identity]seat{}
	}
	named := next.ref != engine.GroupRef{}
	if next.err != nil || next.whole {
		if s.all = append(s.all, next); named {
			s.groupOf(&gathered{ref: next.ref, source: next.source}).Unreadable++
		} else if !next.whole {
			s.strays++
		}
		return
	}
	if last, seen := s.versions[next.identity]; seen {
		last.group.Judged[last.index] = next.Judged[0]
		return
	}
	group := s.groupOf(next)
	if group != next {
		group.Judged, group.Now, group.Budget = append(group.Judged, next.Judged...), next.Now, next.Budget
	}
	if next.identity != (read.Identity{}) {
		s.versions[next.identity] = seat{group, len(group.Judged) - 1}
	}
}

// groupOf returns the group of that name, which is first if there is none yet.
func (s *sorter) groupOf(first *gathered) *gathered {
	if group := s.byRef[first.ref]; group != nil {
		return group
	}
	if s.all = append(s.all, first); first.ref != (engine.GroupRef{}) {
		s.byRef[first.ref] = first
	}
	return first
}

func (s *sorter) addPodless(ctx context.Context, reader *read.Reader, f *evidenceFlags) {
	if ctx.Err() != nil {
		return // the reader may still be running
	}
	groups, err := reader.PodlessJobs()
	if err != nil {
		s.all = append(s.all, &gathered{source: "a Job", err: err})
	}
	for _, group := range groups {
		if s.byRef[engine.GroupRef{Kind: "Job", Namespace: group.Job.Namespace, Name: group.Job.Name}] == nil && s.strays == 0 {
			var flags engine.Request
			f.apply(&flags, nil)
			group.Now, group.Budget = flags.Now, flags.Budget
			s.all = append(s.all, &gathered{Group: group, source: "Job " + group.Job.Name, whole: true})
		}
	}
	// The error that stands for a group's only members says all there is to say.
	s.all = slices.DeleteFunc(s.all, func(g *gathered) bool { return g.err == nil && !g.whole && len(g.Judged) == 0 })
}

func (j *judge) group(ctx context.Context, g *gathered, strays int) *report.Result {
	r := &report.Result{Source: g.source, ID: g.id, Err: g.err}
	if g.err != nil {
		return r
	}
	if g.ref != (engine.GroupRef{}) {
		g.Unreadable += strays
	}
	r.Group = &engine.GroupVerdict{}
	if j.explain {
		r.Parts = &engine.GroupExplanation{}
		*r.Group, *r.Parts, r.Err = j.engine.ExplainGroup(ctx, g.Group)
	} else {
		*r.Group, r.Err = j.engine.EvaluateGroup(ctx, g.Group)
	}
	r.Verdict, g.Group = r.Group.Verdict, engine.Group{}
	return r
}
