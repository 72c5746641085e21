package pipeline

import (
	"strings"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/engine/scheduling"
)

// A Spending is what one failed attempt took.
type Spending struct {
	// Work is equal for the attempts at one piece of work, and empty for a pod that nothing would run again.
	Work string
	// Began and Ended are in Unix seconds, or 0 where the pod does not say.
	Began, Ended int64
	Cost         Cost
	// Untimed says that it had a node, but not for how long.
	Untimed bool
}

// A Cost is requests multiplied by time.
type Cost struct {
	CPUHours    float64 `json:"cpuHours"`
	MemoryHours float64 `json:"memoryGiBHours"`
	GPUHours    float64 `json:"gpuHours"`
}

// Add adds another cost.
func (c *Cost) Add(more Cost) {
	c.CPUHours += more.CPUHours
	c.MemoryHours += more.MemoryHours
	c.GPUHours += more.GPUHours
}

// spendingOf prices the time for which a pod held its place on a node. One that has not ended holds it still.
func spendingOf(pod *corev1.Pod, v *engine.Verdict, now time.Time) Spending {
	began, ended := exitsOf(pod)
	if pod.Status.StartTime != nil {
		began = pod.Status.StartTime.Time
	}
	if phase := pod.Status.Phase; (phase == corev1.PodPending || phase == corev1.PodRunning) && pod.DeletionTimestamp == nil {
		ended = now
	} else if v.At.After(ended) {
		ended = v.At
	}
	a := Spending{Work: workOf(pod, v)}
	if began.IsZero() || ended.IsZero() {
		a.Untimed = pod.Spec.NodeName != ""
		return a
	}
	a.Began, a.Ended = began.Unix(), ended.Unix()
	hours := max(0, ended.Sub(began).Hours())
	for name, quantity := range scheduling.Requests(pod) {
		switch amount := quantity.AsApproximateFloat64() * hours; {
		case !(amount > 0 && amount < 1e24): // no API server would have stored it
		case name == corev1.ResourceCPU:
			a.Cost.CPUHours = amount
		case name == corev1.ResourceMemory:
			a.Cost.MemoryHours = amount / (1 << 30)
		case strings.HasSuffix(string(name), "/gpu"), name == "gpu.intel.com/i915", name == "gpu.intel.com/xe":
			a.Cost.GPUHours += amount
		}
	}
	return a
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
