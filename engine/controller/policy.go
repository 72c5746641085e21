package controller

import (
	"context"
	"time"

	"sigs.k8s.io/controller-runtime/pkg/event"
	runtimelog "sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/podfate/podfate/engine"
)

// A policyWatcher reloads the policy, and signals each change.
type policyWatcher struct {
	engine   *engine.Engine
	interval time.Duration
	metrics  *metrics
	changed  chan event.TypedGenericEvent[struct{}]
}

func newPolicyWatcher(eng *engine.Engine, interval time.Duration, m *metrics) *policyWatcher {
	return &policyWatcher{engine: eng, interval: interval, metrics: m, changed: make(chan event.TypedGenericEvent[struct{}], 1)}
}

// NeedLeaderElection is false, so that a standby takes over with the current policy.
func (*policyWatcher) NeedLeaderElection() bool { return false }

// Start runs until ctx ends.
func (w *policyWatcher) Start(ctx context.Context) error {
	log := runtimelog.Log.WithName("policy")
	logLoaded := func() {
		log.Info("loaded", "revision", w.engine.Policy().Revision, "warnings", w.engine.Warnings())
	}
	if logLoaded(); w.interval <= 0 {
		return nil
	}
	w.engine.Watch(ctx, w.interval, func(err error) {
		if w.metrics.Reloaded(err); err != nil {
			log.Error(err, "reload failed; the last good policy goes on serving")
			return
		}
		logLoaded()
		select {
		case w.changed <- event.TypedGenericEvent[struct{}]{}:
		default: // a signal is already waiting
		}
	})
	return nil
}
