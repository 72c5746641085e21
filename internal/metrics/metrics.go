// Package metrics holds those that the service and the controller share.
package metrics

import (
	"strings"
	"sync"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"github.com/podfate/podfate/engine"
)

// Labels come from pods, and a custom rule can make a cause of any text, so each takes only so many
// values. Past maxSeries, a new series loses its namespace, platform and cause too.
const (
	maxValues     = 64
	maxNamespaces = 256
	maxLength     = 64
	maxSeries     = 5000
	other         = "other"
)

// Metrics is safe for concurrent use.
type Metrics struct {
	verdicts, failures, reloads *prometheus.CounterVec
	stale                       prometheus.Gauge
	nodes                       *nodeFailures

	mu                                           sync.Mutex
	causes, orchestrators, namespaces, platforms values
	series                                       map[[6]string]bool
}

// New registers the metrics.
func New(registry prometheus.Registerer) *Metrics {
	with := promauto.With(registry)
	m := &Metrics{
		verdicts: with.NewCounterVec(prometheus.CounterOpts{
			Name: "podfate_verdicts_total", Help: "Verdicts given.",
		}, []string{"orchestrator", "outcome", "origin", "cause", "namespace", "platform"}),
		failures: with.NewCounterVec(prometheus.CounterOpts{
			Name: "podfate_failures_total", Help: "Conclusive verdicts of Failed. Each series is there from the start, so a rate misses none.",
		}, []string{"origin"}),
		reloads: with.NewCounterVec(prometheus.CounterOpts{
			Name: "podfate_policy_reloads_total", Help: "Changes to the policy's sources, by whether they loaded.",
		}, []string{"result"}),
		stale: with.NewGauge(prometheus.GaugeOpts{
			Name: "podfate_policy_stale", Help: "1 while the sources cannot be loaded and an older policy serves.",
		}),
		nodes:  &nodeFailures{},
		causes: values{}, orchestrators: values{}, namespaces: values{}, platforms: values{}, series: map[[6]string]bool{},
	}
	registry.MustRegister(m.nodes)
	m.reloads.WithLabelValues("success")
	m.reloads.WithLabelValues("failure")
	for _, origin := range []engine.Origin{engine.OriginUser, engine.OriginSystem, engine.OriginUnknown} {
		m.failures.WithLabelValues(string(origin))
	}
	return m
}

// Count counts a verdict.
func (m *Metrics) Count(v engine.Verdict) {
	m.verdicts.WithLabelValues(m.labels(&v)...).Inc()
	if v.Outcome != engine.OutcomeFailed || v.Inconclusive {
		return
	}
	if m.failures.WithLabelValues(string(v.Origin)).Inc(); v.BlamedNode != "" {
		m.nodes.add(&v)
	}
}

func (m *Metrics) labels(v *engine.Verdict) []string {
	m.mu.Lock()
	defer m.mu.Unlock()
	var orchestrator, origin string
	if v.Orchestrator != nil {
		orchestrator = m.orchestrators.admit(v.Orchestrator.Name, maxValues)
	}
	if v.Cause != "" { // the engine checks an origin only beside a cause
		origin = string(v.Origin)
	}
	labels := [...]string{
		orchestrator, string(v.Outcome), origin, m.causes.admit(string(v.Cause), maxValues),
		m.namespaces.admit(v.Pod.Namespace, maxNamespaces), m.platforms.admit(v.Platform, maxValues),
	}
	if !m.series[labels] && len(m.series) >= maxSeries {
		copy(labels[3:], []string{other, other, other})
	}
	m.series[labels] = true
	return labels[:]
}

// Reloaded counts a change to the policy.
func (m *Metrics) Reloaded(err error) {
	result, stale := "success", 0.0
	if err != nil {
		result, stale = "failure", 1
	}
	m.reloads.WithLabelValues(result).Inc()
	m.stale.Set(stale)
}

// values lets the first of a label through, and calls the rest "other".
type values map[string]bool

func (seen values) admit(value string, limit int) string {
	if !seen[value] && (len(seen) >= limit || len(value) > maxLength) {
		return other
	}
	seen[value] = true
	return strings.ToValidUTF8(value, "?")
}
