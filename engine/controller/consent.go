package controller

import (
	"slices"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/internal/track"
)

// asks reports whether a pod's Job has a rule on the condition.
func asks(pod *corev1.Pod, job *batchv1.Job) bool {
	return job != nil && metav1.IsControlledBy(pod, job) && job.Spec.PodFailurePolicy != nil &&
		slices.ContainsFunc(job.Spec.PodFailurePolicy.Rules, onCondition)
}

func onCondition(rule batchv1.PodFailurePolicyRule) bool {
	return slices.Contains(rule.OnPodConditions, batchv1.PodFailurePolicyOnPodConditionsPattern{Type: ConditionPermanent, Status: corev1.ConditionTrue})
}

// actionOnMark is for a Job that asks.
func actionOnMark(job *batchv1.Job) batchv1.PodFailurePolicyAction {
	rules := job.Spec.PodFailurePolicy.Rules
	return rules[slices.IndexFunc(rules, onCondition)].Action
}

// heeds reports whether a Job that asks will do as it asked with this pod. The first rule of any kind that matches
// decides, so unless ours is the first of all, the verdict must say which that is.
func heeds(pod *corev1.Pod, job *batchv1.Job, v *engine.Verdict) bool {
	taken, first := actionOnMark(job), onCondition(job.Spec.PodFailurePolicy.Rules[0])
	if !first {
		taken = batchv1.PodFailurePolicyAction(ptr.Deref(v.Orchestrator, engine.OrchestratorRecord{}).IfMarked)
	}
	switch taken {
	case batchv1.PodFailurePolicyActionFailJob:
		return true
	case batchv1.PodFailurePolicyActionFailIndex: // which is decided once, when the pod is counted
		return !track.Ended(pod) || slices.Contains(pod.Finalizers, batchv1.JobTrackingFinalizer)
	case batchv1.PodFailurePolicyActionCount: // which only makes a pod that would wait for ever spend a retry
		return v.NeverStarts && first
	default:
		return false
	}
}

// goesOn reports whether there is anything left to stop. Each of a Job's conditions ends or suspends it.
func goesOn(job *batchv1.Job) bool {
	return job.DeletionTimestamp == nil && !ptr.Deref(job.Spec.Suspend, false) &&
		!slices.ContainsFunc(job.Status.Conditions, func(c batchv1.JobCondition) bool { return c.Status == corev1.ConditionTrue })
}
