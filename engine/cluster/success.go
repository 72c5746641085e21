package cluster

import (
	"context"

	corev1 "k8s.io/api/core/v1"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/internal/join"
)

// checkSuccess adds the Events that could undo an exit 0. Nothing in the pod need hint at them, so its verdict cannot
// ask. Where pods were listed, so are Events, and no pod costs a request of its own.
func (s *snapshot) checkSuccess(ctx context.Context, req *engine.Request) []Gap {
	var source join.Source = s
	if s.listedPods.Load() {
		source = listedEvents{s}
	}
	if err := join.AddEvents(ctx, source, req, join.Subjects(req)[0]); err != nil {
		return appendGap(nil, engine.EvidenceEvents, err)
	}
	// Many may read only their own namespace, so the lack of the rest is no gap. A Node with no Event is not going away.
	own := len(req.Events)
	if node, bound := join.NodeOf(req.Pod); bound && s.may(engine.EvidenceNode) {
		if _ = join.AddEvents(ctx, source, req, node); len(req.Events) > own || req.Pod.DeletionTimestamp != nil {
			_ = join.AddNode(ctx, s, req)
		}
	}
	return nil
}

// listedEvents is a source that lists all the Events before it answers.
type listedEvents struct{ *snapshot }

func (l listedEvents) Events(ctx context.Context, subject join.Ref) ([]*corev1.Event, error) {
	if err := l.eventsOf(subject).listAll(ctx); err != nil {
		return nil, err
	}
	return l.snapshot.Events(ctx, subject)
}
