package describe

import (
	"regexp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
)

const none = "<none>"

func labelsOf(head line, body []line) map[string]string {
	labels := map[string]string{}
	for _, l := range slices.Insert(body, 0, line{text: head.value}) {
		if key, value, ok := strings.Cut(l.bare(), "="); ok {
			labels[key] = value
		}
	}
	return labels
}

// Before 1.13, kubectl wrote annotations as it does labels.
var annotation = regexp.MustCompile(`^([\w./-]+)(?::$|: |=)(.*)$`)

// annotationsOf also takes the values that stand below their keys, which kubectl may have shortened.
func annotationsOf(head line, body []line) map[string]string {
	annotations, key := map[string]string{}, ""
	column := len(head.text) - len(head.value)
	for _, l := range slices.Insert(body, 0, line{text: head.value}) {
		if found := annotation.FindStringSubmatch(l.bare()); found != nil && l.indent <= column+1 {
			key = found[1]
			annotations[key] = found[2]
		} else if key != "" && l.text != "" {
			annotations[key] = strings.TrimPrefix(annotations[key]+"\n"+l.bare(), "\n")
		}
	}
	return annotations
}

// apiOf knows Kubernetes' own kinds. Volcano's Job has the same name, and labels its pods otherwise.
func apiOf(kind string, pod *corev1.Pod) string {
	switch {
	case kind == "Job" && pod.Labels["volcano.sh/job-name"] != "":
		return "batch.volcano.sh/v1alpha1"
	case kind == "Job":
		return "batch/v1"
	case kind == "ReplicaSet", kind == "StatefulSet", kind == "DaemonSet":
		return "apps/v1"
	}
	return ""
}

// resourcesOf reads the lines of Limits and Requests.
func resourcesOf(body []line) (resources corev1.ResourceRequirements) {
	list := corev1.ResourceList{}
	for _, l := range body {
		if l.key == "Limits" {
			resources.Limits = corev1.ResourceList{}
			list = resources.Limits
		} else if l.key == "Requests" {
			resources.Requests = corev1.ResourceList{}
			list = resources.Requests
		} else if quantity, err := resource.ParseQuantity(l.value); err == nil {
			list[corev1.ResourceName(l.key)] = quantity
		}
	}
	return resources
}

func conditionsOf(body []line) (conditions []corev1.PodCondition) {
	for _, l := range body {
		if words := strings.Fields(l.text); len(words) == 2 && slices.Contains([]string{"True", "False", "Unknown"}, words[1]) {
			conditions = append(conditions, corev1.PodCondition{Type: corev1.PodConditionType(words[0]), Status: corev1.ConditionStatus(words[1])})
		}
	}
	return conditions
}

// imageVolumesOf keeps the only volumes that bear on a verdict by themselves. The others show in Events.
func imageVolumesOf(body []line) (volumes []corev1.Volume) {
	for i, l := range body {
		if i >= 2 && l.key == "Reference" && strings.HasPrefix(body[i-1].value, "Image ") {
			image := &corev1.ImageVolumeSource{Reference: l.value}
			volumes = append(volumes, corev1.Volume{Name: body[i-2].key, VolumeSource: corev1.VolumeSource{Image: image}})
		}
	}
	return volumes
}
