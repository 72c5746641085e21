package controller

import (
	"cmp"
	"context"
	"slices"
	"sync/atomic"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/util/workqueue"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/engine/history"
	"github.com/podfate/podfate/engine/records"
	"github.com/podfate/podfate/internal/join"
	"github.com/podfate/podfate/internal/track"
)

const (
	// maxAttempts is how many pods are remembered for comparison, in about 700 bytes each.
	maxAttempts = 100_000
	// A pod whose history has changed is judged again this much later, so that a wave of pods costs it one verdict.
	compareDelay = 3 * time.Second
)

// comparison holds the attempts of all the pods that were seen, and of those that are gone too.
type comparison struct {
	index *history.Index
	// versions holds, by UID, the resource version of each unfinished pod that is in the index, and nothing for an ended one.
	versions *track.Recent[types.UID, string]
	queue    atomic.Pointer[workqueue.TypedRateLimitingInterface[reconcile.Request]]
}

// put has the pods judged again that the attempt may bear on.
func (c *comparison) put(pod *corev1.Pod, a *history.Attempt) error {
	if a == nil {
		return nil
	}
	news, err := c.index.Put(a)
	c.versions.Add(pod.UID, versionOf(pod))
	if queue := c.queue.Load(); news && queue != nil {
		for _, id := range c.index.Affected(a.ID()) {
			if other, _ := c.index.Get(id); other != nil {
				(*queue).AddAfter(reconcile.Request{NamespacedName: client.ObjectKey{Namespace: other.Namespace, Name: other.Pod}}, compareDelay)
			}
		}
	}
	return err
}

func versionOf(pod *corev1.Pod) string {
	if track.Ended(pod) {
		return ""
	}
	return cmp.Or(pod.ResourceVersion, "none")
}

// compare judges a pod in trouble again, with its history.
func (r *reconciler) compare(ctx context.Context, j *judgement) (err error) {
	if err := r.comparison.put(j.Request.Pod, j.Attempt); err != nil || j.Attempt == nil || j.Attempt.Cause == "" {
		return err
	}
	if asks(j.Request.Pod, j.Request.Job) && r.options.Act != ActOff {
		if err := r.indexSiblings(ctx, j); err != nil {
			return err
		}
	}
	attempt := j.Attempt
	if j.Request.History, err = r.comparison.index.Of(attempt.ID()); err == nil {
		j.Judgement.Judgement, err = r.engine.Judge(ctx, j.Request, engine.Extras{Member: true})
	}
	j.Attempt, j.record.Verdict, j.record.Used.Trouble = attempt, j.Verdict, troubleKept(attempt)
	return err
}

// indexSiblings sees to it that no other pod of the Job is missing from the index, or is there as it no longer is.
func (r *reconciler) indexSiblings(ctx context.Context, j *judgement) error {
	pod, job := j.Request.Pod, j.Request.Job
	from, which := client.Reader(r.client), client.ListOption(client.MatchingFields{bySubject: indexKey(join.Ref{Kind: join.KindJob, Name: job.Name})})
	if j.live { // the cache may be behind, or narrowed by a selector
		from, which = r.live, client.MatchingLabels(cmp.Or(job.Spec.Selector, &metav1.LabelSelector{}).MatchLabels)
	}
	var pods corev1.PodList
	err := from.List(ctx, &pods, client.InNamespace(pod.Namespace), which, client.UnsafeDisableDeepCopy)
	for _, other := range slices.DeleteFunc(pods.Items, func(other corev1.Pod) bool { return other.UID == pod.UID || !metav1.IsControlledBy(&other, job) }) {
		err = cmp.Or(err, r.indexUnfetched(ctx, engine.Request{Pod: &other, Job: job}))
	}
	return err
}

// indexUnfetched puts a pod in the index by its status, and by what its record says of the evidence that was fetched.
func (r *reconciler) indexUnfetched(ctx context.Context, req engine.Request) error {
	if version, known := r.comparison.versions.Get(req.Pod.UID); known && version == versionOf(req.Pod) {
		return nil
	}
	j, err := r.engine.Judge(ctx, req, engine.Extras{Attempt: true})
	if err != nil || j.Attempt == nil {
		return err
	}
	if old, a := records.OnPod(req.Pod), j.Attempt; track.Ended(req.Pod) && old.Used.Error != "" {
		a.Outcome, a.Cause, a.Origin = string(old.Verdict.Outcome), string(old.Verdict.Cause), string(old.Verdict.Origin)
		a.Error, a.Signature, a.Plain = old.Used.Error, old.Used.Signature, old.Used.Plain
	}
	return r.comparison.put(req.Pod, j.Attempt)
}

// troubleKept is the part of an attempt that needs evidence to make, and quotes none.
func troubleKept(a *history.Attempt) history.Trouble {
	return history.Trouble{Error: a.Error, Signature: a.Signature, Plain: a.Plain}
}
