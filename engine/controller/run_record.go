package controller

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/engine/cost"
	"github.com/podfate/podfate/engine/history"
	"github.com/podfate/podfate/engine/records"
	"github.com/podfate/podfate/internal/join"
	"github.com/podfate/podfate/internal/track"
)

// maxSeries is how many Histories one run of many steps goes into.
const maxSeries = 32

// uid is the owner's, or for a group that is named after no object, its first pod's.
func (u *run) uid() types.UID {
	if u.owner.UID != "" {
		return u.owner.UID
	}
	first := slices.MinFunc(u.members, func(a, b track.Member[member]) int {
		return cmp.Or(a.Note.Created.Compare(b.Note.Created), cmp.Compare(a.Note.ID, b.Note.ID))
	})
	return types.UID(fmt.Sprintf("%016x", first.Note.ID))
}

// isOnRecord reports whether an earlier process has done all that there is to do for a run, or had nothing to do.
func (r *reconciler) isOnRecord(ctx context.Context, u *run) bool {
	ended, names := u.lastMember().At, []string{}
	switch job := u.job(); {
	case u.record != nil:
		ended, names = u.record.Ended, u.record.Histories
	case job != nil && endOf(job).IsZero():
		return !u.gone
	case u.object != nil && !u.gone && r.options.Record && r.mayAnnotate(u):
		return false
	default:
		if job != nil {
			ended = endOf(job)
		}
		for series := range r.attemptsOf(u) {
			names = append(names, records.NameOf(series))
		}
	}
	return !r.keepsHistories(ctx, u) || !slices.ContainsFunc(names, func(name string) bool {
		return r.histories.Wants(u.group.Namespace, name, &records.Run{UID: u.uid(), Ended: ended.UTC()})
	})
}

func (r *reconciler) keepsHistories(ctx context.Context, u *run) bool {
	return r.histories != nil && r.histories.Kept(ctx, u.group.Namespace)
}

// A seriesPart is what a run has of one series.
type seriesPart struct {
	failed  []records.Attempt
	success *history.Attempt
	// unfinished has its tasks whose last pod has not surely succeeded.
	unfinished map[string]bool
	hasCulprit bool
}

func (r *reconciler) attemptsOf(u *run) map[string]*seriesPart {
	parts, deciding := map[string]*seriesPart{}, u.deciding()
	if a := u.template; a != nil {
		parts[a.Series] = &seriesPart{hasCulprit: true}
		if u.verdict.Outcome == engine.OutcomeSucceeded {
			parts[a.Series].success = new(records.Fingerprint(*a))
		}
	}
	for _, kept := range u.members {
		m := &kept.Note
		a, _ := r.comparison.index.Get(m.ID) // one in memory has no error
		hasCulprit := deciding != nil && deciding.ID == m.ID
		if a == nil || a.Series == "" || parts[a.Series] == nil && len(parts) >= maxSeries && !hasCulprit {
			continue
		}
		part, task := cmp.Or(parts[a.Series], &seriesPart{unfinished: map[string]bool{}}), cmp.Or(a.Task, a.Pod)
		parts[a.Series], part.hasCulprit = part, part.hasCulprit || hasCulprit
		if part.unfinished[task] = true; m.Shown.Outcome == engine.OutcomeSucceeded && !m.Shown.Inconclusive {
			delete(part.unfinished, task)
		}
		if m.Shown.Outcome == engine.OutcomeFailed && !m.Shown.Inconclusive {
			part.failed = append(part.failed, failedAttempt(a, m))
		} else if a.Outcome == string(engine.OutcomeSucceeded) {
			part.success = new(records.Fingerprint(*a))
		}
	}
	return parts
}

func failedAttempt(a *history.Attempt, m *member) records.Attempt {
	v := &m.Shown
	failed := records.Attempt{Attempt: records.Short(*a), Message: v.Message, Recoverable: v.Recoverable, Shaped: m.Shaped, Retry: engine.ShapeAfter(v)}
	failed.Outcome, failed.Cause, failed.Origin = string(v.Outcome), string(v.Cause), string(v.Origin)
	return failed
}

