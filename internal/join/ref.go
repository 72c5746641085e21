package join

import (
	"cmp"
	"slices"
	"strings"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
)

// The kinds that have a place of their own in a request. Any other is an owner.
const (
	KindPod   = "Pod"
	KindJob   = "Job"
	KindNode  = "Node"
	KindClaim = "PersistentVolumeClaim"
)

// NodeEvents is the namespace in which the Events about Nodes are kept.
const NodeEvents = metav1.NamespaceDefault

// A Ref names an object. Its API version and UID may be missing, and names are reused.
type Ref struct {
	APIVersion string    `json:"apiVersion"`
	Kind       string    `json:"kind"`
	Namespace  string    `json:"namespace"`
	Name       string    `json:"name"`
	UID        types.UID `json:"uid"`
}

// IsJob tells a Job of Kubernetes from another API's kind of the same name.
func (r Ref) IsJob() bool {
	return r.Kind == KindJob && (r.APIVersion == "" || strings.HasPrefix(r.APIVersion, "batch/"))
}

// Within fills in what the subject of an Event in that namespace may leave out.
func (r Ref) Within(namespace string) Ref {
	if r.Kind = cmp.Or(r.Kind, KindPod); r.Kind == KindNode {
		return Ref{Kind: KindNode, Name: r.Name} // the kubelet writes the name in place of the UID
	}
	r.Namespace = cmp.Or(r.Namespace, namespace)
	return r
}

// JobOf names a pod's Job. A pod that was trimmed of its owners may still have the Job's labels.
func JobOf(pod metav1.Object) (_ Ref, owned bool) {
	if owner, owned := OwnerOf(pod); owned && owner.Kind == KindJob {
		return owner, owner.IsJob()
	}
	labels := pod.GetLabels()
	job := Ref{
		APIVersion: "batch/v1", Kind: KindJob, Namespace: pod.GetNamespace(),
		Name: cmp.Or(labels[batchv1.JobNameLabel], labels["job-name"]), UID: types.UID(labels[batchv1.ControllerUidLabel]),
	}
	return job, job.Name != ""
}

// misspelt has the kinds that a controller writes otherwise in the references that it makes.
var misspelt = map[string]string{"flyteworkflow": "FlyteWorkflow"}

// OwnerOf names an object's controller, or else its first owner.
func OwnerOf(object metav1.Object) (_ Ref, owned bool) {
	owners := object.GetOwnerReferences()
	if len(owners) == 0 {
		return Ref{}, false
	}
	owner := cmp.Or(metav1.GetControllerOfNoCopy(object), &owners[0])
	return Ref{APIVersion: owner.APIVersion, Kind: cmp.Or(misspelt[owner.Kind], owner.Kind), Namespace: object.GetNamespace(), Name: owner.Name, UID: owner.UID},
		owner.Kind != KindNode // as a static pod's mirror has
}

// NodeOf names a pod's Node.
func NodeOf(pod *corev1.Pod) (_ Ref, bound bool) {
	return Ref{Kind: KindNode, Name: pod.Spec.NodeName}, pod.Spec.NodeName != ""
}

// Statuses returns those of a pod's containers that have a part in its result.
func Statuses(pod *corev1.Pod) []corev1.ContainerStatus {
	return slices.Concat(pod.Status.InitContainerStatuses, pod.Status.ContainerStatuses)
}

// SubjectOf names what an Event is about.
func SubjectOf(event *corev1.Event) Ref {
	about := &event.InvolvedObject
	return Ref{Kind: about.Kind, Namespace: about.Namespace, Name: about.Name, UID: about.UID}.Within(event.Namespace)
}

func refTo(kind string, object metav1.Object) Ref {
	return Ref{Kind: kind, Namespace: object.GetNamespace(), Name: object.GetName(), UID: object.GetUID()}
}

// mayBe reports whether nothing tells two references apart.
func (r Ref) mayBe(other Ref) bool {
	return r.Kind == other.Kind && (r.Name == "" || r.Name == other.Name) && (r.UID == "" || other.UID == "" || r.UID == other.UID)
}
