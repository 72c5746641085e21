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

	mu     sync.Mutex
	latest map[types.UID]*watched
}

// A watched is a version of a pod, with when to judge it again. That is zero while it is being judged.
type watched struct {
	pod *corev1.Pod
	due time.Time
}

// Watch yields the pods, then each change, and each pod whose verdict the clock may have changed.
func (f *Fetcher) Watch(ctx context.Context) iter.Seq[pipeline.Item] {
	f.watching = true
	return func(yield func(pipeline.Item) bool) {
		w, begun, trouble := &watcher{Fetcher: f, latest: map[types.UID]*watched{}}, false, ""
		for changes, err := range f.Gatherer.Watch(ctx, f.Selection) {
			switch {
			case err != nil && !begun:
				yield(pipeline.ItemOf("the cluster", pipeline.Input{}, err))
				return
			case err != nil && err.Error() != trouble:
				trouble = err.Error()
				f.Warn("the watch is trying again: " + trouble)
			case len(changes) > 0:
				trouble = ""
			}
			if begun = true; !w.tell(changes, track.Unchanged, yield) || !w.tell(w.rechecks(), track.Headline, yield) {
				return
			}
		}
	}
}

func (w *watcher) rechecks() (due []cluster.Change) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, version := range w.latest {
		if !version.due.IsZero() && time.Until(version.due) <= 0 {
			due = append(due, cluster.Change{Pod: version.pod})
		}
	}
	if len(due) > 0 {
		w.Gatherer.Refresh()
	}
	slices.SortFunc(due, func(a, b cluster.Change) int { return cmp.Compare(nameOf(a.Pod), nameOf(b.Pod)) })
	return due
}

func (w *watcher) tell(changes []cluster.Change, again track.Change, yield func(pipeline.Item) bool) bool {
	for i, change := range changes {
		version, key := &watched{pod: change.Pod}, track.PodKey(change.Pod)
		w.mu.Lock()
		w.latest[change.Pod.UID] = version
		w.mu.Unlock()

		in := pipeline.Input{Request: engine.Request{Pod: change.Pod, Deleted: change.Deleted}, Key: key, Replaces: true}
		item := w.item(in, func(r *pipeline.Result) { w.schedule(version, r) })
		item.Live, item.Again, item.EndsBurst = true, again, i == len(changes)-1
		if item.Forgotten, w.forgotten = w.forgotten, nil; change.Deleted {
			w.forgotten = []track.Key{key}
		}
		if !yield(item) {
			return false
		}
	}
	return true
}

func (w *watcher) schedule(version *watched, r *pipeline.Result) {
	wait := r.Verdict.RecheckAfter
	if r.Input.Events != nil && (r.Verdict.Outcome == engine.OutcomePending || r.Verdict.Outcome == engine.OutcomeRunning) {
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