// wasted returns what the run's failures took, by whose fault they were. A run that fails wastes all its pods that did not succeed.
func (u *run) wasted() map[engine.Origin]cost.Cost {
	wasted := map[engine.Origin]cost.Cost{}
	for _, m := range u.members {
		origin := m.Note.Shown.Origin
		if u.verdict.Outcome == engine.OutcomeFailed && (origin == "" || u.verdict.Collateral > 0) {
			origin = u.verdict.Origin
		}
		if sum := wasted[origin]; origin != "" {
			sum.Add(m.Note.Cost)
			wasted[origin] = sum
		}
	}
	return wasted
}

// news returns the run as each of its series' Histories is to have it.
func (r *reconciler) news(u *run) (all []*records.History) {
	whole := records.Run{
		Kind: u.group.Kind, Name: u.group.Name, UID: u.uid(), Labels: u.lastMember().Labels, Cancelled: u.cancelled(),
		Ended: u.ended.UTC().Truncate(time.Second), Recorded: time.Now().UTC().Truncate(time.Second),
	}
	if whole.Judged(&u.verdict); u.ended.IsZero() {
		whole.Outcome = engine.OutcomeRunning
	}
	for _, c := range u.wasted() {
		whole.Cost.Add(c)
	}
	for _, m := range u.members {
		if whole.Started.IsZero() || m.Note.Created.Before(whole.Started) {
			whole.Started = m.Note.Created.UTC()
		}
	}
	if u.object != nil {
		whole.Started = u.object.GetCreationTimestamp().UTC()
		if parent, owned := join.OwnerOf(u.object); owned {
			whole.Parent = parent.Kind + "/" + parent.Name
		}
	}
	if m := u.deciding(); m != nil {
		a, _ := r.comparison.index.Get(m.ID) // one in memory has no error
		whole.Node = cmp.Or(a, &history.Attempt{}).Node
	}
	parts := r.attemptsOf(u)
	blamed := slices.ContainsFunc(slices.Collect(maps.Values(parts)), func(p *seriesPart) bool { return p.hasCulprit })
	for _, series := range slices.Sorted(maps.Keys(parts)) {
		part, own, h := parts[series], whole, records.NewHistory(u.group.Namespace, series)
		switch failed := whole.Outcome == engine.OutcomeFailed; {
		case u.ended.IsZero() && len(part.failed) == 0, failed && blamed && !part.hasCulprit && len(part.unfinished) > 0:
			continue
		case failed && blamed && !part.hasCulprit:
			own.Judged(&engine.GroupVerdict{Verdict: engine.Verdict{Outcome: engine.OutcomeSucceeded}})
			own.Part, own.Node, own.Cost = true, "", cost.Cost{}
		}
		blamed = blamed || whole.Outcome == engine.OutcomeFailed // with no culprit, the first series takes the failure
		own.Attempts, h.LastSuccess = part.failed, part.success
		h.Runs = []records.Run{own}
		all = append(all, h)
	}
	return all
}

// recallCause takes the cause from the run's History, where an earlier process saw pods that this one has not.
func (r *reconciler) recallCause(u *run) {
	if u.template == nil || u.verdict.Outcome != engine.OutcomeFailed || u.record != nil || u.cancelled() || r.histories == nil {
		return
	}
	if h, _ := r.histories.Get(u.group.Namespace, records.NameOf(u.template.Series)); h != nil && h.Run(u.uid()) != nil {
		if earlier := h.Run(u.uid()).Verdict(u.group.Namespace); earlier.Cause != "" {
			earlier.Outcome, earlier.At, earlier.Retry, earlier.Final, earlier.Recorded = engine.OutcomeFailed, u.verdict.At, u.verdict.Retry, true, time.Time{}
			u.verdict = earlier
		}
	}
}

