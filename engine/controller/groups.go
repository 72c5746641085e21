package controller

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/internal/defaults"
)

// tellGroup tells a pod's group what has become of it.
func (r *reconciler) tellGroup(ctx context.Context, j *judgement, news bool) {
	v, pod := &j.record.verdict, j.Request.Pod
	if v.Group == (engine.GroupRef{}) {
		return
	}
	m := member{
		name: pod.Name, cause: v.Cause, message: v.Message, deleted: j.Request.Deleted, at: cmp.Or(v.At, pod.CreationTimestamp.Time),
		notable: v.Cause != "" || v.Outcome == engine.OutcomeSucceeded,
	}
	if !j.inherited {
		judged, err := r.engine.EvaluateMember(ctx, j.Request)
		if err != nil {
			log.FromContext(ctx).Error(err, "judging a group's member")
		} else {
			m.judged = &judged
		}
	}
	r.groups.update(v.Group, ownerOf(&j.Request, v.Group), pod.UID, m, news)
}

// ownerOf returns the object that a group is named after, or else the highest above the pod, or else the pod.
func ownerOf(req *engine.Request, group engine.GroupRef) corev1.ObjectReference {
	chain := []metav1.Object{req.Pod}
	if req.Job != nil {
		chain = append(chain, req.Job)
	}
	for _, owner := range req.Owners {
		chain = append(chain, owner)
	}
	owner := referenceTo(req.Pod)
	for _, object := range chain {
		for _, above := range object.GetOwnerReferences() {
			owner.APIVersion, owner.Kind, owner.Name, owner.UID = above.APIVersion, above.Kind, above.Name, above.UID
			if above.Kind == group.Kind && above.Name == group.Name {
				return owner
			}
		}
	}
	return owner
}

// judgeGroup writes a group's verdict as an Event on its owner, once there is trouble or an end to tell of.
func (r *reconciler) judgeGroup(ctx context.Context, ref engine.GroupRef) (reconcile.Result, error) {
	g, members := r.groups.look(ref)
	if told, err := r.toldBefore(ctx, &g, members); told || err != nil {
		return reconcile.Result{}, err
	}
	var group engine.Group
	for _, m := range members {
		if judged := cmp.Or(m.judged, r.rejudged(ctx, ref, m)); judged != nil {
			group.Judged = append(group.Judged, *judged)
		} else {
			group.Unreadable++
		}
	}
	v, err := r.engine.EvaluateGroup(ctx, group)
	if errors.Is(err, engine.ErrInvalidRequest) {
		err = reconcile.TerminalError(err)
	}
	if err != nil || v.Cause == "" && v.Outcome != engine.OutcomeSucceeded {
		return reconcile.Result{}, err
	}
	if event := r.groupEvent(g.owner, &v, members); event.Name+event.Message != g.said {
		if err := r.announce(ctx, event); err != nil {
			return reconcile.Result{}, err
		}
		r.groups.say(ref, event.Name+event.Message)
	}
	return reconcile.Result{RequeueAfter: v.RecheckAfter}, nil
}

// Events last for an hour by default, so the lack of one says nothing of an older failure.
const eventLife = 45 * time.Minute

// toldBefore reports whether there is nothing that an earlier process has not said. That one may have known members that are gone.
func (r *reconciler) toldBefore(ctx context.Context, g *group, members []member) (bool, error) {
	if g.news || g.said != "" {
		return false, nil
	}
	if !slices.ContainsFunc(members, func(m member) bool { return m.notable && time.Since(m.at) < eventLife }) {
		return true, nil
	}
	var events corev1.EventList
	err := r.live.List(ctx, &events, client.InNamespace(g.owner.Namespace),
		client.MatchingFields{"involvedObject.uid": string(g.owner.UID), "reportingComponent": defaults.Controller})
	return slices.ContainsFunc(events.Items, func(event corev1.Event) bool {
		return !slices.ContainsFunc(members, func(m member) bool { return m.notable && m.at.After(event.LastTimestamp.Time) })
	}), err
}

// rejudged fetches again for a member whose verdict was inherited. It returns nil if the pod cannot be had.
func (r *reconciler) rejudged(ctx context.Context, ref engine.GroupRef, m member) *engine.Member {
	pod := &corev1.Pod{}
	if m.judged != nil || r.client.Get(ctx, client.ObjectKey{Namespace: ref.Namespace, Name: m.name}, pod) != nil {
		return nil
	}
	j, err := r.judge(ctx, engine.Request{Pod: pod}, recordOn(pod), true)
	if err != nil {
		return nil
	}
	judged, err := r.engine.EvaluateMember(ctx, j.Request)
	if err != nil {
		return nil
	}
	return &judged
}

func (r *reconciler) groupEvent(owner corev1.ObjectReference, v *engine.GroupVerdict, members []member) *corev1.Event {
	if !r.options.QuoteLogs && v.Cause != "" {
		v.Message = "the verdicts on its pods say more"
		slices.SortFunc(members, func(a, b member) int { return cmp.Compare(a.name, b.name) })
		if i := slices.IndexFunc(members, func(m member) bool {
			return m.message != "" && (m.name == v.Culprit || v.Culprit == "" && m.cause == v.Cause)
		}); i >= 0 {
			v.Message = members[i].message
		}
	}
	if v.Culprit != "" {
		v.Message = fmt.Sprintf("the culprit is %s, with %d of %d pods as collateral: %s", v.Culprit, v.Collateral, v.Members, v.Message)
	}
	gist := fmt.Sprint(v.Outcome, v.Inconclusive, v.Cause, v.Culprit)
	return newEvent(owner, gist, "GroupVerdict"+string(v.Outcome), headline(v.Verdict), v.Cause != "" && !v.Inconclusive)
}
