package live

import (
	"cmp"
	"context"
	"iter"
	"slices"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/podfate/podfate/cmd/evaluate/internal/pipeline"
	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/engine/cluster"
	"github.com/podfate/podfate/internal/track"
)

// lookAgain is how often the Events of an unfinished pod that needs them are fetched, since they come without its changing.
const lookAgain = 30 * time.Second

// A watcher follows the pods whose verdicts may change while they themselves do not.
type watcher struct {
	*Fetcher
	forgotten []track.Key
	failure   error // why the watch could not begin

	mu     sync.Mutex
	latest map[types.UID]*watched
}

// A watched is a version of a pod, with when to judge it again. That is zero while it is being judged.
type watched struct {
	pod *corev1.Pod
	due time.Time
}

type burst struct {
	changes []cluster.Change
	err     error
	// rechecks says that nothing changed but the time.
	rechecks bool
}

// Watch yields the pods, then each change, and each verdict that the clock has changed.
func (f *Fetcher) Watch(ctx context.Context) iter.Seq[pipeline.Item] {
	return func(yield func(pipeline.Item) bool) {
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		w := &watcher{Fetcher: f, latest: map[types.UID]*watched{}}
		bursts, clock, trouble := w.bursts(ctx), time.Tick(time.Second), ""
		for open := true; open; {
			var next burst
			select {
			case next, open = <-bursts:
			case now := <-clock:
				next = w.rechecks(now)
			}
			if next.err != nil && next.err.Error() != trouble {
				trouble = next.err.Error()
				f.Warn("the watch is trying again: " + trouble)
			}
			if !w.tell(next, yield) {
				return
			}
		}
		if w.failure != nil {
			yield(pipeline.ItemOf("the cluster", pipeline.Input{}, w.failure))
		}
	}
}

func (w *watcher) bursts(ctx context.Context) <-chan burst {
	bursts := make(chan burst)
	go func() {
		defer close(bursts)
		first := true
		for changes, err := range w.Gatherer.Watch(ctx, w.Selection) {
			if first && err != nil {
				w.failure = err
				return
			}
			select {
			case bursts <- burst{changes: changes, err: err}:
				first = false
			case <-ctx.Done():
			}
		}
	}()
	return bursts
}

func (w *watcher) rechecks(now time.Time) burst {
	due := burst{rechecks: true}
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, version := range w.latest {
		if !version.due.IsZero() && !version.due.After(now) {
			due.changes = append(due.changes, cluster.Change{Pod: version.pod})
		}
	}
	if len(due.changes) > 0 {
		w.Gatherer.Refresh()
	}
	slices.SortFunc(due.changes, func(a, b cluster.Change) int { return cmp.Compare(nameOf(a.Pod), nameOf(b.Pod)) })
	return due
}

func (w *watcher) tell(b burst, yield func(pipeline.Item) bool) bool {
	for i, change := range b.changes {
		version, key := &watched{pod: change.Pod}, track.PodKey(change.Pod)
		w.mu.Lock()
		w.latest[change.Pod.UID] = version
		w.mu.Unlock()

		in := pipeline.Input{Request: engine.Request{Pod: change.Pod, Deleted: change.Deleted}, Key: key, Replaces: true}
		item := w.item(in, func(r *pipeline.Result, gaps []*tally) {
			for _, gap := range gaps {
				w.Warn(gap.String())
			}
			w.schedule(version, r)
		})
		item.Live, item.EndsBurst = true, i == len(b.changes)-1
		if item.Forgotten, w.forgotten = w.forgotten, nil; change.Deleted {
			w.forgotten = []track.Key{key}
		}
		if b.rechecks {
			item.Again = track.Headline
		}
		if !yield(item) {
			return false
		}
	}
	return true
}

func (w *watcher) schedule(version *watched, r *pipeline.Result) {
	wait := r.Verdict.RecheckAfter
	if r.Input.Events != nil && r.State == pipeline.Unfinished {
		wait = min(cmp.Or(wait, lookAgain), lookAgain)
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	if wait > 0 && !r.Input.Deleted {
		version.due = time.Now().Add(wait)
	} else if w.latest[version.pod.UID] == version {
		delete(w.latest, version.pod.UID)
	}
}
