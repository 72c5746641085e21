package pipeline

import (
	"cmp"
	"context"
	"iter"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/podfate/podfate/cmd/evaluate/internal/ordered"
	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/internal/track"
)

// A member is what waits in a group beside a pod's verdict. Its fields are exported for its encoding.
type member struct {
	Tally
	Source, ID string
	Live       bool          `json:",omitzero"`
	Now        time.Time     `json:",omitzero"`
	Budget     engine.Budget `json:",omitzero"`
	Info       PodInfo       `json:",omitzero"`
	Trouble    trouble       `json:",omitzero"`
}

// join puts a pod in its group. For one that cannot be judged, it finds as much of its group as it can.
func (run *Run) join(ctx context.Context, r *Result, singles bool) {
	in, m := &r.Input, track.Member[member]{Judged: r.Member}
	group := r.Verdict.Group
	if r.Err != nil && in.Whole == nil {
		m.Judged, group = nil, run.groupOfUnreadable(ctx, in)
	}
	switch {
	case in.Recorded != nil:
		return
	case group != engine.GroupRef{} && in.Whole == nil && (!in.Alone || !singles):
		r.group = track.GroupKey(group)
	case singles && m.Judged != nil && !in.Alone:
		r.group = track.KeyOf(cmp.Or(r.sure, track.KeyOf(r.Number)))
	default:
		return
	}
	m.Note = member{Tally: r.Tally, Source: r.Source, ID: in.ID, Live: r.Live, Now: in.Now, Budget: in.Budget, Trouble: troubleOf(r)}
	if singles {
		m.Note.Info = r.asMember
	}
	// A file may have only the last state of a pod, while a cluster that tells of a deletion has it no longer.
	if err := run.groups.Put(r.group, r.sure, m, in.Deleted && run.FromCluster); err != nil {
		r.Err, r.State = cmp.Or(r.Err, err), Unusable
		run.unreadable++
	}
}

// sureKey is zero for pods that only share a name.
func (in *Input) sureKey() track.Key {
	if in.Replaces {
		return in.Key
	} else if in.Saved && in.Pod != nil {
		return track.PodKey(in.Pod)
	}
	return 0
}

func (run *Run) groupOfUnreadable(ctx context.Context, in *Input) engine.GroupRef {
	if pod := cmp.Or(in.Pod, in.Remains); pod != nil && pod.Name != "" {
		if v, err := run.Engine.Evaluate(ctx, engine.Request{Pod: &corev1.Pod{ObjectMeta: pod.ObjectMeta}, Owners: in.Owners}); err == nil {
			return v.Group
		}
	}
	run.unreadable++
	return engine.GroupRef{}
}

// A pending is a result that waits its turn, or a group that has changed since the last flush.
type pending struct {
	result *Result
	group  track.Key
}

func pendingOf(results []*Result) (all []pending) {
	for _, r := range results {
		all = append(all, pending{result: r})
	}
	return all
}

// Groups yields one result for each group, in the order of their first members. That is at the end of the items, and in a
// watch at the end of each burst. What is in no group has a result of its own.
func (run *Run) Groups(ctx context.Context, items iter.Seq[Item], from Source) iter.Seq[*Result] {
	return func(yield func(*Result) bool) {
		var waiting []pending
		changed := map[track.Key]bool{}
		flush := func() bool {
			for r := range run.resolve(ctx, waiting) {
				if !yield(run.count(r)) {
					return false
				}
			}
			waiting, changed = nil, map[track.Key]bool{}
			run.told.Forget(run.groups.Sweep(0)...)
			return true
		}
		for r := range run.orOwners(ctx, run.judged(ctx, items, true), from) {
			if r.group == 0 || r.Err != nil {
				waiting = append(waiting, pending{result: r})
			}
			if r.group != 0 && !changed[r.group] {
				waiting, changed[r.group] = append(waiting, pending{group: r.group}), true
			}
			if r.item.EndsBurst && !flush() {
				return
			}
		}
		if ctx.Err() == nil { // or else the source may still be running
			waiting = slices.Concat(pendingOf(run.vanished(ctx, from)), waiting, pendingOf(run.podless(ctx, from, changed)))
			flush()
		}
	}
}

