package service

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"runtime"
	"strconv"
	"time"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/internal/decisions"
)

// maxQueueTime is how long a request may wait for a core.
const maxQueueTime = 5 * time.Second

type handler struct {
	Config
	metrics   *metrics
	bodies    *bodies
	decisions *decisions.Log
	cores     chan struct{}
}

func newHandler(config Config) *handler {
	return &handler{
		Config:    config,
		metrics:   newMetrics(),
		bodies:    new(bodies),
		decisions: decisions.New(config.Decisions),
		cores:     make(chan struct{}, 2*runtime.GOMAXPROCS(0)),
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
		"/v1/verdict":       {http.MethodPost, h.metrics.instrument(h.judging(h.pod))},
		"/v1/group-verdict": {http.MethodPost, h.metrics.instrument(h.judging(h.group))},
		"/healthz":          {http.MethodGet, ok},
		"/readyz":           {http.MethodGet, ok},
		"/metrics":          {http.MethodGet, h.metrics.handler()},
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

func (h *handler) judging(j judge) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) { h.answer(w, r, j) }
}

func (h *handler) answer(w http.ResponseWriter, r *http.Request, j judge) {
	if !h.Token.admits(r) {
		w.Header().Set("WWW-Authenticate", "Bearer")
		refuseUnread(w, r, http.StatusUnauthorized, "a valid bearer token is required")
		return
	}
	raw, err := h.bodies.read(w, r)
	if err != nil {
		refuseBody(w, r, err)
		return
	}
	defer h.bodies.release(raw)

	select {
	case h.cores <- struct{}{}:
	case <-r.Context().Done():
		return
	case <-time.After(maxQueueTime):
		refuse(w, http.StatusServiceUnavailable, "the service is overloaded")
		return
	}
	verdict, status, err := h.evaluate(r, raw, j)
	if err != nil {
		refuse(w, status, err.Error())
		return
	}
	reply(w, http.StatusOK, verdict)
}

// evaluate gives back the core that its caller took.
func (h *handler) evaluate(r *http.Request, raw []byte, j judge) (json.RawMessage, int, error) {
	defer func() { <-h.cores }()

	explain, err := strconv.ParseBool(cmp.Or(r.URL.Query().Get("explain"), "false"))
	if err != nil {
		return nil, http.StatusBadRequest, errors.New("explain is neither true nor false")
	}
	verdict, err := j(r.Context(), raw, explain)
	if errors.Is(err, engine.ErrPolicy) {
		// The error may quote the pod, so only its sender sees it.
		h.Log.Error("the policy gave no verdict; the response says why")
		return verdict, http.StatusInternalServerError, err
	}
	return verdict, http.StatusBadRequest, err
}

func (h *handler) reloaded(err error) {
	h.metrics.Reloaded(err)
	if err != nil {
		h.Log.Error("reload failed; the last good policy goes on serving", "error", err)
		return
	}
	h.Log.Info("policy reloaded", "revision", h.Engine.Policy().Revision, "warnings", h.Engine.Warnings())
}
