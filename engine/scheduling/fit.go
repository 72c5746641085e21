// Package scheduling gathers the evidence on a pod that waits for a node: how the Nodes stand against its demands, and
// the storage that it claims. It matches as the scheduler does, and leaves what that means to the policy.
package scheduling

import corev1 "k8s.io/api/core/v1"

// A Fit says how a cluster's Nodes stand against one pod's demands. It stays small, however many there are.
type Fit struct {
	// Nodes counts those that were surveyed, and All says that the cluster has no other.
	Nodes int  `json:"nodes"`
	All   bool `json:"all,omitempty"`
	// Groups begins with the Nodes that come nearest, and has at most 64.
	Groups []NodeGroup `json:"groups,omitempty"`
	// Labels has some of the values that exist of each label that the pod or its volumes select by.
	Labels map[string][]string `json:"labels,omitempty"`
}

// A NodeGroup is the Nodes that fall short of a pod's demands in the same ways, or in none.
type NodeGroup struct {
	Count int `json:"count"`
	// Names has the first few.
	Names []string `json:"names"`
	Roles []string `json:"roles,omitempty"`
	// Selector has the keys of the pod's nodeSelector that they do not meet, and Affinity says that they do not meet its
	// required node affinity.
	Selector []string `json:"selector,omitempty"`
	Affinity bool     `json:"affinity,omitempty"`
	// Volumes has the claims whose volumes they cannot reach.
	Volumes []string `json:"volumes,omitempty"`
	// TooSmall has the resources that they would lack even when empty, and Largest the most that any of them has of each.
	TooSmall []corev1.ResourceName `json:"tooSmall,omitempty"`
	Largest  corev1.ResourceList   `json:"largest,omitempty"`
	// Unusable has those of TooSmall that are devices, of which they have enough, but not enough that work.
	Unusable []corev1.ResourceName `json:"unusable,omitempty"`
	// Unsized says that they were given without their sizes.
	Unsized bool `json:"unsized,omitempty"`
	// Taints has those that the pod does not tolerate, as key=value:Effect, but for that of a cordon.
	Taints   []string `json:"taints,omitempty"`
	Cordoned bool     `json:"cordoned,omitempty"`
}

// Waits reports whether a pod has yet to get a node, and still may.
func Waits(pod *corev1.Pod) bool {
	status := &pod.Status
	return pod.Spec.NodeName == "" && (status.Phase == "" || status.Phase == corev1.PodPending) &&
		len(status.InitContainerStatuses)+len(status.ContainerStatuses) == 0
}
