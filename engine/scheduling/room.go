package scheduling

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	resourcehelper "k8s.io/component-helpers/resource"
)

// A Room is all that could turn a changed pod away.
type Room struct {
	Nodes *Survey
	// Storage is nil for a pod with no claim.
	Storage     *Storage
	LimitRanges []corev1.LimitRange
	Quotas      []corev1.ResourceQuota
}

// HasNodeFor reports whether some Node, were it empty, would take a pod now.
func (r *Room) HasNodeFor(pod *corev1.Pod) bool {
	return slices.ContainsFunc(r.Nodes.Fit(pod, r.Storage).Groups, func(g NodeGroup) bool {
		return g.suits() && len(g.Taints) == 0 && !g.Cordoned
	})
}

// suits overlooks what passes by itself.
func (g *NodeGroup) suits() bool {
	return len(g.Selector)+len(g.Volumes)+len(g.TooSmall) == 0 && !g.Affinity
}

// Takes reports whether a pod with more memory would be admitted, and could run wherever it could before.
func (r *Room) Takes(larger, before *corev1.Pod) bool {
	// A node's DaemonSets take some of what it has, so the pod must fit with a tenth to spare.
	padded, requests := larger.DeepCopy(), Requests(larger)
	padded.Spec.Overhead = corev1.ResourceList{
		corev1.ResourceCPU:    *larger.Spec.Overhead.Cpu(),
		corev1.ResourceMemory: *resource.NewQuantity(requests.Memory().Value()/9+larger.Spec.Overhead.Memory().Value(), resource.BinarySI),
	}
	fits := slices.ContainsFunc(r.Nodes.Fit(padded, r.Storage).Groups, func(g NodeGroup) bool { return g.suits() })
	return fits && (r.HasNodeFor(padded) || !r.HasNodeFor(before)) && r.withinLimits(larger) && r.withinQuotas(larger)
}

func (r *Room) withinLimits(pod *corev1.Pod) bool {
	for i := range r.LimitRanges {
		for _, item := range r.LimitRanges[i].Spec.Limits {
			var limited []corev1.ResourceList
			if item.Type == corev1.LimitTypePod {
				limited = append(limited, limitsOf(pod))
			} else if item.Type == corev1.LimitTypeContainer {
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
func (r *Room) withinQuotas(pod *corev1.Pod) bool {
	requests, limits := Requests(pod), limitsOf(pod)
	for i := range r.Quotas {
		for name, wanted := range map[corev1.ResourceName]*resource.Quantity{
			corev1.ResourceMemory: requests.Memory(), corev1.ResourceRequestsMemory: requests.Memory(), corev1.ResourceLimitsMemory: limits.Memory(),
		} {
			used := r.Quotas[i].Status.Used[name]
			if hard, has := r.Quotas[i].Spec.Hard[name]; has && used.Value()+wanted.Value() > hard.Value() {
				return false
			}
		}
	}
	return true
}
