package describe

import (
	"regexp"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// volumesOf keeps the images and the claims. The trouble of any other volume shows in Events.
func volumesOf(body []line) (volumes []corev1.Volume) {
	for i := 1; i+1 < len(body); i++ {
		volume, kind, next := corev1.Volume{Name: body[i-1].key}, body[i].value, body[i+1]
		switch {
		case strings.HasPrefix(kind, "Image ") && next.key == "Reference":
			volume.Image = &corev1.ImageVolumeSource{Reference: next.value}
		case next.key == "ClaimName":
			volume.PersistentVolumeClaim = &corev1.PersistentVolumeClaimVolumeSource{ClaimName: next.value}
		case strings.HasPrefix(kind, "EphemeralVolume "):
			volume.Ephemeral = &corev1.EphemeralVolumeSource{}
		default:
			continue
		}
		volumes = append(volumes, volume)
	}
	return volumes
}

// tolerationsOf takes one with no value to be for any, since an older kubectl does not print the operator.
func tolerationsOf(head line, body []line) (tolerations []corev1.Toleration) {
	for _, text := range append([]string{head.value}, textsOf(body)...) {
		if text == none || ellipsis.MatchString(text) {
			continue
		}
		taint, _, _ := strings.Cut(strings.TrimPrefix(text, "op=Exists"), " ")
		t := corev1.Toleration{}
		if t.Key, t.Value, t.Effect = taintOf(taint); t.Value == "" {
			t.Operator = corev1.TolerationOpExists
		}
		tolerations = append(tolerations, t)
	}
	return tolerations
}

var spreadRule = regexp.MustCompile(`^(\S+):(\w+) when max skew (\d{1,9}) is exceeded(?: for selector (.*))?$`)

func spreadOf(head line, body []line) (rules []corev1.TopologySpreadConstraint) {
	for _, text := range append([]string{head.value}, textsOf(body)...) {
		if found := spreadRule.FindStringSubmatch(text); found != nil {
			skew, _ := strconv.ParseInt(found[3], 10, 32)        // it is nine digits
			selector, _ := metav1.ParseToLabelSelector(found[4]) // without it, the rule is of any pods
			rules = append(rules, corev1.TopologySpreadConstraint{
				TopologyKey: found[1], WhenUnsatisfiable: corev1.UnsatisfiableConstraintAction(found[2]), MaxSkew: int32(skew), LabelSelector: selector,
			})
		}
	}
	return rules
}
