package cli

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"slices"

	"github.com/podfate/podfate/cmd/evaluate/internal/files"
	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/internal/spool"
)

// A sorter keeps groups in the order of their first members.
type sorter struct {
	spool spool.Spool
	all   []*gathered
	byRef map[engine.GroupRef]*gathered
	// versions finds the last version of a pod that a watch repeats.
	versions map[files.Identity]seat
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
		s.byRef, s.versions = map[engine.GroupRef]*gathered{}, map[files.Identity]seat{}
	}
	var kept spool.Span
	if next.err == nil && !next.whole {
		member, _ := next.Judged[0].MarshalBinary() // it only copies
		subject, _ := json.Marshal(next.subject)    // its times were read from JSON
		kept, next.err = s.spool.Put(slices.Concat(subject, []byte("\n"), member))
		next.Judged, next.subject = nil, memberSubject{}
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
	if last, seen := s.versions[next.identity]; seen && next.replaces {
		s.spool.Free(last.group.kept[last.index])
		last.group.kept[last.index] = kept
		return
	}
	group := s.groupOf(next)
	group.kept, group.Now, group.Budget = append(group.kept, kept), next.Now, next.Budget
	if next.identity != 0 {
		s.versions[next.identity] = seat{group, len(group.kept) - 1}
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

func (s *sorter) addPodless(ctx context.Context, from source, f *evidenceFlags) {
	if ctx.Err() != nil {
		return // the source may still be running
	}
	groups, err := from.PodlessJobs()
	if err != nil {
		s.all = append(s.all, &gathered{source: "a Job", err: err})
	}
	for _, group := range groups {
		if s.byRef[engine.GroupRef{Kind: "Job", Namespace: group.Job.Namespace, Name: group.Job.Name}] == nil && s.strays == 0 {
			var flags engine.Request
			f.amend(&flags)
			group.Now, group.Budget = flags.Now, flags.Budget
			s.all = append(s.all, &gathered{Group: group, source: "Job " + group.Job.Name, whole: true})
		}
	}
	// The error that stands for a group's only members says all there is to say.
	s.all = slices.DeleteFunc(s.all, func(g *gathered) bool { return g.err == nil && !g.whole && len(g.kept) == 0 })
}

// whole returns a group with its members. Any number of goroutines may call it, once all have been added.
func (s *sorter) whole(g *gathered) (engine.Group, []memberSubject, error) {
	group, subjects := g.Group, make([]memberSubject, len(g.kept))
	if g.ref != (engine.GroupRef{}) {
		group.Unreadable += s.strays
	}
	group.Judged = make([]engine.Member, len(g.kept))
	for i, at := range g.kept {
		var err error
		if group.Judged[i], subjects[i], err = s.member(at); err != nil {
			return group, nil, err
		}
	}
	return group, subjects, g.err
}

func (s *sorter) member(at spool.Span) (member engine.Member, subject memberSubject, _ error) {
	text, err := s.spool.Get(at)
	first, second, _ := bytes.Cut(text, []byte("\n"))
	err = cmp.Or(err, json.Unmarshal(first, &subject), member.UnmarshalBinary(second))
	return member, subject, err
}