// publishRun may be repeated at any point. The owner's annotation comes last, and then the run is counted.
func (r *reconciler) publishRun(ctx context.Context, u *run) error {
	r.recallCause(u)
	said, final := r.said(u.runKey), !u.ended.IsZero()
	now := &track.Version[struct{}]{Digest: track.DigestOf(u.verdict.Verdict)}
	changed := said != nil && now.Digest.Since(said.Digest) >= track.Headline
	_, counted := r.counted.Get(u.uid())
	justEnded := final && u.record == nil && !counted && time.Since(u.ended) < eventLife && (said != nil || u.object != nil || u.gone)
	if changed && time.Since(u.lastMember().At) < records.Life || justEnded {
		if err := r.announceRun(ctx, u); err != nil {
			return err
		}
	}
	var names []string
	for _, h := range r.news(u) {
		if names = append(names, h.Name); r.keepsHistories(ctx, u) && time.Since(h.Last()) < records.Life {
			r.histories.Add(h)
		}
		r.alerts.Runs(h)
	}
	if final && (u.record == nil || changed && track.Between(u.record.Verdict.Verdict, u.verdict.Verdict) >= track.Headline) {
		if err := r.annotateOwner(ctx, u, names); err != nil {
			return err
		}
	}
	if justEnded {
		r.counted.Add(u.uid(), struct{}{})
		r.metrics.CountRun(u.group.Namespace, &u.verdict.Verdict, u.wasted())
	}
	if changed && (u.verdict.Cause != "" || r.hasSaid(u.runKey)) {
		return r.memory.Remember(u.tracked(), now)
	}
	return nil
}

// announceRun writes an Event on the owner when there is trouble or that has ended, and a failure on what started the run too.
func (r *reconciler) announceRun(ctx context.Context, u *run) error {
	v := u.verdict
	hadTrouble := r.hasSaid(u.runKey) || slices.ContainsFunc(u.members, func(m track.Member[member]) bool { return m.Note.Shown.Cause != "" })
	if u.group.Kind == join.KindPod || v.Cause == "" && (!hadTrouble || v.Outcome != engine.OutcomeSucceeded) {
		return nil
	}
	if v.Culprit != "" && v.Members > 1 {
		v.Message = fmt.Sprintf("the culprit is %s, with %d of %d pods as collateral: %s", v.Culprit, v.Collateral, v.Members, v.Message)
	}
	gist, reason, warning := fmt.Sprint(v.Outcome, v.Inconclusive, v.Cause, v.Culprit), "GroupVerdict"+string(v.Outcome), v.Cause != "" && !v.Inconclusive
	err := r.announce(ctx, newEvent(eventSubject(cmp.Or(u.owner, u.lastMember().Owner)), gist, reason, headline(v.Verdict), warning))
	if err != nil || u.ended.IsZero() || v.Outcome != engine.OutcomeFailed || u.object == nil {
		return err
	}
	if parent, owned := join.OwnerOf(u.object); owned {
		return r.announce(ctx, newEvent(eventSubject(parent), string(u.uid()), reason, u.group.Kind+"/"+u.group.Name+": "+headline(v.Verdict), warning))
	}
	return nil
}

func eventSubject(ref join.Ref) corev1.ObjectReference {
	return corev1.ObjectReference{APIVersion: ref.APIVersion, Kind: ref.Kind, Namespace: ref.Namespace, Name: ref.Name, UID: ref.UID}
}

func (r *reconciler) mayAnnotate(u *run) bool {
	_, refused := r.refusals.Load("patch " + u.owner.Kind)
	return !refused
}

func (r *reconciler) annotateOwner(ctx context.Context, u *run, histories []string) error {
	if u.object == nil || u.gone || !r.options.Record {
		return nil
	}
	record := records.Owner{Verdict: u.verdict, UID: u.owner.UID, Ended: u.ended.UTC(), Recorded: time.Now().UTC().Truncate(time.Second), Histories: histories}
	patch, err := record.Patch()
	if err != nil {
		return err
	}
	err = r.client.Patch(ctx, &metav1.PartialObjectMetadata{
		TypeMeta:   metav1.TypeMeta{APIVersion: u.owner.APIVersion, Kind: u.owner.Kind},
		ObjectMeta: metav1.ObjectMeta{Namespace: u.owner.Namespace, Name: u.owner.Name},
	}, client.RawPatch(types.MergePatchType, patch))
	if apierrors.IsForbidden(err) {
		if _, said := r.refusals.LoadOrStore("patch "+u.owner.Kind, true); !said {
			log.FromContext(ctx).Info("owners lack their verdicts for want of a right", "right", "patch "+u.owner.Kind)
		}
	} else if !apierrors.IsInvalid(err) && !apierrors.IsConflict(err) { // its annotations are full, or a namesake has its place
		return client.IgnoreNotFound(err)
	}
	return nil
}
