package files

import (
	"hash/maphash"

	corev1 "k8s.io/api/core/v1"

	"github.com/podfate/podfate/engine"
)

// An Identity is the same for all the items that are about one pod. Zero is none. It is a digest, so
// that a million take little room, and its seed is random, so that no input can be made to collide.
type Identity uint64

var identitySeed = maphash.MakeSeed()

func identityOf[T comparable](key T) Identity {
	return max(1, Identity(maphash.Comparable(identitySeed, key)))
}

// IdentityOf returns that of a pod from a cluster.
func IdentityOf(pod *corev1.Pod) Identity {
	return identityOf(engine.PodRef{Namespace: pod.Namespace, Name: pod.Name, UID: pod.UID})
}

// IdentityOfGroup returns one that no pod has.
func IdentityOfGroup(group engine.GroupRef) Identity {
	return identityOf([...]string{"", group.Kind, group.Namespace, group.Name})
}

// identify also reports whether the pod is surely the same as an earlier one of that identity.
// Pods that were written by hand often share a name, and have no UID.
func identify(e entry, pod *corev1.Pod) (_ Identity, sure bool) {
	if pod.Name == "" {
		return 0, false
	}
	return IdentityOf(pod), pod.UID != "" || e.change != unwatched
}
