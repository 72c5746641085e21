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
