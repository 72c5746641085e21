package scheduling

import (
	"maps"
	"slices"
	"strings"

	"github.com/go-logr/logr"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/component-helpers/resource"
	helpers "k8s.io/component-helpers/scheduling/corev1"
	"k8s.io/component-helpers/scheduling/corev1/nodeaffinity"
)

// demands are all that a pod asks of a node by itself, whatever else runs there.
type demands struct {
	Selector    map[string]string
	Affinity    *corev1.NodeSelector
	Volumes     map[string]*corev1.NodeSelector // by claim
	Requests    corev1.ResourceList
	Tolerations []corev1.Toleration
}

func demandsOf(pod *corev1.Pod, storage *Storage) demands {
	d := demands{Selector: pod.Spec.NodeSelector, Volumes: storage.affinities(), Requests: Requests(pod), Tolerations: pod.Spec.Tolerations}
	if affinity := pod.Spec.Affinity; affinity != nil && affinity.NodeAffinity != nil {
		d.Affinity = affinity.NodeAffinity.RequiredDuringSchedulingIgnoredDuringExecution
	}
	return d
}

// Requests counts a pod's as the scheduler does. A limit stands in for a request that is left out, as on the API server.
func Requests(pod *corev1.Pod) corev1.ResourceList {
	defaulted := corev1.Pod{Spec: pod.Spec}
	for _, containers := range []*[]corev1.Container{&defaulted.Spec.InitContainers, &defaulted.Spec.Containers} {
		*containers = slices.Clone(*containers)
		for i, c := range *containers {
			requests := corev1.ResourceList{}
			maps.Copy(requests, c.Resources.Limits)
			maps.Copy(requests, c.Resources.Requests)
			(*containers)[i].Resources.Requests = requests
		}
	}
	return resource.PodRequests(&defaulted, resource.PodResourcesOptions{})
}

// compiled returns a function that says how one Node falls short.
func (d demands) compiled() func(*corev1.Node) NodeGroup {
	affine, volumes := matcher(d.Affinity), map[string]func(*corev1.Node) bool{}
	for claim, selector := range d.Volumes {
		volumes[claim] = matcher(selector)
	}
	keys, claims, resources := slices.Sorted(maps.Keys(d.Selector)), slices.Sorted(maps.Keys(volumes)), slices.Sorted(maps.Keys(d.Requests))
	return func(node *corev1.Node) NodeGroup {
		short := NodeGroup{
			Selector: those(keys, func(key string) bool { value, has := node.Labels[key]; return !has || value != d.Selector[key] }),
			Affinity: !affine(node),
			Volumes:  those(claims, func(claim string) bool { return !volumes[claim](node) }),
			TooSmall: those(resources, func(name corev1.ResourceName) bool {
				return len(node.Status.Allocatable) > 0 && !d.within(node.Status.Allocatable, name)
			}),
			Unsized:  len(node.Status.Allocatable) == 0,
			Cordoned: node.Spec.Unschedulable && !d.tolerates(corev1.Taint{Key: corev1.TaintNodeUnschedulable, Effect: corev1.TaintEffectNoSchedule}),
		}
		short.Unusable = those(short.TooSmall, func(name corev1.ResourceName) bool {
			return strings.Contains(string(name), "/") && d.within(node.Status.Capacity, name)
		})
		for _, taint := range node.Spec.Taints {
			if taint.Effect != corev1.TaintEffectPreferNoSchedule && taint.Key != corev1.TaintNodeUnschedulable && !d.tolerates(taint) {
				short.Taints = append(short.Taints, taint.ToString())
			}
		}
		return short
	}
}

func (d demands) within(list corev1.ResourceList, name corev1.ResourceName) bool {
	has := list[name]
	return has.Cmp(d.Requests[name]) >= 0
}

func (d demands) tolerates(taint corev1.Taint) bool {
	return helpers.TolerationsTolerateTaint(logr.Discard(), d.Tolerations, &taint, true)
}

func matcher(selector *corev1.NodeSelector) func(*corev1.Node) bool {
	if selector == nil {
		return func(*corev1.Node) bool { return true }
	}
	compiled := nodeaffinity.NewLazyErrorNodeSelector(selector)
	return func(node *corev1.Node) bool {
		matches, _ := compiled.Match(node) // to the scheduler too, a malformed term matches nothing
		return matches
	}
}

// those returns the items of which something holds, or nil.
func those[T any](items []T, holds func(T) bool) (found []T) {
	for _, item := range items {
		if holds(item) {
			found = append(found, item)
		}
	}
	return found
}

func (d demands) labelKeys() sets.Set[string] {
	keys := sets.KeySet(d.Selector)
	for _, selector := range append(slices.Collect(maps.Values(d.Volumes)), d.Affinity) {
		if selector == nil {
			continue
		}
		for _, term := range selector.NodeSelectorTerms {
			for _, expression := range term.MatchExpressions {
				keys.Insert(expression.Key)
			}
		}
	}
	return keys
}
