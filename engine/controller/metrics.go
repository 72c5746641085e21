package controller

import (
	"strings"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/engine/records"
	shared "github.com/podfate/podfate/internal/metrics"
)

type metrics struct {
	*shared.Metrics
	actions, gaps *prometheus.CounterVec
	outages       prometheus.Gauge
	admitErrors   prometheus.Counter
	alertErrors   prometheus.Counter
	*shared.Runs
}

// What became of an action.
const (
	resultDone   = "done"
	resultDryRun = "dry_run"
	resultCapped = "capped"
	resultOutage = "outage"
)

func newMetrics(registry prometheus.Registerer) *metrics {
	with := promauto.With(registry)
	m := &metrics{
		Metrics: shared.New(registry), Runs: shared.NewRuns(registry),
		admitErrors: with.NewCounter(prometheus.CounterOpts{Name: "podfate_admission_errors_total", Help: "Admissions that met an error or ran out of time, and so did less than they might have."}),
		alertErrors: with.NewCounter(prometheus.CounterOpts{Name: "podfate_alert_errors_total", Help: "Requests to Alertmanager that failed."}),
		outages: with.NewGauge(prometheus.GaugeOpts{
			Name: "podfate_outages", Help: "Registries and messages through which so many Jobs fail at once that none of them is stopped.",
		}),
		actions: with.NewCounterVec(prometheus.CounterOpts{
			Name: "podfate_actions_total", Help: "Actions on pods, by whether they were done, only announced, or put off by the cap or an outage.",
		}, []string{"action", "result"}),
		gaps: with.NewCounterVec(prometheus.CounterOpts{
			Name: "podfate_evidence_gaps_total", Help: "Evidence that a verdict needed, and that could not be had.",
		}, []string{"evidence"}),
	}
	for _, a := range []action{mark, markAndDelete, withdraw, addRules, raiseMemory, avoidNode, refuse} {
		for _, result := range []string{resultDone, resultDryRun, resultCapped, resultOutage} {
			m.actions.WithLabelValues(string(a), result)
		}
	}
	for _, evidence := range append([]engine.Evidence{engine.EvidenceNodes, engine.EvidenceStorage}, records.Fetchable...) {
		m.gaps.WithLabelValues(string(evidence))
	}
	return m
}

func (m *metrics) count(v engine.Verdict) {
	// A custom rule can make a cause of any text in a pod, while rules are only so many.
	if v.Cause != "" && strings.HasPrefix(v.Rule, "custom.") {
		v.Cause = engine.Cause(v.Rule)
	}
	m.Count(v)
}
