package service

import (
	"crypto/sha256"
	"crypto/subtle"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/podfate/podfate/cmd/evaluate/internal/files/decode"
	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/internal/decisions"
	"github.com/podfate/podfate/internal/metrics"
	"github.com/podfate/podfate/internal/token"
)

// maxAnswerTime ends work whose answer could no longer be sent. The engine's time-out is for each member of a group.
const maxAnswerTime = writeTimeout - time.Second

var errTooSlow = fmt.Errorf("there was no verdict within %s", maxAnswerTime)

type handler struct {
	Config
	registry  *prometheus.Registry
	metrics   *metrics.Metrics
	latency   *prometheus.HistogramVec
	bodies    bodies
	decisions *decisions.Log
	admission admission
}

func newHandler(config Config) *handler {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	return &handler{
		Config: config, registry: registry, metrics: metrics.New(registry), admission: newAdmission(),
		decisions: decisions.New(config.Decisions, func(err error) { config.Log.Error("a decision is not in the log", "error", err) }),
		latency: promauto.With(registry).NewHistogramVec(prometheus.HistogramOpts{
			Name: "podfate_request_duration_seconds", Help: "Time to answer a request for a verdict, by HTTP status.",
			Buckets: prometheus.ExponentialBuckets(0.00025, 2, 15),
		}, []string{"code"}),
	}
}

func (h *handler) routes() http.Handler {
	// The policy is loaded before the port opens and never lost, so whatever answers is ready.
	ok := http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { fmt.Fprintln(w, "ok") })

	mux := http.NewServeMux()
	for path, route := range map[string]struct {
		method  string
		handler http.Handler
	}{
		"/v1/verdict":       {http.MethodPost, promhttp.InstrumentHandlerDuration(h.latency, judge{h, podCost, h.pod})},
		"/v1/group-verdict": {http.MethodPost, promhttp.InstrumentHandlerDuration(h.latency, judge{h, groupCost, h.group})},
		"/healthz":          {http.MethodGet, ok},
		"/readyz":           {http.MethodGet, ok},
		"/metrics":          {http.MethodGet, promhttp.HandlerFor(h.registry, promhttp.HandlerOpts{MaxRequestsInFlight: 4})},
	} {
		mux.Handle(route.method+" "+path, route.handler)
		mux.HandleFunc(path, func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Allow", route.method)
			refuseUnread(w, r, http.StatusMethodNotAllowed, "use "+route.method)
		})
	}
	mux.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) {
		refuseUnread(w, r, http.StatusNotFound, "no such route; verdicts are at POST /v1/verdict")
	})
	return mux
}

// authorised reads the token each time, since it may be rotated. While that fails, nobody is let in.
func (h *handler) authorised(r *http.Request) bool {
	if h.TokenFile == "" {
		return true
	}
	scheme, given, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	secret, err := token.Read(h.TokenFile)
	got, want := sha256.Sum256([]byte(given)), sha256.Sum256([]byte(secret)) // which hides its length too
	return err == nil && strings.EqualFold(scheme, "Bearer") && subtle.ConstantTimeCompare(got[:], want[:]) == 1
}

func (h *handler) status(err error) int {
	_, tooLarge := errors.AsType[*decode.LimitError](err)
	switch {
	case err == nil:
		return http.StatusOK
	case tooLarge:
		return http.StatusRequestEntityTooLarge
	case errors.Is(err, errTooSlow):
		return http.StatusServiceUnavailable
	case errors.Is(err, engine.ErrPolicy):
		// The error may quote the pod, so only its sender sees it.
		h.Log.Error("the policy gave no verdict; the response says why")
		return http.StatusInternalServerError
	}
	return http.StatusBadRequest
}

func (h *handler) reloaded(err error) {
	h.metrics.Reloaded(err)
	if err != nil {
		h.Log.Error("reload failed; the last good policy goes on serving", "error", err)
		return
	}
	h.Log.Info("policy reloaded", "revision", h.Engine.Revision(), "warnings", h.Engine.Warnings())
}
