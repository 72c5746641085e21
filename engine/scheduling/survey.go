package scheduling

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/lru"
)

// What bounds a Fit, and how many a survey keeps.
const (
	maxGroups = 64
	maxNames  = 3
	maxValues = 32
	maxKeys   = 32
	maxShapes = 256
)

// A Survey sets pods against a cluster's Nodes, once for all the pods with the same demands. It is safe for concurrent use.
type Survey struct {
	nodes []*corev1.Node
	roles [][]string // of each
	all   bool
	fits  *lru.Cache
}

// NewSurvey keeps what it needs of the Nodes. All says that the cluster has no other.
func NewSurvey(nodes []corev1.Node, all bool) *Survey {
	s := &Survey{all: all, fits: lru.New(maxShapes)}
	for i := range nodes {
		s.nodes = append(s.nodes, new(Trimmed(&nodes[i])))
	}
	slices.SortFunc(s.nodes, func(a, b *corev1.Node) int { return cmp.Compare(a.Name, b.Name) })
	for _, node := range s.nodes {
		s.roles = append(s.roles, rolesOf(node))
	}
	return s
}

// Trimmed returns as much of a Node as a survey reads.
func Trimmed(node *corev1.Node) corev1.Node {
	return corev1.Node{
		ObjectMeta: metav1.ObjectMeta{Name: node.Name, Labels: node.Labels},
		Spec:       corev1.NodeSpec{Taints: node.Spec.Taints, Unschedulable: node.Spec.Unschedulable},
		Status:     corev1.NodeStatus{Allocatable: node.Status.Allocatable, Capacity: node.Status.Capacity},
	}
}

// Fit returns that of a pod, which nobody may change. The storage may be nil.
func (s *Survey) Fit(pod *corev1.Pod, storage *Storage) *Fit {
	d := demandsOf(pod, storage)
	shape, _ := json.Marshal(d) // it is of the API's own types
	if fit, known := s.fits.Get(string(shape)); known {
		return fit.(*Fit)
	}
	fit := &Fit{Nodes: len(s.nodes), All: s.all, Groups: s.groups(d), Labels: s.values(d.labelKeys())}
	s.fits.Add(string(shape), fit)
	return fit
}

func (s *Survey) groups(d demands) []NodeGroup {
	var groups []NodeGroup
	places, compare := map[groupKey]int{}, d.compiled()
	for i, node := range s.nodes {
		short := compare(node)
		short.Roles = s.roles[i]
		key := short.key()
		if _, known := places[key]; !known {
			places[key], groups = len(groups), append(groups, short)
		}
		groups[places[key]].add(node)
	}
	slices.SortStableFunc(groups, func(a, b NodeGroup) int { return slices.Compare(a.distance(), b.distance()) })
	return groups[:min(len(groups), maxGroups)]
}

// A groupKey is equal for the Nodes that fall short alike.
type groupKey struct {
	roles, selector, volumes, tooSmall, unusable, taints string
	affinity, unsized, cordoned                          bool
}

func (g *NodeGroup) key() groupKey {
	return groupKey{
		joined(g.Roles), joined(g.Selector), joined(g.Volumes), joined(g.TooSmall), joined(g.Unusable), joined(g.Taints),
		g.Affinity, g.Unsized, g.Cordoned,
	}
}

func joined[T ~string](names []T) (text string) {
	for _, name := range names {
		text += " " + string(name)
	}
	return text
}

func (g *NodeGroup) add(node *corev1.Node) {
	if g.Count++; g.Count <= maxNames {
		g.Names = append(g.Names, node.Name)
	}
	for _, resource := range g.TooSmall {
		if g.Largest == nil {
			g.Largest = corev1.ResourceList{}
		}
		if has := node.Status.Allocatable[resource]; has.Cmp(g.Largest[resource]) >= 0 {
			g.Largest[resource] = has
		}
	}
}

// distance is in the order in which the policy asks, so that a group which is cut could not have been its answer.
func (g *NodeGroup) distance() []int {
	flag := map[bool]int{true: 1}
	return []int{len(g.Selector), flag[g.Affinity], len(g.Volumes), len(g.TooSmall), len(g.Taints), flag[g.Cordoned], -g.Count}
}

func rolesOf(node *corev1.Node) (roles []string) {
	for key, value := range node.Labels {
		if role, found := strings.CutPrefix(key, "node-role.kubernetes.io/"); found {
			roles = append(roles, role)
		} else if key == "kubernetes.io/role" {
			roles = append(roles, value)
		}
	}
	slices.Sort(roles)
	return slices.Compact(roles)
}

func (s *Survey) values(keys sets.Set[string]) map[string][]string {
	labels := map[string][]string{}
	for _, key := range sets.List(keys)[:min(len(keys), maxKeys)] {
		values := map[string]bool{}
		for _, node := range s.nodes {
			if value, has := node.Labels[key]; has {
				values[value] = true
			}
		}
		if len(values) > 0 {
			labels[key] = slices.Sorted(maps.Keys(values))[:min(len(values), maxValues)]
		}
	}
	return labels
}
