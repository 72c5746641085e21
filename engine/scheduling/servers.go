package scheduling

import (
	"sync"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
)

// Servers adds up, by node, what is taken by the pods that are restarted for ever. Its zero value is ready to use,
// and it is safe for concurrent use.
type Servers struct {
	mu    sync.Mutex
	taken map[string]corev1.ResourceList
}

// Replace counts a pod in the place of its last version. Either may be nil.
func (s *Servers) Replace(before, now *corev1.Pod) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.count(before, (*resource.Quantity).Sub)
	s.count(now, (*resource.Quantity).Add)
}

func (s *Servers) count(pod *corev1.Pod, change func(*resource.Quantity, resource.Quantity)) {
	if pod == nil || pod.Spec.NodeName == "" || pod.Spec.RestartPolicy != corev1.RestartPolicyAlways ||
		pod.Status.Phase == corev1.PodFailed || pod.Status.Phase == corev1.PodSucceeded {
		return
	}
	if s.taken == nil {
		s.taken = map[string]corev1.ResourceList{}
	}
	node := pod.Spec.NodeName
	if s.taken[node] == nil {
		s.taken[node] = corev1.ResourceList{}
	}
	for name, amount := range Requests(pod) {
		sum := s.taken[node][name]
		change(&sum, amount)
		if s.taken[node][name] = sum; sum.IsZero() {
			delete(s.taken[node], name)
		}
	}
	if len(s.taken[node]) == 0 {
		delete(s.taken, node)
	}
}

// Left returns a survey of what they leave of some Nodes.
func (s *Servers) Left(nodes []corev1.Node) *Survey {
	left := make([]corev1.Node, len(nodes))
	s.mu.Lock()
	for i := range nodes {
		left[i] = nodes[i]
		free := left[i].Status.Allocatable.DeepCopy()
		for name, amount := range free {
			amount.Sub(s.taken[left[i].Name][name])
			free[name] = amount
		}
		left[i].Status.Allocatable = free
	}
	s.mu.Unlock()
	return NewSurvey(left, true)
}
