package service

import (
	"cmp"
	"context"
	"encoding/json"
	"time"

	"github.com/podfate/podfate/cmd/evaluate/internal/read"
	"github.com/podfate/podfate/cmd/evaluate/internal/report"
)

// A judge reads a body, and returns the verdict on it.
type judge func(ctx context.Context, raw []byte, explain bool) (json.RawMessage, error)

func (h *handler) pod(ctx context.Context, raw []byte, explain bool) (json.RawMessage, error) {
	req, err := read.Request(raw)
	if err != nil {
		return nil, err
	}
	req.Now = cmp.Or(req.Now, time.Now())
	var r report.Result
	if r.Judge(ctx, h.Engine, req, explain); r.Err != nil {
		return nil, r.Err
	}
	h.metrics.Count(&req, r.Verdict)
	h.logged(h.decisions.Pod(req, r.Verdict))
	return r.Explained()
}

func (h *handler) group(ctx context.Context, raw []byte, explain bool) (json.RawMessage, error) {
	group, err := read.Group(raw)
	if err != nil {
		return nil, err
	}
	group.Now = cmp.Or(group.Now, time.Now())
	var r report.Result
	if r.JudgeGroup(ctx, h.Engine, group, explain); r.Err != nil {
		return nil, r.Err
	}
	h.logged(h.decisions.Group(group, *r.Group))
	return r.Explained()
}

// logged lets a full disk cost no verdict.
func (h *handler) logged(err error) {
	if err != nil {
		h.Log.Error("a decision is not in the log", "error", err)
	}
}
