package cluster

import (
	"context"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/internal/join"
)

// gather meets needs. It never writes to what the request already points to.
func (s *snapshot) gather(ctx context.Context, req *engine.Request, needs []engine.Need) (gaps []Gap) {
	wantsEvents := false
	for _, need := range needs {
		if !s.may(need.Evidence) {
			continue
		}
		var err error
		switch need.Evidence {
		case engine.EvidenceLogs:
			err = s.addLog(ctx, req, need)
		case engine.EvidenceErrorFiles:
			err = s.addErrorFiles(ctx, req, need.Location)
		case engine.EvidenceNode:
			wantsEvents, err = true, s.addNode(ctx, req)
		case engine.EvidenceOwners:
			wantsEvents, err = true, s.addOwners(ctx, req)
		case engine.EvidenceStorage:
			wantsEvents, err = true, s.addStorage(ctx, req)
		case engine.EvidenceNodes:
			err = s.addFit(ctx, req)
		case engine.EvidenceEvents:
			wantsEvents = true
		}
		gaps = appendGap(gaps, need.Evidence, err)
	}
	if wantsEvents && s.may(engine.EvidenceEvents) {
		withNode := req.Node != nil || slices.ContainsFunc(gaps, func(g Gap) bool { return g.Evidence == engine.EvidenceNode && g.Right == "" })
		gaps = appendGap(gaps, engine.EvidenceEvents, s.addEvents(ctx, req, withNode))
	}
	return gaps
}

func (s *snapshot) addNode(ctx context.Context, req *engine.Request) error {
	if err := join.AddNode(ctx, s, req); err != nil || req.Node != nil {
		return err
	}
	return fmt.Errorf("node %s: %w", req.Pod.Spec.NodeName, ErrGone)
}

func (s *snapshot) addOwners(ctx context.Context, req *engine.Request) error {
	err := join.AddOwners(ctx, s, req)
	if err == nil && req.Owners == nil {
		req.Owners = []*unstructured.Unstructured{}
	}
	return err
}

// addEvents begins with the pod's own, since any at all would say that somebody has looked for those.
// A Node that is gone still has Events, which say why.
func (s *snapshot) addEvents(ctx context.Context, req *engine.Request, withNode bool) error {
	subjects := slices.DeleteFunc(join.Subjects(req), func(subject join.Ref) bool { return subject.Kind == join.KindNode && !withNode })
	if req.Events != nil {
		subjects = subjects[1:]
	}
	req.Events = slices.Clip(req.Events)
	err := join.AddEvents(ctx, s, req, subjects...)

	seen := map[types.UID]bool{}
	req.Events = slices.DeleteFunc(slices.Clone(req.Events), func(event corev1.Event) bool {
		again := seen[event.UID]
		seen[event.UID] = event.UID != ""
		return again
	})
	return err
}

func (s *snapshot) addErrorFiles(ctx context.Context, req *engine.Request, location string) error {
	if location == "" {
		return fmt.Errorf("the pod's arguments do not say where they are: %w", ErrNotAllowed)
	}
	files, err := s.errorFiles.get(location, func() ([]engine.ErrorFile, error) {
		if err := s.reading.Acquire(ctx, 1); err != nil {
			return nil, err
		}
		defer s.reading.Release(1)
		return within(ctx, s.options.Timeout, func(ctx context.Context) ([]engine.ErrorFile, error) {
			return s.options.ErrorStore.Read(ctx, location)
		})
	})
	if err == nil {
		req.ErrorFiles = files
	}
	return err
}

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
