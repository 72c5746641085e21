package controller

import (
	"context"

	"sigs.k8s.io/controller-runtime/pkg/event"
	"sigs.k8s.io/controller-runtime/pkg/log"
)

// A policyWatcher reloads the policy, and signals each change.
type policyWatcher struct {
	*reconciler
	changed chan event.TypedGenericEvent[struct{}]
}

// NeedLeaderElection is false, so that a standby takes over with the current policy.
func (policyWatcher) NeedLeaderElection() bool { return false }

// Start runs until ctx ends.
func (w policyWatcher) Start(ctx context.Context) error {
	logger := log.Log.WithName("policy")
	logLoaded := func() {
		logger.Info("loaded", "revision", w.engine.Revision(), "warnings", w.engine.Warnings())
	}
	if logLoaded(); w.options.ReloadInterval <= 0 {
		return nil
	}
	w.engine.Watch(ctx, w.options.ReloadInterval, func(err error) {
		if w.metrics.Reloaded(err); err != nil {
			logger.Error(err, "reload failed; the last good policy goes on serving")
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
