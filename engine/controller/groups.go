package controller

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/util/workqueue"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/engine/cost"
	"github.com/podfate/podfate/engine/history"
	"github.com/podfate/podfate/engine/records"
	"github.com/podfate/podfate/internal/join"
	"github.com/podfate/podfate/internal/track"
)

const (
	// Members die within seconds of each other, so a group is judged this long after one has changed.
	groupDelay = 2 * time.Second
	// A group is forgotten this long after its last pod has gone.
	groupLife = 10 * time.Minute
)

// A runKey names a group, with the object that it is named after, if there is one. A pod in no group is its own.
type runKey struct {
	group engine.GroupRef
	owner join.Ref
}

type groups struct {
	*track.Groups[member]
	queue atomic.Pointer[workqueue.TypedRateLimitingInterface[runKey]]
	// early holds the runs that had news before there was a queue.
	early sync.Map
}

// A member has its fields exported for its encoding.
type member struct {
	Pod client.ObjectKey
	ID  history.ID
	// Owner is the object that the group is named after, or else the highest above the pod, or else the pod.
	Owner       join.Ref
	Labels      map[string]string `json:",omitempty"`
	Created, At time.Time
	Ended       bool
	Cost        cost.Cost    `json:",omitzero"`
	Shaped      engine.Shape `json:",omitzero"`
	// Shown has some of its verdict, as that may be shown.
	Shown engine.Verdict
}

func newGroups() *groups {
	return &groups{Groups: track.NewGroups[member](true)}
}

func (gs *groups) start(queue workqueue.TypedRateLimitingInterface[runKey]) {
	gs.queue.Store(&queue)
	for key := range gs.early.Range {
		gs.early.Delete(key)
		queue.AddAfter(key.(runKey), groupDelay)
	}
}

func (gs *groups) enqueue(key runKey) {
	gs.early.Store(key, true)
	if queue := gs.queue.Load(); queue != nil {
		gs.early.Delete(key)
		(*queue).AddAfter(key, groupDelay)
	}
}

// tellGroup tells a pod's group what has become of it.
func (r *reconciler) tellGroup(ctx context.Context, j *judgement, change track.Change) {
	v, pod := &j.record.Verdict, j.Request.Pod
	m, key := memberOf(j), runKey{group: v.Group}
	if key.group == (engine.GroupRef{}) {
		if !r.options.Record || !m.Ended || pod.Spec.RestartPolicy == corev1.RestartPolicyAlways { // which is a server, and no run
			return
		}
		key.group = engine.GroupRef{Kind: join.KindPod, Namespace: pod.Namespace, Name: pod.Name}
	}
	if m.Owner = ownerOf(&j.Request, key.group); m.Owner.Kind == key.group.Kind && m.Owner.Name == key.group.Name {
		key.owner = m.Owner
	}
	if j.inherited && !j.Request.Deleted && r.groups.Holds(track.PodKey(pod)) {
		return
	}
	err := r.groups.Put(key.tracked(), track.PodKey(pod), track.Member[member]{Judged: j.Member, Note: m}, j.Request.Deleted)
	if change >= track.Headline && r.said(key) == nil { // so no earlier process can have told of it
		err = cmp.Or(err, r.memory.Remember(key.tracked(), &track.Version[struct{}]{}))
	}
	if err != nil {
		log.FromContext(ctx).Error(err, "keeping a group's member")
	}
	if v.Cause != "" || m.Ended || change == track.Substance && r.hasSaid(key) {
		r.groups.enqueue(key)
	}
}

// tracked returns the key under which its members are kept. A name may be taken again.
func (k runKey) tracked() track.Key {
	return track.KeyOf([...]string{k.group.Kind, k.group.Namespace, k.group.Name, string(k.owner.UID)})
}

func memberOf(j *judgement) member {
	v, pod := j.record.Verdict.Shortened(maxMessage), j.Request.Pod
	m := member{
		Pod: client.ObjectKeyFromObject(pod), ID: history.IDOf(pod.Namespace, pod.Name, string(pod.UID)), Created: pod.CreationTimestamp.Time,
		Ended: track.Ended(pod) || j.Request.Deleted, Labels: lastingLabels(pod), Shaped: records.ShapeOf(pod),
		Shown: engine.Verdict{
			Outcome: v.Outcome, Inconclusive: v.Inconclusive, Cause: v.Cause, Origin: v.Origin, Recoverable: v.Recoverable, Container: v.Container,
			Message: v.Message, Signature: v.Signature, Advice: v.Advice[:min(1, len(v.Advice))], Retry: v.Retry, BlamedNode: v.BlamedNode,
			Intended: v.Intended,
		},
	}
	_, exited := cost.Exits(pod)
	if m.At = cmp.Or(v.At, exited, m.Created); v.Outcome != engine.OutcomeSucceeded {
		m.Cost = cost.Of(pod, v.At, time.Now()).Cost
	}
	return m
}

// lastingLabels returns a few of those that say whose the work is, and not which run.
func lastingLabels(pod *corev1.Pod) map[string]string {
	const most = 6
	labels := map[string]string{}
	for _, key := range slices.SortedFunc(maps.Keys(pod.Labels), func(a, b string) int { return cmp.Or(len(a)-len(b), cmp.Compare(a, b)) }) {
		if len(labels) < most && len(key) < 64 && !strings.HasSuffix(key, "job-name") && !strings.HasSuffix(strings.ToLower(key), "uid") {
			labels[key] = pod.Labels[key]
		}
	}
	return labels
}

// said returns the last verdict on a run that this process has told of. It is nil until there has been news.
func (r *reconciler) said(key runKey) *track.Version[struct{}] {
	last, _ := r.memory.Recall(key.tracked(), &engine.Request{}) // without it, an Event is only dated anew
	return last
}

func (r *reconciler) hasSaid(key runKey) bool {
	last := r.said(key)
	return last != nil && last.Digest != track.Digest{}
}

func ownerOf(req *engine.Request, group engine.GroupRef) join.Ref {
	chain := []metav1.Object{req.Pod}
	if req.Job != nil {
		chain = append(chain, req.Job)
	}
	for _, owner := range req.Owners {
		chain = append(chain, owner)
	}
	owner := join.Ref{APIVersion: "v1", Kind: join.KindPod, Namespace: req.Pod.Namespace, Name: req.Pod.Name, UID: req.Pod.UID}
	for _, object := range chain {
		if above, owned := join.OwnerOf(object); owned && (owner.Kind != group.Kind || owner.Name != group.Name) {
			owner = above
		}
	}
	return owner
}

// rejudged fetches again for a member whose verdict was inherited. It returns nil if the pod cannot be had.
func (r *reconciler) rejudged(ctx context.Context, key client.ObjectKey) *engine.Member {
	pod := &corev1.Pod{}
	if r.client.Get(ctx, key, pod) != nil {
		return nil
	}
	j, err := r.judge(ctx, engine.Request{Pod: pod}, records.OnPod(pod), thoroughly)
	if err != nil {
		return nil
	}
	return j.Member
}
