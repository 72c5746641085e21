//go:build linux

package main_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
)

// largeNode is of the size that a kubelet reports, of which the images are most.
func largeNode(i int) []byte {
	var labels, images []string
	for n := range 20 {
		labels = append(labels, fmt.Sprintf(`"example.com/label-%d": "value-%d"`, n, i%(n+1)))
		images = append(images, fmt.Sprintf(`{"names": ["registry.example/image-%d@sha256:%064d", "registry.example/image-%[1]d:1"], "sizeBytes": 1000}`, n, i))
	}
	const size = `{"cpu": "64", "memory": "256Gi", "pods": "110"}`
	return fmt.Appendf(nil, `{"apiVersion": "v1", "kind": "Node", "metadata": {"name": "node-%d", "labels": {%s}},
		"spec": {"taints": [{"key": "pool", "value": "%d", "effect": "NoSchedule"}]}, "status": {"allocatable": %s, "capacity": %[4]s, "images": [%s]}}`,
		i, strings.Join(labels, ", "), i%7, size, strings.Join(images, ", "))
}

func waitingPod(i int) []byte {
	return fmt.Appendf(nil, `{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "pod-%d"},
		"spec": {"nodeSelector": {"example.com/label-5": "value-%d"}, "containers": [{"name": "app", "resources": {"requests": {"cpu": "%d"}}}]},
		"status": {"phase": "Pending", "conditions": [{"type": "PodScheduled", "status": "False", "reason": "Unschedulable",
		"message": "0/5000 nodes are available: 5000 node(s) had untolerated taint(s)."}]}}`, i, i%10, 62+i%10)
}

func BenchmarkListOfWaitingPods(b *testing.B) {
	const nodes, pods = 5000, 1000
	file := writeList(b, nodes+pods, func(i int) []byte {
		if i < pods {
			return waitingPod(i)
		}
		return largeNode(i)
	})
	var ours, reading time.Duration
	for b.Loop() {
		cpu, _ := measure(b, nil, binary, "-o", "jsonl", file)
		ours += cpu

		began := ownCPU(b)
		var list struct{ Items []json.RawMessage }
		check(b, json.Unmarshal(readFile(b, file), &list))
		for i, item := range list.Items {
			if i < pods {
				check(b, json.Unmarshal(item, &corev1.Pod{}))
			} else {
				check(b, json.Unmarshal(item, &corev1.Node{}))
			}
		}
		reading += ownCPU(b) - began
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(ours.Seconds()/float64(b.N), "s-cpu")
	atMost(b, float64(ours)/float64(reading), "x-reading", 2)
}
