package describe

import (
	"regexp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
)

const datePattern = `\w{3}, \d\d \w{3} \d{4} \S+ [+-]\d{4}`

var nodeCondition = regexp.MustCompile(`^(\S+)\s+(True|False|Unknown)\s+(` + datePattern + `)\s+(` + datePattern + `)\s*(\S*)\s*(.*)$`)

func readNode(s sheet) Object {
	node := &corev1.Node{}
	node.CreationTimestamp = parseTime(s.value("CreationTimestamp"))
	node.Spec.Unschedulable, node.Spec.ProviderID = s.value("Unschedulable") == "true", s.value("ProviderID")
	for _, text := range s.lines("Taints") {
		if key, value, effect := taintOf(text); effect != "" {
			node.Spec.Taints = append(node.Spec.Taints, corev1.Taint{Key: key, Value: value, Effect: effect})
		}
	}
	for _, text := range s.lines("Conditions") {
		if found := nodeCondition.FindStringSubmatch(text); found != nil {
			node.Status.Conditions = append(node.Status.Conditions, corev1.NodeCondition{
				Type: corev1.NodeConditionType(found[1]), Status: corev1.ConditionStatus(found[2]),
				LastHeartbeatTime: parseTime(found[3]), LastTransitionTime: parseTime(found[4]), Reason: found[5], Message: found[6],
			})
		}
	}
	node.Status.Capacity, node.Status.Allocatable = s.resources("Capacity"), s.resources("Allocatable")
	return node
}

// resources is nil for a list from which something was cut, since what is missing would count as none.
func (s sheet) resources(name string) corev1.ResourceList {
	body := s[name].body
	if s[name].last && !slices.ContainsFunc(body, func(l line) bool { return l.key == "pods" }) || slices.ContainsFunc(body, func(l line) bool { return l.text != "" && ellipsis.MatchString(l.text) }) {
		return nil
	}
	return resourcesOf(append([]line{{key: "Limits"}}, body...)).Limits
}

// taintOf reads key=value:Effect, of which a toleration may leave out any part.
func taintOf(text string) (key, value string, _ corev1.TaintEffect) {
	pair, effect, _ := strings.Cut(text, ":")
	key, value, _ = strings.Cut(pair, "=")
	return key, value, corev1.TaintEffect(effect)
}
