package service

import (
	"cmp"
	"context"
	"encoding/json"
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
