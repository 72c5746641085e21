package service

import (
	"net/http"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	shared "github.com/podfate/podfate/internal/metrics"
)

type metrics struct {
	*shared.Metrics
	registry *prometheus.Registry
	latency  *prometheus.HistogramVec
}

func newMetrics() *metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	return &metrics{shared.New(registry), registry, promauto.With(registry).NewHistogramVec(prometheus.HistogramOpts{
		Name: "podfate_request_duration_seconds", Help: "Time to answer a request for a verdict, by HTTP status.",
		Buckets: prometheus.ExponentialBuckets(0.00025, 2, 15),
	}, []string{"code"})}
}

func (m *metrics) handler() http.Handler {
	return promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{MaxRequestsInFlight: 4})
}

func (m *metrics) instrument(handler http.HandlerFunc) http.Handler {
	return promhttp.InstrumentHandlerDuration(m.latency, handler)
}
