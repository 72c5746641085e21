package service

import (
	"cmp"
	"context"
	"crypto/sha256"
	"crypto/subtle"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strconv"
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

func (j judge) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if !j.authorised(r) {
		w.Header().Set("WWW-Authenticate", "Bearer")
		refuseUnread(w, r, http.StatusUnauthorized, "a valid bearer token is required")
		return
	}
	ctx, cancel := context.WithTimeoutCause(r.Context(), maxAnswerTime, errTooSlow)
	defer cancel()
	raw, err := j.bodies.read(w, r)
	if err != nil {
		refuseBody(w, r, err)
		return
	}
	defer j.bodies.release(raw)

	if err := decode.CheckLimits(raw); err != nil {
		refuse(w, http.StatusRequestEntityTooLarge, err.Error())
		return
	}
	memory, err := j.admission.admit(ctx, j.cost(raw))
	if err != nil {
		refuse(w, http.StatusServiceUnavailable, "the service is overloaded")
		return
	}
	defer memory.shrink(0)

	verdict, err := j.evaluate(ctx, r, raw)
	if err != nil {
		verdict = refusal(err.Error())
	}
	memory.shrink(cap(verdict)) // a client may be slow to read it
	reply(w, j.status(err), verdict)
}

// evaluate gives back the core that its caller took.
func (j judge) evaluate(ctx context.Context, r *http.Request, raw []byte) (json.RawMessage, error) {
	defer j.admission.cores.Release(1)

	explain, err := strconv.ParseBool(cmp.Or(r.URL.Query().Get("explain"), "false"))
	if err != nil {
		return nil, errors.New("explain is neither true nor false")
	}
	verdict, err := j.verdict(ctx, raw, explain)
	if err != nil {
		return nil, cmp.Or(context.Cause(ctx), err)
	}
	return json.Marshal(verdict)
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
	h.Log.Info("policy reloaded", "revision", h.Engine.Policy().Revision, "warnings", h.Engine.Warnings())
}
