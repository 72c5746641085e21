package pipeline

import (
	"strings"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/engine/cost"
)

// A Spending is what one failed attempt took.
type Spending struct {
	// Work is equal for the attempts at one piece of work, and empty for a pod that nothing would run again.
	Work string
	// Began and Ended are in Unix seconds, or 0 where the pod does not say.
	Began, Ended int64
	Cost         cost.Cost
	// Untimed says that it had a node, but not for how long.
	Untimed bool
}

func spendingOf(pod *corev1.Pod, v *engine.Verdict, now time.Time) Spending {
	stay := cost.Of(pod, v.At, now)
	if stay.Began.IsZero() {
		return Spending{Work: workOf(pod, v), Untimed: pod.Spec.NodeName != ""}
	}
	return Spending{Work: workOf(pod, v), Began: stay.Began.Unix(), Ended: stay.Ended.Unix(), Cost: stay.Cost}
}

func workOf(pod *corev1.Pod, v *engine.Verdict) string {
	index := pod.Annotations[batchv1.JobCompletionIndexAnnotation]
	if v.Group != (engine.GroupRef{}) {
		return strings.Join([]string{pod.Namespace, v.Group.Kind, v.Group.Name, index}, "/")
	} else if owner := metav1.GetControllerOfNoCopy(pod); owner != nil {
		return strings.Join([]string{pod.Namespace, owner.Kind, owner.Name, index}, "/")
	}
	return ""
}
