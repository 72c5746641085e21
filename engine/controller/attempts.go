package controller

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/internal/join"
	"github.com/podfate/podfate/internal/track"
)

// A mark takes down the whole Job. So one pod's verdict is set against all else that the Job shows.

// siblings returns the other pods of a pod's Job, which nobody may change.
func (r *reconciler) siblings(ctx context.Context, j *judgement) ([]corev1.Pod, error) {
	pod, job := j.Request.Pod, j.Request.Job
	from, which := client.Reader(r.client), client.ListOption(client.MatchingFields{bySubject: indexKey(join.Ref{Kind: join.KindJob, Name: job.Name})})
	if j.live { // the cache may be behind, or narrowed by a selector
		from, which = r.live, client.MatchingLabels(cmp.Or(job.Spec.Selector, &metav1.LabelSelector{}).MatchLabels)
	}
	var pods corev1.PodList
	err := from.List(ctx, &pods, client.InNamespace(pod.Namespace), which, client.UnsafeDisableDeepCopy)
	return slices.DeleteFunc(pods.Items, func(other corev1.Pod) bool { return other.UID == pod.UID || !metav1.IsControlledBy(&other, job) }), err
}

// longestBackoff is more than a Job waits before it replaces a pod.
const longestBackoff = 15 * time.Minute

// superseded reports whether a pod is no longer its task's latest attempt. The later one may be gone by now.
func superseded(pod *corev1.Pod, job *batchv1.Job, siblings []corev1.Pod) bool {
	if !track.Ended(pod) { // a Job with a podFailurePolicy replaces only those that have
		return false
	}
	resumed := slices.ContainsFunc(job.Status.Conditions, func(c batchv1.JobCondition) bool {
		return c.Type == batchv1.JobSuspended && c.LastTransitionTime.After(pod.CreationTimestamp.Time)
	})
	return resumed || time.Since(lastExit(pod)) > longestBackoff || listsIndex(job.Status.CompletedIndexes, indexOf(pod)) ||
		slices.ContainsFunc(siblings, func(other corev1.Pod) bool { return follows(&other, pod) })
}

// follows takes any later pod of a Job without indexes for another attempt, since nothing tells its tasks apart.
func follows(later, earlier *corev1.Pod) bool {
	if indexOf(later) != indexOf(earlier) {
		return false
	}
	if later.CreationTimestamp.Equal(&earlier.CreationTimestamp) { // times are in whole seconds
		return later.Status.Phase != corev1.PodFailed && precedes(earlier, later)
	}
	return later.CreationTimestamp.After(earlier.CreationTimestamp.Time)
}

// precedes is false of two shards that ran side by side, which one passing fault can bring down alike.
func precedes(earlier, later *corev1.Pod) bool {
	return indexOf(earlier) == indexOf(later) && !lastExit(earlier).After(later.CreationTimestamp.Time)
}

// contradicted reports whether other pods of the Job show that its work can succeed. One that declared its own failure
// may know more than a shard that is done, but stopping the Job would still cut off one that runs.
func contradicted(j *judgement, siblings []corev1.Pod) bool {
	v, job := &j.Verdict, j.Request.Job
	declared := v.Cause == engine.CauseDeclared
	return job.Status.Succeeded > 0 && !declared || mayStartElsewhere(j, siblings) || slices.ContainsFunc(siblings, func(other corev1.Pod) bool {
		return other.Status.Phase == corev1.PodSucceeded && !declared || !track.Ended(&other) && atWork(&other, v.Container)
	})
}

// mayStartElsewhere reports whether a container that could not start has run in another pod, or may yet.
func mayStartElsewhere(j *judgement, siblings []corev1.Pod) bool {
	v, job := &j.Verdict, j.Request.Job
	if v.RestsOn != engine.BasisStatus || v.Cause == engine.CauseDeclared || hasRun(j.Request.Pod, v.Container) {
		return false
	}
	// A pod that cannot start does not fail by itself, so one that did got further. It may be gone.
	if v.NeverStarts && job.Status.Failed > 0 && actionOnMark(job) == batchv1.PodFailurePolicyActionFailJob {
		return true
	}
	return slices.ContainsFunc(siblings, func(other corev1.Pod) bool {
		starting := !track.Ended(&other) && len(join.Statuses(&other)) > 0 && !permanent(new(recordOn(&other).verdict))
		return hasRun(&other, v.Container) || v.NeverStarts && starting
	})
}

// hasRun goes by the time, which a runtime leaves at 1970 or at the end if it could not start the container.
func hasRun(pod *corev1.Pod, container string) bool {
	return slices.ContainsFunc(join.Statuses(pod), func(c corev1.ContainerStatus) bool {
		run := c.State.Terminated
		return c.Name == container && run != nil && run.StartedAt.Unix() > 0 && run.FinishedAt.After(run.StartedAt.Time)
	})
}

// atWork reports whether a pod runs any container, and has not failed in the one that another is blamed for.
func atWork(pod *corev1.Pod, blamed string) bool {
	statuses := join.Statuses(pod)
	if i := slices.IndexFunc(statuses, func(c corev1.ContainerStatus) bool { return c.Name == blamed }); i >= 0 {
		state := statuses[i].State
		if state.Terminated != nil {
			return state.Terminated.ExitCode == 0
		}
		if state.Waiting != nil && state.Waiting.Message != "" {
			return false
		}
	}
	return slices.ContainsFunc(statuses, func(c corev1.ContainerStatus) bool { return c.State.Running != nil }) ||
		len(statuses) == 0 && pod.Status.Phase == corev1.PodRunning
}

// repeated reports whether a failure is permanent without its log, or an earlier attempt has had the same line.
func repeated(j *judgement, siblings []corev1.Pod) bool {
	line := j.record.used.Line
	return line == "" || slices.ContainsFunc(siblings, func(other corev1.Pod) bool {
		return precedes(&other, j.Request.Pod) && recordOn(&other).used.Line == line
	})
}

func indexOf(pod *corev1.Pod) string { return pod.Annotations[batchv1.JobCompletionIndexAnnotation] }

// lastExit is no earlier than the pod's creation, whatever its node's clock said.
func lastExit(pod *corev1.Pod) time.Time {
	last := pod.CreationTimestamp.Time
	for _, c := range join.Statuses(pod) {
		if c.State.Terminated != nil && c.State.Terminated.FinishedAt.After(last) {
			last = c.State.Terminated.FinishedAt.Time
		}
	}
	return last
}

// listsIndex reads a list such as 1,3-5,7.
func listsIndex(list, index string) bool {
	n, err := strconv.Atoi(index)
	for span := range strings.SplitSeq(list, ",") {
		first, last, _ := strings.Cut(span, "-")
		from, bad := strconv.Atoi(first)
		to, _ := strconv.Atoi(cmp.Or(last, first))
		if err == nil && bad == nil && from <= n && n <= to {
			return true
		}
	}
	return false
}
