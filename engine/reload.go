package engine

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/podfate/podfate/engine/internal/bundle"
	"github.com/podfate/podfate/engine/internal/policy"
)

// Changed files must stay as they are for settleTime before Watch believes them, in one of settleTries.
const (
	settleTime  = 100 * time.Millisecond
	settleTries = 20
)

// Reload reads the policy's sources again and reports whether the policy or its warnings changed.
// The swap is atomic, and after an error the last good policy goes on serving.
func (e *Engine) Reload(ctx context.Context) (changed bool, err error) {
	return e.reload(ctx, e.swap)
}

// reload reads the sources and hands them to take, all under the lock.
func (e *Engine) reload(ctx context.Context, take func(context.Context, []*bundle.Source) (bool, error)) (bool, error) {
	if err := e.reloading.Acquire(ctx, 1); err != nil {
		return false, err
	}
	defer e.reloading.Release(1)

	sources, err := e.read(ctx, e.serving)
	if err != nil {
		return false, err
	}
	return take(ctx, sources)
}

// Watch polls the policy's files and URLs at the interval, and reloads until ctx ends. It calls
// report, unless nil, with each new error, and with nil after each change and each recovery.
func (e *Engine) Watch(ctx context.Context, interval time.Duration, report func(error)) {
	w := watcher{engine: e}
	lastErr := ""
	for sleep(ctx, max(interval, time.Millisecond)) {
		changed, err := e.reload(ctx, w.take)
		text := ""
		if err != nil {
			text = err.Error()
		}
		if report != nil && ctx.Err() == nil && (changed || text != lastErr) {
			report(err)
		}
		lastErr = text
	}
}

// A watcher remembers what it last tried, so that a broken policy is not compiled at every poll.
type watcher struct {
	engine *Engine
	tried  []*bundle.Source
	err    error
}

func (w *watcher) take(ctx context.Context, sources []*bundle.Source) (changed bool, err error) {
	if w.err != nil && same(sources, w.tried) {
		return false, w.err
	}
	if sources, err = w.engine.settle(ctx, sources); err != nil {
		return false, err
	}
	changed, err = w.engine.swap(ctx, sources)
	w.tried, w.err = sources, err
	return changed, err
}

// settle waits for whoever is writing the files to stop, since half a directory can be a valid policy.
func (e *Engine) settle(ctx context.Context, sources []*bundle.Source) (_ []*bundle.Source, err error) {
	still := func(a, b *bundle.Source) bool { return a.Downloaded || a.Equal(b) }
	previous := e.serving
	for range settleTries {
		if slices.EqualFunc(sources, previous, still) || !sleep(ctx, settleTime) {
			return sources, ctx.Err()
		}
		previous = sources
		if sources, err = e.read(ctx, previous); err != nil {
			return nil, err
		}
	}
	return nil, policyError(ctx, errors.New("its files keep changing"))
}

func (e *Engine) read(ctx context.Context, known []*bundle.Source) ([]*bundle.Source, error) {
	sources, err := e.config.reader.ReadAll(ctx, e.config.locations, known)
	if err != nil {
		return nil, policyError(ctx, err)
	}
	return sources, nil
}

func (e *Engine) swap(ctx context.Context, sources []*bundle.Source) (changed bool, err error) {
	old := e.current.Load()
	if old != nil && same(sources, e.serving) {
		e.serving = sources // for their ETags
		return false, nil
	}
	loaded, err := policy.Load(ctx, sources, e.config.policy)
	if err != nil || ctx.Err() != nil {
		return false, policyError(ctx, err)
	}
	e.serving = sources
	e.current.Store(loaded)
	return old == nil || old.Revision != loaded.Revision || !slices.Equal(old.Warnings, loaded.Warnings), nil
}

func same(a, b []*bundle.Source) bool {
	return slices.EqualFunc(a, b, (*bundle.Source).Equal)
}

// sleep reports whether d passed before ctx ended.
func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(d):
		return true
	}
}
