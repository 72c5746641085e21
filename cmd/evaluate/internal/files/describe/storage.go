package describe

import (
	"regexp"
	"strings"

	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	"k8s.io/apimachinery/pkg/api/resource"
)

// readClaim has no spec to read: kubectl prints the size and the modes of the volume, once there is one.
func readClaim(s sheet) Object {
	claim := &corev1.PersistentVolumeClaim{}
	claim.Spec.StorageClassName, claim.Spec.VolumeName, claim.Spec.VolumeMode = new(s.value("StorageClass")), s.value("Volume"), s.volumeMode()
	claim.Status.Phase = corev1.PersistentVolumeClaimPhase(s.value("Status"))
	return claim
}

var accessModes = map[string]corev1.PersistentVolumeAccessMode{
	"RWO": corev1.ReadWriteOnce, "ROX": corev1.ReadOnlyMany, "RWX": corev1.ReadWriteMany, "RWOP": corev1.ReadWriteOncePod,
}

func readVolume(s sheet) Object {
	volume := &corev1.PersistentVolume{}
	spec := &volume.Spec
	spec.StorageClassName, spec.VolumeMode, volume.Status.Phase = s.value("StorageClass"), s.volumeMode(), corev1.PersistentVolumePhase(s.value("Status"))
	if namespace, name, bound := strings.Cut(s.value("Claim"), "/"); bound {
		spec.ClaimRef = &corev1.ObjectReference{Namespace: namespace, Name: name}
	}
	for short := range strings.SplitSeq(s.value("Access Modes"), ",") {
		if mode, known := accessModes[short]; known {
			spec.AccessModes = append(spec.AccessModes, mode)
		}
	}
	if size, err := resource.ParseQuantity(s.value("Capacity")); err == nil {
		spec.Capacity = corev1.ResourceList{corev1.ResourceStorage: size}
	}
	if terms := termsOf(s["Node Affinity"].body); terms != nil {
		spec.NodeAffinity = &corev1.VolumeNodeAffinity{Required: &corev1.NodeSelector{NodeSelectorTerms: terms}}
	}
	return volume
}

func (s sheet) volumeMode() *corev1.PersistentVolumeMode {
	if s.value("VolumeMode") == "" {
		return nil
	}
	return new(corev1.PersistentVolumeMode(s.value("VolumeMode")))
}

var (
	requirement = regexp.MustCompile(`^(Term \d+:\s+)?(\S+) ([a-z]+)(?: \[(.*)\])?$`)
	operators   = map[string]corev1.NodeSelectorOperator{
		"in": corev1.NodeSelectorOpIn, "notin": corev1.NodeSelectorOpNotIn, "gt": corev1.NodeSelectorOpGt, "lt": corev1.NodeSelectorOpLt,
		"exists": corev1.NodeSelectorOpExists, "doesnotexist": corev1.NodeSelectorOpDoesNotExist,
	}
)

func termsOf(body []line) (terms []corev1.NodeSelectorTerm) {
	for _, l := range body {
		found := requirement.FindStringSubmatch(l.bare())
		if found == nil {
			continue
		} else if found[1] != "" || terms == nil {
			terms = append(terms, corev1.NodeSelectorTerm{})
		}
		term := &terms[len(terms)-1]
		term.MatchExpressions = append(term.MatchExpressions, corev1.NodeSelectorRequirement{
			Key: found[2], Operator: operators[found[3]], Values: strings.Fields(strings.ReplaceAll(found[4], ",", " ")),
		})
	}
	return terms
}

func readClass(s sheet) Object {
	return &storagev1.StorageClass{Provisioner: s.value("Provisioner"), VolumeBindingMode: new(storagev1.VolumeBindingMode(s.value("VolumeBindingMode")))}
}

func readQuota(s sheet) Object {
	quota := &corev1.ResourceQuota{Status: corev1.ResourceQuotaStatus{Hard: corev1.ResourceList{}, Used: corev1.ResourceList{}}}
	for _, l := range s[quotaTable].body {
		if columns := strings.Fields(l.text); len(columns) == 3 {
			used, _ := resource.ParseQuantity(columns[1]) // it is blank until the quota has been counted
			if hard, err := resource.ParseQuantity(columns[2]); err == nil && !strings.HasPrefix(columns[0], "-") {
				quota.Status.Used[corev1.ResourceName(columns[0])], quota.Status.Hard[corev1.ResourceName(columns[0])] = used, hard
			}
		}
	}
	return quota
}
