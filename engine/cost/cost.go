// Package cost prices a pod: what it requested, times the time for which it held its place on a node.
package cost

import (
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/podfate/podfate/engine/scheduling"
)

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

// A Stay is a pod's time on its node. It is zero if the pod does not say.
type Stay struct {
	Began, Ended time.Time
	Cost         Cost
}

// Of returns the stay of a pod that failed at some time, which may be zero. One that has not ended holds its place still.
func Of(pod *corev1.Pod, failedAt, now time.Time) (s Stay) {
	if s.Began, s.Ended = Exits(pod); pod.Status.StartTime != nil {
		s.Began = pod.Status.StartTime.Time
	}
	if phase := pod.Status.Phase; (phase == corev1.PodPending || phase == corev1.PodRunning) && pod.DeletionTimestamp == nil {
		s.Ended = now
	} else if failedAt.After(s.Ended) {
		s.Ended = failedAt
	}
	if s.Began.IsZero() || s.Ended.IsZero() {
		return Stay{}
	}
	hours := max(0, s.Ended.Sub(s.Began).Hours())
	for name, quantity := range scheduling.Requests(pod) {
		switch amount := quantity.AsApproximateFloat64() * hours; {
		case !(amount > 0 && amount < 1e24): // no API server would have stored it
		case name == corev1.ResourceCPU:
			s.Cost.CPUHours = amount
		case name == corev1.ResourceMemory:
			s.Cost.MemoryHours = amount / (1 << 30)
		case strings.HasSuffix(string(name), "/gpu"), name == "gpu.intel.com/i915", name == "gpu.intel.com/xe":
			s.Cost.GPUHours += amount
		}
	}
	return s
}

// Exits returns the first start and the last exit among the containers that have ended.
func Exits(pod *corev1.Pod) (first, last time.Time) {
	for _, c := range slices.Concat(pod.Status.InitContainerStatuses, pod.Status.ContainerStatuses) {
		if ended := c.State.Terminated; ended != nil && ended.FinishedAt.Unix() > 0 {
			if ended.StartedAt.Unix() > 0 && (first.IsZero() || ended.StartedAt.Time.Before(first)) {
				first = ended.StartedAt.Time
			}
			if ended.FinishedAt.After(last) {
				last = ended.FinishedAt.Time
			}
		}
	}
	return first, last
}
