package report

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"iter"
	"slices"

	"github.com/podfate/podfate/cmd/evaluate/internal/ordered"
	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/internal/spool"
)

// The policy says which members of a job only suffered from another's failure. Here that is asked
// of each job whose pods tell different stories, so that the job counts once.

// A member is a troubled pod of some job.
type member struct {
	job     uint64
	request spool.Span
	number  int32
	story   uint32 // a digest
}

// A kept is what the ledger has of a member.
type kept struct {
	Signature string
	Counts    bool
	Request   engine.Request
}

func keptJSON(r *record, request []byte) []byte {
	signature, _ := json.Marshal(r.Signature) // a string always has its JSON
	return fmt.Appendf(nil, `{"Signature":%s,"Counts":%t,"Request":%s}`, signature, r.counts(), request)
}

// Past these, a job's pods are counted one by one.
const (
	maxMembers  = 8192
	maxAttempts = 8
)

// A following is the members of one attempt that count under its lead.
type following struct {
	lead      int32
	followers []int32
	err       error
}

// withLeads returns the records, with the lead of each that has one.
func (l *Ledger) withLeads(ctx context.Context, e *engine.Engine) iter.Seq[*record] {
	leadOf, leads := make([]int32, len(l.dropped)), map[int]*record{}
	for all := range ordered.Map(ctx, l.mixedJobs(), func(job []member) []following { return l.follow(ctx, e, job) }) {
		for _, f := range all {
			l.err, leads[int(f.lead)] = cmp.Or(l.err, f.err), nil
			for _, number := range f.followers {
				leadOf[number] = f.lead + 1
			}
		}
	}
	if len(leads) == 0 {
		return l.records()
	}
	distinct := map[[2]string]*record{}
	for r := range l.records() {
		if _, isLead := leads[r.number]; isLead {
			key := [2]string{r.Signature, string(r.Origin)}
			distinct[key] = cmp.Or(distinct[key], &record{Signature: r.Signature, Origin: r.Origin})
			leads[r.number] = distinct[key]
		}
	}
	return func(yield func(*record) bool) {
		for r := range l.records() {
			if r.lead = leads[int(leadOf[r.number])-1]; !yield(r) {
				return
			}
		}
	}
}

// mixedJobs yields those with more than one cause, or on a platform with more than one signature.
func (l *Ledger) mixedJobs() iter.Seq[[]member] {
	members := make([]member, 0, l.members)
	for r := range l.records() {
		if story := string(r.Cause); r.Request != 0 {
			if r.Platform != "" {
				story += r.Signature
			}
			members = append(members, member{r.Job, r.Request, int32(r.number), uint32(l.digest(story))}) //nolint:gosec // a digest, and a count
		}
	}
	slices.SortFunc(members, func(a, b member) int { return cmp.Or(cmp.Compare(a.job, b.job), cmp.Compare(a.number, b.number)) })
	return func(yield func([]member) bool) {
		for job := range runs(members, func(m member) uint64 { return m.job }) {
			mixed := slices.ContainsFunc(job, func(m member) bool { return m.story != job[0].story })
			if mixed && len(job) <= maxMembers && !yield(job) {
				return
			}
		}
	}
}

// A seated is a member with what the policy says of it.
type seated struct {
	member
	judged engine.Member
	kept   kept
}

// follow judges the newest attempt, and then what is left. A job that the policy cannot judge is counted by its pods.
func (l *Ledger) follow(ctx context.Context, e *engine.Engine, job []member) (all []following) {
	seats := map[string]seated{}
	for _, m := range job {
		k, err := load[kept](l, m.request)
		if err != nil {
			return []following{{err: err}}
		}
		judged, err := e.EvaluateMember(ctx, k.Request)
		if err != nil {
			return nil
		}
		seats[judged.Pod.Name] = seated{m, judged, kept{Signature: k.Signature, Counts: k.Counts}}
	}
	for attempt := 0; attempt < maxAttempts && len(seats) > 1; attempt++ {
		var group engine.Group
		for _, s := range seats {
			group.Judged = append(group.Judged, s.judged)
		}
		verdict, explanation, err := e.ExplainGroup(ctx, group)
		if err != nil || verdict.Collateral == 0 && verdict.Members == len(seats) {
			break
		}
		if f, found := followingOf(&verdict, explanation.Members, seats); found {
			all = append(all, f)
		}
	}
	return all
}

// followingOf takes the members of the newest attempt out of seats.
func followingOf(verdict *engine.GroupVerdict, parts []engine.Part, seats map[string]seated) (f following, found bool) {
	for _, part := range parts {
		s := seats[part.Pod]
		if part.Replaced {
			continue
		}
		delete(seats, part.Pod)
		speaks := s.kept.Signature == verdict.Signature
		if speaks && s.kept.Counts && (!found || part.Pod == verdict.Culprit) {
			f.lead, found = s.number, true
		}
		if speaks || part.Part != "neither" {
			f.followers = append(f.followers, s.number)
		}
	}
	f.followers = slices.DeleteFunc(f.followers, func(number int32) bool { return number == f.lead })
	return f, found && verdict.Collateral > 0
}