// KeptGroups yields the result on each group that the items of Pods have formed, in no order.
func (run *Run) KeptGroups(ctx context.Context, from Source) iter.Seq[*Result] {
	var all []pending
	known := map[track.Key]bool{}
	for _, key := range run.groups.Keys(true) {
		all, known[key] = append(all, pending{group: key}), true
	}
	return run.resolve(ctx, append(all, pendingOf(run.podless(ctx, from, known))...))
}

func (run *Run) resolve(ctx context.Context, all []pending) iter.Seq[*Result] {
	return func(yield func(*Result) bool) {
		for r := range ordered.Map(ctx, slices.Values(all), func(p pending) *Result {
			if p.result != nil {
				return p.result
			}
			return run.judgeGroup(ctx, p.group)
		}) {
			if r != nil && !yield(r) {
				return
			}
		}
	}
}

// members returns those of a group in the order in which they were judged, and the group as the engine takes it.
func (run *Run) members(key track.Key) ([]track.Member[member], engine.Group, error) {
	members, err := run.groups.Members(key)
	slices.SortFunc(members, func(a, b track.Member[member]) int { return a.Note.Number - b.Note.Number })
	group := track.GroupOf(members)
	for _, m := range members {
		if group.Budget = m.Note.Budget; m.Note.Now.After(group.Now) {
			group.Now = m.Note.Now
		}
	}
	if len(group.Judged) > 0 && group.Judged[0].Group != (engine.GroupRef{}) {
		group.Unreadable += run.unreadable
	}
	return members, group, err
}

// judgeGroup returns nil if no member could be read, since their errors say all there is to say.
func (run *Run) judgeGroup(ctx context.Context, key track.Key) *Result {
	members, group, err := run.members(key)
	if err != nil {
		return run.finish(run.prepared(&Result{Source: "a group", Err: err}))
	} else if len(group.Judged) == 0 {
		return nil
	}
	first := members[0].Note
	r := &Result{Source: first.Source, Live: first.Live, Input: Input{ID: first.ID}, item: Item{Again: track.Headline}}
	if r.Input.Now = group.Now; r.Live {
		r.Input.Key, r.Input.Replaces = key, true
	}
	var infos []PodInfo
	for _, m := range members {
		if m.Judged != nil {
			infos = append(infos, m.Note.Info)
		}
	}
	r.JudgeGroup(ctx, run.Engine, group, run.Extras.Explanation)
	r.preferRecord(infos[len(infos)-1].OwnersRecord, infos)
	r.PodInfo = groupInfo(r.Group, infos)
	return run.finish(run.prepared(r))
}

func (run *Run) judgeWhole(ctx context.Context, r *Result) {
	group := *r.Input.Whole
	group.Now, group.Budget = r.Input.Now, r.Input.Budget
	CompareMembers(ctx, run.Engine, &group)
	var infos []PodInfo
	for _, req := range group.Members {
		infos = append(infos, run.memberInfo(req.Pod, cmp.Or(req.Now, group.Now)))
	}
	if job := group.Job; job != nil { // which has no pod, but the labels that one would have
		pod := &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Namespace: job.Namespace, Labels: labels.Merge(job.Labels, job.Spec.Template.Labels)}}
		pod.Spec.Containers = job.Spec.Template.Spec.Containers
		infos = append(infos, run.memberInfo(pod, group.Now))
	} else if owner := group.Owner; owner != nil {
		infos = append(infos, run.memberInfo(&corev1.Pod{ObjectMeta: metav1.ObjectMeta{Namespace: owner.GetNamespace(), Labels: owner.GetLabels()}}, group.Now))
	}
	r.JudgeGroup(ctx, run.Engine, group, run.Extras.Explanation)
	if len(group.Members) == 0 {
		r.preferRecord(failureOfPodless(Owner{Group: group, Recorded: r.Input.Recorded}), nil)
	}
	r.PodInfo = groupInfo(r.Group, infos)
}
