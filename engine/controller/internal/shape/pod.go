// Package shape changes a pod or a Job that is about to be made. It never makes one that would be turned away.
package shape

import (
	"cmp"
	"maps"
	"math"
	"reflect"
	"slices"
	"sort"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podfate/podfate/engine/scheduling"
)

const mebibyte = 1 << 20

// Avoid keeps a pod off as many of some nodes as it can do without, the last first. It returns those, in their order.
func Avoid(pod *corev1.Pod, nodes []string, room *scheduling.Room) (avoided []string) {
	if pod.Spec.NodeName != "" {
		return nil
	}
	for _, node := range slices.Backward(nodes) {
		away := corev1.NodeSelectorRequirement{Key: metav1.ObjectNameField, Operator: corev1.NodeSelectorOpNotIn, Values: []string{node}}
		changed := pod.DeepCopy()
		if require(changed, away); !room.HasNodeFor(changed) {
			continue
		}
		if avoided = slices.Insert(avoided, 0, node); dependsOnOtherPods(pod) || !room.HasRoomFor(changed) {
			prefer(pod, away)
		} else {
			*pod = *changed
		}
	}
	return avoided
}

// dependsOnOtherPods is true where the Nodes alone do not show that another would do.
func dependsOnOtherPods(pod *corev1.Pod) bool {
	a := cmp.Or(pod.Spec.Affinity, &corev1.Affinity{})
	return a.PodAffinity != nil && len(a.PodAffinity.RequiredDuringSchedulingIgnoredDuringExecution) > 0 ||
		a.PodAntiAffinity != nil && len(a.PodAntiAffinity.RequiredDuringSchedulingIgnoredDuringExecution) > 0 || len(pod.Spec.ResourceClaims) > 0 ||
		slices.ContainsFunc(pod.Spec.TopologySpreadConstraints, func(c corev1.TopologySpreadConstraint) bool { return c.WhenUnsatisfiable == corev1.DoNotSchedule })
}

func nodeAffinity(pod *corev1.Pod) *corev1.NodeAffinity {
	pod.Spec.Affinity = cmp.Or(pod.Spec.Affinity, &corev1.Affinity{})
	pod.Spec.Affinity.NodeAffinity = cmp.Or(pod.Spec.Affinity.NodeAffinity, &corev1.NodeAffinity{})
	return pod.Spec.Affinity.NodeAffinity
}

func has(term corev1.NodeSelectorTerm, wanted corev1.NodeSelectorRequirement) bool {
	return slices.ContainsFunc(term.MatchFields, func(r corev1.NodeSelectorRequirement) bool { return reflect.DeepEqual(r, wanted) })
}

// require adds to each of the pod's own terms, since any one of them is enough for the scheduler. An empty one matches nothing.
func require(pod *corev1.Pod, away corev1.NodeSelectorRequirement) {
	affinity := nodeAffinity(pod)
	affinity.RequiredDuringSchedulingIgnoredDuringExecution = cmp.Or(affinity.RequiredDuringSchedulingIgnoredDuringExecution,
		&corev1.NodeSelector{NodeSelectorTerms: []corev1.NodeSelectorTerm{{MatchFields: []corev1.NodeSelectorRequirement{away}}}})
	terms := affinity.RequiredDuringSchedulingIgnoredDuringExecution.NodeSelectorTerms
	for i, term := range terms {
		if len(term.MatchFields)+len(term.MatchExpressions) > 0 && !has(term, away) {
			terms[i].MatchFields = append(terms[i].MatchFields, away)
		}
	}
}

func prefer(pod *corev1.Pod, away corev1.NodeSelectorRequirement) {
	const heaviest = 100
	terms := &nodeAffinity(pod).PreferredDuringSchedulingIgnoredDuringExecution
	if !slices.ContainsFunc(*terms, func(t corev1.PreferredSchedulingTerm) bool { return has(t.Preference, away) }) {
		*terms = append(*terms, corev1.PreferredSchedulingTerm{Weight: heaviest, Preference: corev1.NodeSelectorTerm{MatchFields: []corev1.NodeSelectorRequirement{away}}})
	}
}

// Raise gives containers these limits of memory, or as much as the ceiling and the room allow. It lowers none, and
// returns those that it has raised.
func Raise(pod *corev1.Pod, limits map[string]string, ceiling resource.Quantity, room *scheduling.Room) map[string]string {
	raised := map[string]string{}
	for _, name := range slices.Sorted(maps.Keys(limits)) {
		wanted, err := resource.ParseQuantity(limits[name])
		own := resourcesOf(pod, name).Limits.Memory().Value()
		if err != nil || own == 0 || pod.Spec.Resources != nil { // a limit on the whole pod would have to grow too
			continue
		}
		first, last := own/mebibyte+1, min(wanted.Value(), ceiling.Value())/mebibyte
		fitting := sort.Search(int(max(0, last-first+1)), func(more int) bool { return !room.Takes(withMemory(pod, name, first+int64(more)), pod) })
		if fitting > 0 {
			*pod = *withMemory(pod, name, first+int64(fitting)-1)
			raised[name] = resourcesOf(pod, name).Limits.Memory().String()
		}
	}
	return raised
}

func resourcesOf(pod *corev1.Pod, name string) *corev1.ResourceRequirements {
	for _, containers := range [][]corev1.Container{pod.Spec.Containers, pod.Spec.InitContainers} {
		if i := slices.IndexFunc(containers, func(c corev1.Container) bool { return c.Name == name }); i >= 0 {
			return &containers[i].Resources
		}
	}
	return &corev1.ResourceRequirements{}
}

// withMemory returns a copy in which a container's request has grown by the same factor as its limit.
func withMemory(pod *corev1.Pod, name string, mebibytes int64) *corev1.Pod {
	pod = pod.DeepCopy()
	r := resourcesOf(pod, name)
	if request := r.Requests.Memory().AsApproximateFloat64(); request > 0 {
		scaled := int64(math.Ceil(float64(mebibytes) * request / r.Limits.Memory().AsApproximateFloat64()))
		r.Requests[corev1.ResourceMemory] = *resource.NewQuantity(min(scaled, mebibytes)*mebibyte, resource.BinarySI)
	}
	r.Limits[corev1.ResourceMemory] = *resource.NewQuantity(mebibytes*mebibyte, resource.BinarySI)
	return pod
}
