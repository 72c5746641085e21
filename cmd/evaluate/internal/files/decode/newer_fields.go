package decode

import (
	"github.com/go-json-experiment/json"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// newerPod has the fields that the policy reads and k8s.io/api v0.35 lacks.
type newerPod struct {
	Spec struct {
		SchedulingGroup struct {
			PodGroupName string `json:"podGroupName"`
		} `json:"schedulingGroup"`
	} `json:"spec"`
}

// keepNewerFields hands them on as annotations, if what was decoded from raw is a pod or has one.
func keepNewerFields[T any](raw []byte, decoded *T) {
	var newer struct {
		newerPod
		Pod newerPod `json:"pod"`
	}
	pod, fields := (*corev1.Pod)(nil), &newer.newerPod
	switch decoded := any(decoded).(type) {
	case *corev1.Pod:
		pod = decoded
	case *Case:
		pod, fields = decoded.Pod, &newer.Pod
	}
	if pod != nil && json.Unmarshal(raw, &newer, Loosely) == nil && fields.Spec.SchedulingGroup.PodGroupName != "" {
		metav1.SetMetaDataAnnotation(&pod.ObjectMeta, "podfate.io/pod-group", fields.Spec.SchedulingGroup.PodGroupName)
	}
}
