// Package track remembers what was judged before: the last version of each pod, and the members of each group.
// It alone says whether a verdict has changed. All of it is safe for concurrent use.
package track

import (
	"hash/maphash"

	corev1 "k8s.io/api/core/v1"

	"github.com/podfate/podfate/engine"
)

// A Key stands for a pod or a group, and zero for neither. It is a digest, so that a million take little room,
// and its seed is random, so that no input can be made to collide.
type Key uint64

var seed = maphash.MakeSeed()

// KeyOf returns the key of whatever has that name.
func KeyOf[T comparable](name T) Key {
	return max(1, Key(maphash.Comparable(seed, name)))
}

// PodKey is the same for all the versions of a pod.
func PodKey(pod *corev1.Pod) Key {
	return KeyOf(engine.PodRef{Namespace: pod.Namespace, Name: pod.Name, UID: pod.UID})
}

// GroupKey is that of no pod.
func GroupKey(group engine.GroupRef) Key {
	return KeyOf([...]string{"", group.Kind, group.Namespace, group.Name})
}

// Ended reports whether a pod has reached a final phase.
func Ended(pod *corev1.Pod) bool {
	return pod.Status.Phase == corev1.PodSucceeded || pod.Status.Phase == corev1.PodFailed
}
