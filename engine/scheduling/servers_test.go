package scheduling

import (
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

func TestAServerTakesRoomOnlyWhileItIsOnItsNode(t *testing.T) {
	asking := func(memory, node string, policy corev1.RestartPolicy) *corev1.Pod {
		requests := corev1.ResourceRequirements{Requests: corev1.ResourceList{corev1.ResourceMemory: resource.MustParse(memory)}}
		return &corev1.Pod{Spec: corev1.PodSpec{NodeName: node, RestartPolicy: policy, Containers: []corev1.Container{{Resources: requests}}}}
	}
	nodes := []corev1.Node{{ObjectMeta: metav1.ObjectMeta{Name: "a"}, Status: corev1.NodeStatus{
		Allocatable: corev1.ResourceList{corev1.ResourceMemory: resource.MustParse("10Gi"), corev1.ResourcePods: resource.MustParse("9")},
	}}}
	waiting, placed := asking("6Gi", "", corev1.RestartPolicyAlways), asking("6Gi", "a", corev1.RestartPolicyAlways)
	smaller, task := asking("4Gi", "a", corev1.RestartPolicyAlways), asking("9Gi", "a", corev1.RestartPolicyNever)

	var servers Servers
	for i, step := range []struct {
		before, now *corev1.Pod
		fits        bool
	}{{nil, waiting, true}, {waiting, placed, false}, {placed, placed, false}, {placed, smaller, true}, {nil, task, true}, {smaller, nil, true}} {
		servers.Replace(step.before, step.now)
		room := Room{Left: servers.Left(nodes)}
		if fits := room.HasRoomFor(asking("5Gi", "", corev1.RestartPolicyNever)); fits != step.fits {
			t.Errorf("after step %d, that 5Gi fit is %t", i, fits)
		}
	}
	if len(servers.taken) > 0 {
		t.Errorf("with no server left, it keeps %v", servers.taken)
	}
}
