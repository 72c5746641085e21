package scheduling

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
)

// Storage is the objects that decide whether a claim gets a volume. Each list is nil when nobody looked for any, and
// empty when none were found.
type Storage struct {
	Claims  []corev1.PersistentVolumeClaim `json:"claims,omitzero"`
	Volumes []corev1.PersistentVolume      `json:"volumes,omitzero"`
	Classes []storagev1.StorageClass       `json:"classes,omitzero"`
	Quotas  []corev1.ResourceQuota         `json:"quotas,omitzero"`
}

// maxVolumes is how many of a class are kept for a claim that has none.
const maxVolumes = 32

// ClaimsOf returns the names of a pod's claims.
func ClaimsOf(pod *corev1.Pod) (names []string) {
	for _, volume := range pod.Spec.Volumes {
		if volume.PersistentVolumeClaim != nil {
			names = append(names, volume.PersistentVolumeClaim.ClaimName)
		} else if volume.Ephemeral != nil {
			names = append(names, pod.Name+"-"+volume.Name)
		}
	}
	return names
}

// For returns the part that bears on one pod. That has nothing of another namespace, and neither a volume's source nor a
// class's parameters, which may hold credentials.
func (s *Storage) For(pod *corev1.Pod) *Storage {
	names := ClaimsOf(pod)
	own := &Storage{Claims: s.Claims[:0:0], Volumes: s.Volumes[:0:0], Classes: s.Classes[:0:0], Quotas: s.Quotas[:0:0]}
	for i := range s.Claims {
		if claim := &s.Claims[i]; claim.Namespace == pod.Namespace && slices.Contains(names, claim.Name) {
			own.Claims = append(own.Claims, corev1.PersistentVolumeClaim{ObjectMeta: bare(claim), Spec: claim.Spec, Status: claim.Status})
			own.addVolumes(s.candidates(claim), pod.Namespace)
		}
	}
	for i := range s.Classes {
		class := &s.Classes[i]
		own.Classes = append(own.Classes, storagev1.StorageClass{ObjectMeta: bare(class), Provisioner: class.Provisioner, VolumeBindingMode: class.VolumeBindingMode})
	}
	for i := range s.Quotas {
		if quota := &s.Quotas[i]; quota.Namespace == pod.Namespace {
			own.Quotas = append(own.Quotas, corev1.ResourceQuota{ObjectMeta: bare(quota), Status: quota.Status})
		}
	}
	return own
}

func bare(o metav1.Object) metav1.ObjectMeta {
	return metav1.ObjectMeta{Namespace: o.GetNamespace(), Name: o.GetName(), UID: o.GetUID(), CreationTimestamp: o.GetCreationTimestamp()}
}

// candidates returns the volume that a claim names, or else those of its class: the free ones first, and the largest of those.
func (s *Storage) candidates(claim *corev1.PersistentVolumeClaim) (found []*corev1.PersistentVolume) {
	for i := range s.Volumes {
		volume := &s.Volumes[i]
		if named := claim.Spec.VolumeName; volume.Name == named || named == "" && volume.Spec.StorageClassName == ptr.Deref(claim.Spec.StorageClassName, "") {
			found = append(found, volume)
		}
	}
	taken := func(volume *corev1.PersistentVolume) int {
		if ref := volume.Spec.ClaimRef; ref != nil && (ref.Namespace != claim.Namespace || ref.Name != claim.Name) {
			return 1
		}
		return 0
	}
	slices.SortFunc(found, func(a, b *corev1.PersistentVolume) int {
		return cmp.Or(taken(a)-taken(b), b.Spec.Capacity.Storage().Cmp(*a.Spec.Capacity.Storage()), cmp.Compare(a.Name, b.Name))
	})
	return found[:min(len(found), maxVolumes)]
}

func (s *Storage) addVolumes(volumes []*corev1.PersistentVolume, namespace string) {
	for _, volume := range volumes {
		kept := corev1.PersistentVolume{ObjectMeta: bare(volume), Spec: volume.Spec, Status: corev1.PersistentVolumeStatus{Phase: volume.Status.Phase}}
		kept.Labels, kept.Spec.PersistentVolumeSource, kept.Spec.MountOptions = volume.Labels, corev1.PersistentVolumeSource{}, nil
		if ref := volume.Spec.ClaimRef; ref != nil && ref.Namespace != namespace {
			kept.Spec.ClaimRef = &corev1.ObjectReference{}
		}
		if !slices.ContainsFunc(s.Volumes, func(other corev1.PersistentVolume) bool { return other.Name == volume.Name }) {
			s.Volumes = append(s.Volumes, kept)
		}
	}
}

// affinities returns, by claim, the nodes that can reach its volume, where that is not all.
func (s *Storage) affinities() map[string]*corev1.NodeSelector {
	if s == nil {
		return nil
	}
	byClaim := map[string]*corev1.NodeSelector{}
	for i := range s.Claims {
		for j := range s.Volumes {
			if claim, volume := &s.Claims[i], &s.Volumes[j]; volume.Name == claim.Spec.VolumeName && volume.Spec.NodeAffinity != nil {
				byClaim[claim.Name] = volume.Spec.NodeAffinity.Required
			}
		}
	}
	return byClaim
}
