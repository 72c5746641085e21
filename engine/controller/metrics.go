package controller

import (
	"strings"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
	runtimemetrics "sigs.k8s.io/controller-runtime/pkg/metrics"

	"github.com/podfate/podfate/engine"
	shared "github.com/podfate/podfate/internal/metrics"
)

type metrics struct {
	*shared.Metrics
	actions, gaps *prometheus.CounterVec
}

// What became of an action.
const (
	resultDone   = "done"
	resultDryRun = "dry_run"
	resultCapped = "capped"
)

func newMetrics() *metrics {
	with := promauto.With(runtimemetrics.Registry)
	m := &metrics{
		Metrics: shared.New(runtimemetrics.Registry),
		actions: with.NewCounterVec(prometheus.CounterOpts{
			Name: "podfate_actions_total", Help: "Actions on pods, by whether they were done, only announced, or put off by the cap.",
		}, []string{"action", "result"}),
		gaps: with.NewCounterVec(prometheus.CounterOpts{
			Name: "podfate_evidence_gaps_total", Help: "Evidence that a verdict needed, and that could not be had.",
		}, []string{"evidence"}),
	}
	for _, a := range []action{mark, markAndDelete, withdraw} {
		for _, result := range []string{resultDone, resultDryRun, resultCapped} {
			m.actions.WithLabelValues(string(a), result)
		}
	}
	for _, evidence := range fetchable {
		m.gaps.WithLabelValues(string(evidence))
	}
	return m
}

func (m *metrics) count(req *engine.Request, v engine.Verdict) {
	// A custom rule can make a cause of any text in a pod, while rules are only so many.
	if v.Cause != "" && strings.HasPrefix(v.Rule, "custom.") {
		v.Cause = engine.Cause(v.Rule)
	}
	m.Count(req, v)
}
