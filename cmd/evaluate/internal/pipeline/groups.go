package cli

import (
	"cmp"
	"context"
	"iter"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/podfate/podfate/cmd/evaluate/internal/files"
	"github.com/podfate/podfate/cmd/evaluate/internal/ordered"
	"github.com/podfate/podfate/cmd/evaluate/internal/report"
	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/internal/spool"
)

// A gathered is a group in the making, or an item that is none.
type gathered struct {
	engine.Group
	ref        engine.GroupRef
	source, id string
	err        error
	// alone is the result on a pod that was asked about by itself.
	alone *judged
	// whole says that nothing else belongs with it.
	whole    bool
	identity files.Identity
	replaces bool
	// item is kept for a pod of a watch, which may have to be judged again with the verdict before it.
	item *files.Case
	// kept holds the judged members, while they wait for the end of the input.
	kept []spool.Span
	// subject is that of its first member.
	subject memberSubject
}

// A memberSubject waits beside its member. Its fields are exported for its encoding.
type memberSubject struct {
	Pod string
	report.Subject
}

// groups judges each pod, sorts them by the groups that the policy names, and yields one result for each.
func (j *judge) groups(ctx context.Context, from source, f *evidenceFlags, items iter.Seq[files.Item]) iter.Seq2[*report.Result, bool] {
	return func(yield func(*report.Result, bool) bool) {
		var s sorter
		defer s.spool.Close()
		for next := range ordered.Map(ctx, items, func(item files.Item) *gathered { return j.member(ctx, item) }) {
			j.follow(ctx, &s, next)
			s.add(next)
		}
		s.addPodless(ctx, from, f)
		for next := range ordered.Map(ctx, slices.Values(s.all), func(g *gathered) *judged { return j.group(ctx, &s, g) }) {
			if _, wanted := j.replace(nil, next); !yield(next.Result, wanted) {
				return
			}
		}
	}
}

// member returns a group of one. For a pod that cannot be judged, it says as much of its group as is known.
func (j *judge) member(ctx context.Context, item files.Item) *gathered {
	c, err := loadWhole(item)
	g := &gathered{source: item.Source, id: c.ID, err: err}
	if c.Alone {
		g.alone, g.whole = j.first(ctx, item), true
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
	g.subject = j.memberSubject(c.Request, member.Group)
	if c.Identity != 0 {
		g.identity, g.replaces, g.item = c.Identity, c.Replaces, &c
	}
	return g
}

// follow sets a member against the last version of its pod, which is known only in the order of the input.
func (j *judge) follow(ctx context.Context, s *sorter, next *gathered) {
	c := next.item
	last, seen := s.versions[next.identity]
	if next.item = nil; !seen || next.err != nil {
		return
	}
	var member engine.Member
	if member, _, next.err = s.member(last.group.kept[last.index]); next.err != nil {
		return
	}
	if previous := member.Verdict(); buildsOn(c, &previous, new(next.Judged[0].Verdict())) {
		c.Previous = &previous
		next.Judged[0], next.err = j.engine.EvaluateMember(ctx, c.Request)
	}
}

// memberSubject prices every pod that has not succeeded, since a group that fails wastes them all.
func (j *judge) memberSubject(req engine.Request, group engine.GroupRef) memberSubject {
	v, pod := engine.Verdict{Outcome: engine.OutcomeFailed, Group: group}, cmp.Or(req.Pod, &corev1.Pod{})
	if pod.Status.Phase == corev1.PodSucceeded {
		v.Outcome = engine.OutcomeSucceeded
	}
	return memberSubject{pod.Name, j.subjectOf(pod, &v, cmp.Or(req.Now, time.Now()))}
}

func (j *judge) group(ctx context.Context, s *sorter, g *gathered) *judged {
	if g.alone != nil {
		return g.alone
	}
	next := &judged{Result: &report.Result{Source: g.source, ID: g.id}}
	group, subjects, err := s.whole(g)
	for _, req := range group.Members {
		subjects = append(subjects, j.memberSubject(req, engine.GroupRef{}))
	}
	if group.Job != nil { // which has no pod, but the labels that one would have
		pod := &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Namespace: group.Job.Namespace, Labels: labels.Merge(group.Job.Labels, group.Job.Spec.Template.Labels)}}
		subjects = append(subjects, j.memberSubject(engine.Request{Pod: pod}, engine.GroupRef{}))
	}
	if next.Err = err; err == nil {
		j.evaluateGroup(ctx, group, subjects, next)
	}
	j.prepare(next)
	return next
}

func (j *judge) evaluateGroup(ctx context.Context, group engine.Group, members []memberSubject, next *judged) {
	next.JudgeGroup(ctx, j.engine, group, j.flags.explain)
	next.Now, next.Subject = cmp.Or(group.Now, time.Now()), groupSubject(next.Result.Group, members)
}

// groupSubject is selected if any member is. It is where its culprit was, and costs what all its pods did.
func groupSubject(v *engine.GroupVerdict, members []memberSubject) report.Subject {
	s := report.Subject{Unselected: len(members) > 0}
	for _, m := range members {
		s.Unselected, s.Label = s.Unselected && m.Unselected, cmp.Or(s.Label, m.Label)
		if m.Pod == v.Culprit || len(members) == 1 {
			s.Node = m.Node
		}
		if m.Happened.After(s.Happened) && (v.Outcome == engine.OutcomeFailed || v.Outcome == engine.OutcomeSucceeded) {
			s.Happened = m.Happened
		}
		if v.Outcome == engine.OutcomeFailed {
			s.Attempt.Cost.Add(m.Attempt.Cost)
			s.Attempt.Untimed = s.Attempt.Untimed || m.Attempt.Untimed
		}
	}
	s.Happened = cmp.Or(v.At, s.Happened)
	return s
}
