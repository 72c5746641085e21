package metrics

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/podfate/podfate/engine"
)

// Nodes come and go by the thousand, so a counter for each would never stop growing. A gauge shows the worst of late.
const (
	window      = 15 * time.Minute
	worstNodes  = 20
	maxFailures = 10_000
	maxName     = 253
)

var nodeFailuresDesc = prometheus.NewDesc("podfate_node_recent_failures",
	"Pods that failed on a node in the last 15 minutes, through its fault. Only the 20 worst nodes are shown.", []string{"node"}, nil)

type nodeFailures struct {
	mu     sync.Mutex
	recent []nodeFailure
}

type nodeFailure struct {
	node string
	pod  engine.PodRef
	at   time.Time
}

func (n *nodeFailures) add(v *engine.Verdict) {
	node, at := v.BlamedNode, cmp.Or(v.At, time.Now())
	if max(len(node), len(v.Pod.Name), len(v.Pod.Namespace), len(v.Pod.UID)) > maxName || time.Since(at).Abs() > window {
		return
	}
	n.mu.Lock()
	defer n.mu.Unlock()
	n.recent = append(n.recent[max(0, len(n.recent)+1-maxFailures):], nodeFailure{strings.ToValidUTF8(node, "?"), v.Pod, at})
}

func (*nodeFailures) Describe(out chan<- *prometheus.Desc) { out <- nodeFailuresDesc }

// Collect counts a pod once, however often it was judged.
func (n *nodeFailures) Collect(out chan<- prometheus.Metric) {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.recent = slices.DeleteFunc(n.recent, func(f nodeFailure) bool { return time.Since(f.at) > window })
	counts, seen := map[string]int{}, map[engine.PodRef]bool{}
	for _, f := range n.recent {
		if !seen[f.pod] {
			seen[f.pod] = true
			counts[f.node]++
		}
	}
	worst := slices.SortedFunc(maps.Keys(counts), func(a, b string) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) })
	for _, node := range worst[:min(len(worst), worstNodes)] {
		out <- prometheus.MustNewConstMetric(nodeFailuresDesc, prometheus.GaugeValue, float64(counts[node]), node)
	}
}
