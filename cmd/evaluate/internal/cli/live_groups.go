package cli

import (
	"context"
	"iter"
	"maps"
	"slices"

	"github.com/podfate/podfate/cmd/evaluate/internal/files"
	"github.com/podfate/podfate/cmd/evaluate/internal/report"
	"github.com/podfate/podfate/engine"
)

// A liveGroup keeps the last state of every member, since most operators delete the culprit.
type liveGroup struct {
	ref      engine.GroupRef
	source   string
	budget   engine.Budget
	members  map[files.Identity]engine.Member
	subjects map[files.Identity]memberSubject
	present  map[files.Identity]bool
}

// liveGroups judges, at the end of each burst of a watch, the groups whose members it changed.
func (j *judge) liveGroups(ctx context.Context, items iter.Seq[files.Item]) iter.Seq2[*report.Result, bool] {
	return func(yield func(*report.Result, bool) bool) {
		groups, changed := map[engine.GroupRef]*liveGroup{}, []*liveGroup{}
		for item := range items {
			if g := j.seat(ctx, groups, item); g == nil {
				next := j.first(ctx, item)
				if news, wanted := j.settle(ctx, next); news && !yield(next.Result, wanted) {
					return
				}
			} else if !slices.Contains(changed, g) {
				changed = append(changed, g)
			}
			if !item.EndsBurst {
				continue
			}
			for _, g := range changed {
				next := &judged{Result: &report.Result{Source: g.source, Live: true}}
				next.Identity, next.Replaces = files.IdentityOfGroup(g.ref), true
				group := engine.Group{Judged: slices.Collect(maps.Values(g.members)), Budget: g.budget}
				j.evaluateGroup(ctx, group, slices.Collect(maps.Values(g.subjects)), next)
				j.prepare(next)
				if _, wanted := j.replace(j.last(next.Identity), next); !next.Repeats && !yield(next.Result, wanted) {
					return
				}
				if len(g.present) == 0 {
					delete(groups, g.ref)
					j.standings.forget(next.Identity)
				}
			}
			changed = nil
		}
	}
}

// seat puts a pod in its group, and returns that. It returns nil for what has a result of its own.
func (j *judge) seat(ctx context.Context, groups map[engine.GroupRef]*liveGroup, item files.Item) *liveGroup {
	c, err := item.Load()
	if err != nil || c.Alone {
		return nil
	}
	member, err := j.engine.EvaluateMember(ctx, c.Request)
	if err != nil || member.Group == (engine.GroupRef{}) {
		return nil
	}
	g := groups[member.Group]
	if g == nil {
		g = &liveGroup{
			ref: member.Group, source: item.Source, budget: c.Budget,
			members: map[files.Identity]engine.Member{}, subjects: map[files.Identity]memberSubject{}, present: map[files.Identity]bool{},
		}
		groups[g.ref] = g
	}
	g.subjects[c.Identity] = j.memberSubject(c.Request, member.Group)
	if g.members[c.Identity], g.present[c.Identity] = member, true; c.Deleted {
		delete(g.present, c.Identity)
	}
	return g
}
