package controller

import (
	"context"
	"slices"
	"sync"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/podfate/podfate/internal/join"
)

// asks reports whether a Job has a rule for the condition. Under Ignore, a deleted pod would come back for ever.
func asks(job *batchv1.Job) bool {
	policy := job.Spec.PodFailurePolicy
	return policy != nil && slices.ContainsFunc(policy.Rules, func(rule batchv1.PodFailurePolicyRule) bool {
		return rule.Action != batchv1.PodFailurePolicyActionIgnore && slices.Contains(rule.OnPodConditions,
			batchv1.PodFailurePolicyOnPodConditionsPattern{Type: ConditionPermanent, Status: corev1.ConditionTrue})
	})
}

// goesOn reports whether there is anything left to stop. Each of a Job's conditions ends or suspends it.
func goesOn(job *batchv1.Job) bool {
	return job.DeletionTimestamp == nil && !slices.ContainsFunc(job.Status.Conditions, func(c batchv1.JobCondition) bool {
		return c.Status == corev1.ConditionTrue
	})
}

// neverStarted is false of a pod with a failed container, which has a log to keep and is about to end by itself.
func neverStarted(pod *corev1.Pod) bool {
	return pod.Status.Phase == corev1.PodPending && pod.DeletionTimestamp == nil && !slices.ContainsFunc(statusesOf(pod), func(c corev1.ContainerStatus) bool {
		return c.State.Terminated != nil && c.State.Terminated.ExitCode != 0
	})
}

func statusesOf(pod *corev1.Pod) []corev1.ContainerStatus {
	return slices.Concat(pod.Status.InitContainerStatuses, pod.Status.ContainerStatuses)
}

// repeated reports whether a failure is permanent without its log, or an earlier attempt has had the same line.
func (r *reconciler) repeated(ctx context.Context, j *judgement) (bool, error) {
	line, pod := j.record.basis.Line, j.Request.Pod
	if line == "" {
		return true, nil
	}
	job, _ := join.JobOf(pod)
	var siblings corev1.PodList
	err := r.client.List(ctx, &siblings, client.InNamespace(pod.Namespace), client.MatchingFields{bySubject: indexKey(job)}, client.UnsafeDisableDeepCopy)
	return slices.ContainsFunc(siblings.Items, func(other corev1.Pod) bool {
		return other.UID != pod.UID && precedes(&other, pod) && recordOn(&other).basis.Line == line
	}), err
}

// precedes is false of two shards that ran side by side, which one passing fault can bring down alike.
func precedes(earlier, later *corev1.Pod) bool {
	const index = batchv1.JobCompletionIndexAnnotation
	return earlier.Annotations[index] == later.Annotations[index] && !slices.ContainsFunc(statusesOf(earlier), func(c corev1.ContainerStatus) bool {
		return c.State.Terminated != nil && c.State.Terminated.FinishedAt.After(later.CreationTimestamp.Time)
	})
}

// A limit caps the pods that are acted on in any minute.
type limit struct {
	perMinute int

	mu    sync.Mutex
	taken map[types.UID]time.Time // nil until the marks of the last leader are counted
}

// wait returns how long it is until there is room for a pod, or 0.
func (l *limit) wait(ctx context.Context, cache client.Reader, uid types.UID) time.Duration {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.taken == nil {
		var pods corev1.PodList
		if cache.List(ctx, &pods, client.UnsafeDisableDeepCopy) != nil {
			return time.Second
		}
		l.taken = map[types.UID]time.Time{}
		for i := range pods.Items {
			if pod := &pods.Items[i]; marked(pod) {
				l.taken[pod.UID] = pod.Status.Conditions[conditionOf(pod)].LastTransitionTime.Add(time.Second) // it was rounded down
			}
		}
	}
	return l.untilRoom(uid)
}

func (l *limit) untilRoom(uid types.UID) time.Duration {
	soonest := time.Minute
	for other, at := range l.taken {
		if left := time.Minute - time.Since(at); left <= 0 || left > 2*time.Minute {
			delete(l.taken, other)
		} else {
			soonest = min(soonest, left)
		}
	}
	if _, again := l.taken[uid]; again || len(l.taken) < l.perMinute {
		return 0
	}
	return soonest
}

// take follows wait, and reports whether the room was still there.
func (l *limit) take(uid types.UID) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.taken == nil || l.untilRoom(uid) > 0 {
		return false
	}
	l.taken[uid] = time.Now()
	return true
}
