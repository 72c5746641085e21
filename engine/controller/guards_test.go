package controller

import (
	"testing"
	"testing/synctest"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
)

func TestTheCapHoldsInAnyMinute(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := &limit{perMinute: 2, taken: map[types.UID]time.Time{}}
		for _, step := range []struct {
			after time.Duration
			pod   types.UID
			want  bool
		}{{0, "a", true}, {40 * time.Second, "b", true}, {0, "b", true}, {19 * time.Second, "c", false}, {time.Second, "c", true}, {0, "d", false}} {
			if time.Sleep(step.after); l.take(step.pod) != step.want {
				t.Errorf("%+v, with %v taken", step, l.taken)
			}
		}
		if wait := l.untilRoom("d"); wait != 40*time.Second {
			t.Errorf("there is room in %s", wait)
		}
	})
}

func TestAJobAsksOnlyByARuleOnTheCondition(t *testing.T) {
	for _, c := range []struct {
		action    batchv1.PodFailurePolicyAction
		condition corev1.PodConditionType
		status    corev1.ConditionStatus
		want      bool
	}{
		{"FailJob", ConditionPermanent, "True", true}, {"FailIndex", ConditionPermanent, "True", true},
		{"Ignore", ConditionPermanent, "True", false}, {"FailJob", ConditionPermanent, "False", false}, {"FailJob", corev1.DisruptionTarget, "True", false},
	} {
		job := &batchv1.Job{Spec: batchv1.JobSpec{PodFailurePolicy: &batchv1.PodFailurePolicy{Rules: []batchv1.PodFailurePolicyRule{{
			Action: c.action, OnPodConditions: []batchv1.PodFailurePolicyOnPodConditionsPattern{{Type: c.condition, Status: c.status}},
		}}}}}
		if asks(job) != c.want {
			t.Errorf("%+v", c)
		}
	}
}

func TestShardsAreNotEachOthersAttempts(t *testing.T) {
	pod := func(index string, created, finished int64) *corev1.Pod {
		return &corev1.Pod{
			ObjectMeta: metav1.ObjectMeta{CreationTimestamp: metav1.Unix(created, 0), Annotations: map[string]string{batchv1.JobCompletionIndexAnnotation: index}},
			Status: corev1.PodStatus{ContainerStatuses: []corev1.ContainerStatus{
				{State: corev1.ContainerState{Terminated: &corev1.ContainerStateTerminated{FinishedAt: metav1.Unix(finished, 0)}}},
			}},
		}
	}
	first := pod("0", 10, 20)
	if !precedes(first, pod("0", 30, 40)) || precedes(first, pod("1", 30, 40)) || precedes(first, pod("0", 10, 21)) {
		t.Error("only a later pod of the same index is another attempt")
	}
}

func TestAnEarlierIgnoreKeepsAPodFromBeingDeleted(t *testing.T) {
	ours := batchv1.PodFailurePolicyRule{
		Action: "FailJob", OnPodConditions: []batchv1.PodFailurePolicyOnPodConditionsPattern{{Type: ConditionPermanent, Status: "True"}},
	}
	on := func(action batchv1.PodFailurePolicyAction, operator batchv1.PodFailurePolicyOnExitCodesOperator, code int32) batchv1.PodFailurePolicyRule {
		return batchv1.PodFailurePolicyRule{Action: action, OnExitCodes: &batchv1.PodFailurePolicyOnExitCodesRequirement{Operator: operator, Values: []int32{code}}}
	}
	for name, c := range map[string]struct {
		first, second batchv1.PodFailurePolicyRule
		want          bool
	}{
		"137 is ignored":          {on("Ignore", "In", 137), ours, false},
		"all but 1 are ignored":   {on("Ignore", "NotIn", 1), ours, false},
		"143 is ignored":          {on("Ignore", "In", 143), ours, true},
		"137 counts":              {on("Count", "In", 137), ours, true},
		"137 is ignored too late": {ours, on("Ignore", "In", 137), true},
	} {
		job := &batchv1.Job{Spec: batchv1.JobSpec{PodFailurePolicy: &batchv1.PodFailurePolicy{Rules: []batchv1.PodFailurePolicyRule{c.first, c.second}}}}
		if !asks(job) || heedsDeletion(job) != c.want {
			t.Errorf("%s: want %v", name, c.want)
		}
	}
}

func TestAPodWhoseBlamedContainerRanHasStarted(t *testing.T) {
	pod := &corev1.Pod{Status: corev1.PodStatus{
		Phase:                 corev1.PodPending,
		InitContainerStatuses: []corev1.ContainerStatus{{Name: "init", State: corev1.ContainerState{Terminated: &corev1.ContainerStateTerminated{}}}},
		ContainerStatuses:     []corev1.ContainerStatus{{Name: "main", State: corev1.ContainerState{Waiting: &corev1.ContainerStateWaiting{}}}},
	}}
	if neverStarted(pod, "init") || !neverStarted(pod, "main") {
		t.Error("only the container that waits has never started")
	}
}
