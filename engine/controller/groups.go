package controller

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync/atomic"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/util/workqueue"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/internal/defaults"
	"github.com/podfate/podfate/internal/track"
)

const (
	// Members die within seconds of each other, so a group is judged this long after one has changed.
	groupDelay = 2 * time.Second
	// A group is forgotten this long after its last pod has gone.
	groupLife = 10 * time.Minute
)

type groups struct {
	*track.Groups[member]
	// queue is there before any pod is judged, or else soon after.
	queue atomic.Pointer[workqueue.TypedRateLimitingInterface[track.Key]]
}

// A member has its fields exported for its encoding.
type member struct {
	Pod   client.ObjectKey
	Owner corev1.ObjectReference
	// Message is as it may be shown.
	Message string
	Cause   engine.Cause
	At      time.Time
	// Notable says that there is trouble or an end to tell of.
	Notable bool
}

func newGroups() *groups { return &groups{Groups: track.NewGroups[member](true)} }

func (gs *groups) start(queue workqueue.TypedRateLimitingInterface[track.Key]) {
	gs.queue.Store(&queue)
	for _, key := range gs.Keys(true) {
		queue.AddAfter(key, groupDelay)
	}
}

// tellGroup tells a pod's group what has become of it.
func (r *reconciler) tellGroup(ctx context.Context, j *judgement, change track.Change) {
	v, pod := &j.record.verdict, j.Request.Pod
	if v.Group == (engine.GroupRef{}) || j.inherited && r.groups.Holds(track.PodKey(pod)) {
		return
	}
	m := member{
		Pod: client.ObjectKeyFromObject(pod), Owner: ownerOf(&j.Request, v.Group), Message: v.Message, Cause: v.Cause,
		At: cmp.Or(v.At, pod.CreationTimestamp.Time), Notable: v.Cause != "" || v.Outcome == engine.OutcomeSucceeded,
	}
	key := track.GroupKey(v.Group)
	err := r.groups.Put(key, track.PodKey(pod), track.Member[member]{Judged: j.Member, Note: m}, j.Request.Deleted)
	if change >= track.Headline && r.said(key) == nil { // so no earlier process can have told of it
		err = cmp.Or(err, r.memory.Remember(key, &track.Version[struct{}]{}))
	}
	if err != nil {
		log.FromContext(ctx).Error(err, "keeping a group's member")
	}
	if queue := r.groups.queue.Load(); m.Notable && queue != nil {
		(*queue).AddAfter(key, groupDelay)
	}
}

// said returns the last verdict on a group that this process has told of. It is nil until there has been news.
func (r *reconciler) said(group track.Key) *track.Version[struct{}] {
	last, _ := r.memory.Recall(group, &engine.Request{}) // without it, an Event is only dated anew
	return last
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
func (r *reconciler) judgeGroup(ctx context.Context, key track.Key) (reconcile.Result, error) {
	kept, err := r.groups.Members(key)
	if len(kept) == 0 || err != nil {
		return reconcile.Result{}, err
	}
	var members []member
	for _, m := range kept {
		members = append(members, m.Note)
	}
	slices.SortFunc(members, func(a, b member) int { return cmp.Compare(a.Pod.Name, b.Pod.Name) })
	owner := slices.MaxFunc(members, func(a, b member) int { return a.At.Compare(b.At) }).Owner
	said := r.said(key)
	if said == nil {
		if told, err := r.toldBefore(ctx, owner, members); told || err != nil {
			return reconcile.Result{}, err
		}
	}
	for i, m := range kept {
		if m.Judged == nil {
			kept[i].Judged = r.rejudged(ctx, m.Note.Pod)
		}
	}
	v, err := r.engine.EvaluateGroup(ctx, track.GroupOf(kept))
	if errors.Is(err, engine.ErrInvalidRequest) {
		err = reconcile.TerminalError(err)
	}
	if err != nil || v.Cause == "" && v.Outcome != engine.OutcomeSucceeded {
		return reconcile.Result{}, err
	}
	event := r.groupEvent(owner, &v, members)
	if now := track.VersionOf(engine.Request{}, &v.Verdict, false, struct{}{}); said == nil || now.Digest.Since(said.Digest) >= track.Headline {
		if err = r.announce(ctx, event); err == nil {
			err = r.memory.Remember(key, now)
		}
	}
	if err != nil {
		return reconcile.Result{}, err
	}
	return reconcile.Result{RequeueAfter: v.RecheckAfter}, nil
}

// Events last for an hour by default, so the lack of one says nothing of an older failure.
const eventLife = 45 * time.Minute

// toldBefore reports whether there is nothing that an earlier process has not said. That one may have known members that are gone.
func (r *reconciler) toldBefore(ctx context.Context, owner corev1.ObjectReference, members []member) (bool, error) {
	if !slices.ContainsFunc(members, func(m member) bool { return m.Notable && time.Since(m.At) < eventLife }) {
		return true, nil
	}
	var events corev1.EventList
	err := r.live.List(ctx, &events, client.InNamespace(owner.Namespace),
		client.MatchingFields{"involvedObject.uid": string(owner.UID), "reportingComponent": defaults.Controller})
	return slices.ContainsFunc(events.Items, func(event corev1.Event) bool {
		return !slices.ContainsFunc(members, func(m member) bool { return m.Notable && m.At.After(event.LastTimestamp.Time) })
	}), err
}

// rejudged fetches again for a member whose verdict was inherited. It returns nil if the pod cannot be had.
func (r *reconciler) rejudged(ctx context.Context, key client.ObjectKey) *engine.Member {
	pod := &corev1.Pod{}
	if r.client.Get(ctx, key, pod) != nil {
		return nil
	}
	j, err := r.judge(ctx, engine.Request{Pod: pod}, recordOn(pod), thoroughly)
	if err != nil {
		return nil
	}
	return j.Member
}

func (r *reconciler) groupEvent(owner corev1.ObjectReference, v *engine.GroupVerdict, members []member) *corev1.Event {
	if !r.options.QuoteLogs && v.Cause != "" {
		v.Message = "the verdicts on its pods say more"
		if i := slices.IndexFunc(members, func(m member) bool {
			return m.Message != "" && (m.Pod.Name == v.Culprit || v.Culprit == "" && m.Cause == v.Cause)
		}); i >= 0 {
			v.Message = members[i].Message
		}
	}
	if v.Culprit != "" {
		v.Message = fmt.Sprintf("the culprit is %s, with %d of %d pods as collateral: %s", v.Culprit, v.Collateral, v.Members, v.Message)
	}
	gist := fmt.Sprint(v.Outcome, v.Inconclusive, v.Cause, v.Culprit)
	return newEvent(owner, gist, "GroupVerdict"+string(v.Outcome), headline(v.Verdict), v.Cause != "" && !v.Inconclusive)
}
