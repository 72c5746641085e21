package metrics

import (
	"sync"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/engine/cost"
)

// Runs counts those that have ended, and what their failures took. It is safe for concurrent use.
type Runs struct {
	runs, cpu, memory, gpu *prometheus.CounterVec

	mu         sync.Mutex
	namespaces values
}

// NewRuns registers the metrics.
func NewRuns(registry prometheus.Registerer) *Runs {
	counter := func(name, help string, labels ...string) *prometheus.CounterVec {
		return promauto.With(registry).NewCounterVec(prometheus.CounterOpts{Name: name, Help: help}, append(labels, "namespace", "origin"))
	}
	return &Runs{
		runs:   counter("podfate_runs_total", "Runs that have ended.", "outcome"),
		cpu:    counter("podfate_wasted_cpu_seconds_total", "CPUs that failed attempts had requested, times their time on a node."),
		memory: counter("podfate_wasted_memory_byte_seconds_total", "Memory that failed attempts had requested, times their time on a node."),
		gpu:    counter("podfate_wasted_gpu_seconds_total", "GPUs that failed attempts had requested, times their time on a node."),

		namespaces: values{},
	}
}

// CountRun counts one.
func (m *Runs) CountRun(namespace string, v *engine.Verdict, wasted map[engine.Origin]cost.Cost) {
	const hour, gibibyte = 3600, 1 << 30
	m.mu.Lock()
	namespace = m.namespaces.admit(namespace, maxNamespaces)
	m.mu.Unlock()
	outcome := string(v.Outcome)
	if v.Inconclusive {
		outcome = "Inconclusive"
	}
	m.runs.WithLabelValues(outcome, namespace, string(v.Origin)).Inc()
	for origin, c := range wasted {
		m.cpu.WithLabelValues(namespace, string(origin)).Add(c.CPUHours * hour)
		m.memory.WithLabelValues(namespace, string(origin)).Add(c.MemoryHours * hour * gibibyte)
		m.gpu.WithLabelValues(namespace, string(origin)).Add(c.GPUHours * hour)
	}
}
