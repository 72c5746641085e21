package service

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"strconv"
	"time"

	"github.com/podfate/podfate/cmd/evaluate/internal/files"
	"github.com/podfate/podfate/cmd/evaluate/internal/files/decode"
	"github.com/podfate/podfate/cmd/evaluate/internal/pipeline"
	"github.com/podfate/podfate/engine"
)

// A judge serves one route: it says how much memory a body may take, and gives the verdict on it.
type judge struct {
	*handler
	cost    func(raw []byte) int64
	verdict func(ctx context.Context, raw []byte, explain bool) (json.RawMessage, error)
}

func (h *handler) pod(ctx context.Context, raw []byte, explain bool) (json.RawMessage, error) {
	req, err := decode.Request(raw)
	if err != nil {
		return nil, err
	}
	req.Now = cmp.Or(req.Now, time.Now())
	var r pipeline.Result
	if r.Judgement, r.Err = h.Engine.Judge(ctx, req, engine.Extras{Explanation: explain}); r.Err != nil {
		return nil, r.Err
	}
	h.metrics.Count(r.Verdict)
	h.decisions.Pod(req, r.Verdict)
	return r.Explained()
}

func (h *handler) group(ctx context.Context, raw []byte, explain bool) (json.RawMessage, error) {
	group, err := files.Group(raw)
	if err != nil {
		return nil, err
	}
	group.Now = cmp.Or(group.Now, time.Now())
	pipeline.CompareMembers(ctx, h.Engine, &group)
	var r pipeline.Result
	if r.JudgeGroup(ctx, h.Engine, group, explain); r.Err != nil {
		return nil, r.Err
	}
	h.decisions.Group(group, r.Group)
	return r.Explained()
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
