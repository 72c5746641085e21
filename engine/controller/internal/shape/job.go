package shape

import (
	"bytes"
	"reflect"
	"slices"
	"strings"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
)

// maxRules is the API's limit.
const maxRules = 20

// AddRules puts, after a Job's own rules, one that heeds a mark, and one that spends no retry on an eviction. It returns
// the conditions that it has added a rule for, and leaves a Job that cannot take any as it is.
func AddRules(job *batchv1.Job, mark corev1.PodConditionType) (added []string) {
	spec := &job.Spec
	if spec.Template.Spec.RestartPolicy != corev1.RestartPolicyNever || replacesEarly(job) ||
		ptr.Deref(spec.ManagedBy, batchv1.JobControllerName) != batchv1.JobControllerName {
		return nil
	}
	rules := slices.Clone(ptr.Deref(spec.PodFailurePolicy, batchv1.PodFailurePolicy{}).Rules)
	add := func(action batchv1.PodFailurePolicyAction, condition corev1.PodConditionType) {
		names := func(rule batchv1.PodFailurePolicyRule) bool {
			return slices.ContainsFunc(rule.OnPodConditions, func(p batchv1.PodFailurePolicyOnPodConditionsPattern) bool { return p.Type == condition })
		}
		if len(rules) < maxRules && !slices.ContainsFunc(rules, names) {
			on := []batchv1.PodFailurePolicyOnPodConditionsPattern{{Type: condition, Status: corev1.ConditionTrue}}
			rules, added = append(rules, batchv1.PodFailurePolicyRule{Action: action, OnPodConditions: on}), append(added, string(condition))
		}
	}
	if spec.BackoffLimitPerIndex != nil { // whose other indexes are meant to go on
		add(batchv1.PodFailurePolicyActionFailIndex, mark)
	} else {
		add(batchv1.PodFailurePolicyActionFailJob, mark)
	}
	if ptr.Deref(spec.BackoffLimitPerIndex, 1) > 0 && ptr.Deref(spec.BackoffLimit, 1) > 0 { // or else it asks never to run twice
		add(batchv1.PodFailurePolicyActionIgnore, corev1.DisruptionTarget)
	}
	if len(added) > 0 {
		spec.PodFailurePolicy, spec.PodReplacementPolicy = &batchv1.PodFailurePolicy{Rules: rules}, ptr.To(batchv1.Failed)
	}
	return added
}

// KeepRules gives a Job that is applied again the rules that were added to it, since the API lets nobody change them.
// It reports whether they were all that it lacked.
func KeepRules(job, stored *batchv1.Job, mark corev1.PodConditionType) bool {
	again := stored.DeepCopy()
	again.Spec.PodFailurePolicy = job.Spec.PodFailurePolicy
	if len(AddRules(again, mark)) == 0 || !reflect.DeepEqual(again.Spec.PodFailurePolicy, stored.Spec.PodFailurePolicy) {
		return false
	}
	job.Spec.PodFailurePolicy, job.Spec.PodReplacementPolicy = stored.Spec.PodFailurePolicy, stored.Spec.PodReplacementPolicy
	return true
}

// replacesEarly reports whether a Job's author has asked for that. The API server has filled in the same value for all
// who did not, so only what was applied can tell.
func replacesEarly(job *batchv1.Job) bool {
	const field = "podReplacementPolicy"
	applied := func(entry metav1.ManagedFieldsEntry) bool {
		return entry.Operation == metav1.ManagedFieldsOperationApply && entry.FieldsV1 != nil && bytes.Contains(entry.FieldsV1.Raw, []byte(field))
	}
	return ptr.Deref(job.Spec.PodReplacementPolicy, batchv1.Failed) != batchv1.Failed &&
		(strings.Contains(job.Annotations[corev1.LastAppliedConfigAnnotation], field) || slices.ContainsFunc(job.ManagedFields, applied))
}
