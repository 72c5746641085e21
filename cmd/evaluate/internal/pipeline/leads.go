package pipeline

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/podfate/podfate/cmd/evaluate/internal/ordered"
	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/internal/track"
)

// The policy says which members of a group only suffered from another's failure. Here that is asked of each group
// whose pods are in trouble of different kinds, so that a summary counts the group once.

// A trouble is zero for a healthy pod.
type trouble struct {
	Cause        engine.Cause
	Signature    string
	Inconclusive bool
}

func troubleOf(r *Result) trouble {
	if v := &r.Verdict; r.Err == nil && r.Troubled() {
		return trouble{v.Cause, v.Signature, v.Inconclusive}
	}
	return trouble{}
}

// Past these, a group's pods are counted one by one.
const (
	maxMembers  = 8192
	maxAttempts = 8
)

// Leads returns, by the numbers of the results of Pods, the lead that each counts under, if any. It forgets the groups.
func (run *Run) Leads(ctx context.Context) (leads map[int]int, err error) {
	type found struct {
		leads map[int]int
		err   error
	}
	leads = map[int]int{}
	for f := range ordered.Map(ctx, slices.Values(run.groups.Keys(false)), func(key track.Key) found {
		members, group, err := run.members(key)
		if err != nil || len(members) > maxMembers || !mixed(members) {
			return found{err: err}
		}
		return found{leads: run.leadsIn(ctx, group, members)}
	}) {
		maps.Copy(leads, f.leads)
		err = cmp.Or(err, f.err)
	}
	return leads, cmp.Or(err, run.groups.Close())
}

// mixed reports whether there is more than one cause or signature.
func mixed(members []track.Member[member]) bool {
	var first trouble
	return slices.ContainsFunc(members, func(m track.Member[member]) bool {
		t := m.Note.Trouble
		first = cmp.Or(first, t)
		return t != trouble{} && (t.Cause != first.Cause || t.Signature != first.Signature)
	})
}

// leadsIn judges the newest attempt, and then what is left. A group that the policy cannot judge is counted by its pods.
func (run *Run) leadsIn(ctx context.Context, group engine.Group, members []track.Member[member]) map[int]int {
	leads, byName := map[int]int{}, map[string]member{}
	for _, m := range members {
		if m.Judged != nil {
			byName[m.Judged.Pod.Name] = m.Note
		}
	}
	for attempt := 0; attempt < maxAttempts && len(group.Judged) > 1; attempt++ {
		verdict, explanation, err := run.Engine.ExplainGroup(ctx, group)
		if err != nil {
			break
		}
		lead, followers := 0, []int{}
		for _, part := range slices.DeleteFunc(explanation.Members, func(part engine.Part) bool { return part.Replaced }) {
			m := byName[part.Pod]
			if delete(byName, part.Pod); m.Trouble == (trouble{}) {
				continue
			}
			speaks := m.Trouble.Signature == verdict.Signature
			if speaks && m.Admitted && !m.Trouble.Inconclusive && (lead == 0 || part.Pod == verdict.Culprit) {
				lead = m.Number
			}
			if speaks && verdict.Culprit == "" || part.Part != "neither" {
				followers = append(followers, m.Number)
			}
		}
		for _, follower := range followers {
			if lead != 0 && follower != lead && verdict.Collateral > 0 {
				leads[follower] = lead
			}
		}
		group.Judged = slices.DeleteFunc(group.Judged, func(m engine.Member) bool { return byName[m.Pod.Name].Number == 0 })
	}
	return leads
}
