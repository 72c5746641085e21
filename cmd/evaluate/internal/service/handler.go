package service

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"time"

	"github.com/podfate/podfate/cmd/evaluate/internal/files/decode"
	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/internal/decisions"
)

// maxAnswerTime ends work whose answer could no longer be sent. The engine's time-out is for each member of a group.
const maxAnswerTime = writeTimeout - time.Second

var errTooSlow = fmt.Errorf("there was no verdict within %s", maxAnswerTime)

type handler struct {
	Config
	metrics   *metrics
	bodies    *bodies
	decisions *decisions.Log
	admission admission
}

func newHandler(config Config) *handler {
	return &handler{
		Config:    config,
		metrics:   newMetrics(),
		bodies:    new(bodies),
		decisions: decisions.New(config.Decisions, func(err error) { config.Log.Error("a decision is not in the log", "error", err) }),
		admission: newAdmission(),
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
		"/v1/verdict":       {http.MethodPost, h.metrics.instrument(h.judging(judge{podCost, h.pod}))},
		"/v1/group-verdict": {http.MethodPost, h.metrics.instrument(h.judging(judge{groupCost, h.group}))},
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
	ctx, cancel := context.WithTimeoutCause(r.Context(), maxAnswerTime, errTooSlow)
	defer cancel()
	raw, err := h.bodies.read(w, r)
	if err != nil {
		refuseBody(w, r, err)
		return
	}
	defer h.bodies.release(raw)

	if err := decode.CheckLimits(raw); err != nil {
		refuse(w, http.StatusRequestEntityTooLarge, err.Error())
		return
	}
	memory, err := h.admission.admit(ctx, j.cost(raw))
	if err != nil {
		refuse(w, http.StatusServiceUnavailable, "the service is overloaded")
		return
	}
	defer memory.shrink(0)

	verdict, err := h.evaluate(ctx, r, raw, j)
	if err != nil {
		verdict = refusal(err.Error())
	}
	memory.shrink(cap(verdict)) // a client may be slow to read it
	reply(w, h.status(err), verdict)
}

// evaluate gives back the core that its caller took.
func (h *handler) evaluate(ctx context.Context, r *http.Request, raw []byte, j judge) (json.RawMessage, error) {
	defer h.admission.cores.Release(1)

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
