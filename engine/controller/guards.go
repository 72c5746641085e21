package controller

import (
	"context"
	"slices"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/podfate/podfate/internal/join"
)

// asks reports whether a Job has a rule for the condition. Under Ignore, a deleted pod would come back for ever.
func asks(job *batchv1.Job) bool { return heeds(job, onCondition) }

// heedsDeletion is false if an earlier rule ignores the exit code that a kubelet gives to the containers of a deleted pod.
func heedsDeletion(job *batchv1.Job) bool {
	const neverRan = 137
	return heeds(job, func(rule batchv1.PodFailurePolicyRule) bool {
		codes := rule.OnExitCodes
		return onCondition(rule) || codes != nil && rule.Action == batchv1.PodFailurePolicyActionIgnore &&
			slices.Contains(codes.Values, neverRan) == (codes.Operator == batchv1.PodFailurePolicyOnExitCodesOpIn)
	})
}

// heeds reports whether the first of a Job's rules that matches, which is the one that counts, is no Ignore.
func heeds(job *batchv1.Job, matches func(batchv1.PodFailurePolicyRule) bool) bool {
	if job.Spec.PodFailurePolicy == nil {
		return false
	}
	rules := job.Spec.PodFailurePolicy.Rules
	first := slices.IndexFunc(rules, matches)
	return first >= 0 && rules[first].Action != batchv1.PodFailurePolicyActionIgnore
}

func onCondition(rule batchv1.PodFailurePolicyRule) bool {
	return slices.Contains(rule.OnPodConditions, batchv1.PodFailurePolicyOnPodConditionsPattern{Type: ConditionPermanent, Status: corev1.ConditionTrue})
}

// goesOn reports whether there is anything left to stop. Each of a Job's conditions ends or suspends it.
func goesOn(job *batchv1.Job) bool {
	return job.DeletionTimestamp == nil && !slices.ContainsFunc(job.Status.Conditions, func(c batchv1.JobCondition) bool {
		return c.Status == corev1.ConditionTrue
	})
}

// neverStarted is false of a pod whose blamed container has run, or that has a failed one. That has a log to keep.
func neverStarted(pod *corev1.Pod, blamed string) bool {
	return pod.Status.Phase == corev1.PodPending && pod.DeletionTimestamp == nil && !slices.ContainsFunc(join.Statuses(pod), func(c corev1.ContainerStatus) bool {
		return c.State.Terminated != nil && c.State.Terminated.ExitCode != 0 || c.Name == blamed && c.State.Waiting == nil
	})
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
	return earlier.Annotations[index] == later.Annotations[index] && !slices.ContainsFunc(join.Statuses(earlier), func(c corev1.ContainerStatus) bool {
		return c.State.Terminated != nil && c.State.Terminated.FinishedAt.After(later.CreationTimestamp.Time)
	})
}
