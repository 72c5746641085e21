package scheduling

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	resourcehelper "k8s.io/component-helpers/resource"
)

// A Room is all that could turn a changed pod away.
type Room struct {
	// Nodes are as if they were empty, and Left has what pods that never end leave of them.
	Nodes, Left *Survey
	// Storage is nil for a pod with no claim.
	Storage     *Storage
	LimitRanges []corev1.LimitRange
	Quotas      []corev1.ResourceQuota
	// Siblings counts the pods like this one that its owner is about to make too, and for which the quotas must suffice.
	Siblings int
}

// HasNodeFor reports whether some Node, were it empty, would take a pod now.
func (r *Room) HasNodeFor(pod *corev1.Pod) bool { return r.takenIn(r.Nodes, pod) }

// HasRoomFor reports whether one would once the work on it has ended.
func (r *Room) HasRoomFor(pod *corev1.Pod) bool { return r.takenIn(r.Left, pod) }

func (r *Room) takenIn(nodes *Survey, pod *corev1.Pod) bool {
	return slices.ContainsFunc(nodes.Fit(pod, r.Storage).Groups, func(g NodeGroup) bool {
		return g.suits() && len(g.Taints) == 0 && !g.Cordoned
	})
}

// suits overlooks what passes by itself.
func (g *NodeGroup) suits() bool {
	return len(g.Selector)+len(g.Volumes)+len(g.TooSmall) == 0 && !g.Affinity
}

// Takes reports whether a pod with more memory would be admitted, and could run wherever it could before.
func (r *Room) Takes(larger, before *corev1.Pod) bool {
	// Pods that are not seen here may take some of a node, so the pod must fit with a tenth to spare.
	padded, requests := larger.DeepCopy(), Requests(larger)
	padded.Spec.Overhead = corev1.ResourceList{
		corev1.ResourceCPU:    *larger.Spec.Overhead.Cpu(),
		corev1.ResourceMemory: *resource.NewQuantity(requests.Memory().Value()/9+larger.Spec.Overhead.Memory().Value(), resource.BinarySI),
	}
	fits := slices.ContainsFunc(r.Nodes.Fit(padded, r.Storage).Groups, func(g NodeGroup) bool { return g.suits() })
	return fits && (r.HasNodeFor(padded) || !r.HasNodeFor(before)) && (r.HasRoomFor(larger) || !r.HasRoomFor(before)) &&
		r.withinLimits(larger) && r.withinQuotas(larger, before)
}

func (r *Room) withinLimits(pod *corev1.Pod) bool {
	for i := range r.LimitRanges {
		for _, item := range r.LimitRanges[i].Spec.Limits {
			var limited []corev1.ResourceList
			switch item.Type {
			case corev1.LimitTypePod:
				limited = append(limited, limitsOf(pod))
			case corev1.LimitTypeContainer:
				for _, c := range slices.Concat(pod.Spec.InitContainers, pod.Spec.Containers) {
					limited = append(limited, c.Resources.Limits)
				}
			}
			if most, has := item.Max[corev1.ResourceMemory]; has && slices.ContainsFunc(limited, func(l corev1.ResourceList) bool { return l.Memory().Cmp(most) > 0 }) {
				return false
			}
			if ratio, has := item.MaxLimitRequestRatio[corev1.ResourceMemory]; has && item.Type == corev1.LimitTypePod {
				if requests := Requests(pod); limited[0].Memory().AsApproximateFloat64() > ratio.AsApproximateFloat64()*requests.Memory().AsApproximateFloat64() {
					return false
				}
			}
		}
	}
	return true
}

func limitsOf(pod *corev1.Pod) corev1.ResourceList {
	return resourcehelper.PodLimits(pod, resourcehelper.PodResourcesOptions{})
}

// withinQuotas takes each to apply, whatever its scopes.
func (r *Room) withinQuotas(pod, sibling *corev1.Pod) bool {
	wanted := func(of func(*corev1.Pod) corev1.ResourceList) int64 {
		own, others := of(pod), of(sibling)
		return own.Memory().Value() + int64(r.Siblings)*others.Memory().Value()
	}
	requests := wanted(Requests)
	for name, bytes := range map[corev1.ResourceName]int64{
		corev1.ResourceMemory: requests, corev1.ResourceRequestsMemory: requests, corev1.ResourceLimitsMemory: wanted(limitsOf),
	} {
		for i := range r.Quotas {
			used := r.Quotas[i].Status.Used[name]
			if hard, has := r.Quotas[i].Spec.Hard[name]; has && used.Value()+bytes > hard.Value() {
				return false
			}
		}
	}
	return true
}
