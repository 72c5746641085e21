package live

import (
	"cmp"
	"context"
	"iter"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/types"

	"github.com/podfate/podfate/cmd/evaluate/internal/files"
	"github.com/podfate/podfate/cmd/evaluate/internal/ordered"
	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/engine/cluster"
)

// lookAgain is how often the Events of an unfinished pod that needs them are fetched, since they come without its changing.
const lookAgain = 30 * time.Second

// A watcher keeps the last judgement on each pod that is in trouble or had evidence fetched.
type watcher struct {
	*Fetcher
	last      map[types.UID]*cluster.Judgement
	due       map[types.UID]time.Time
	forgotten []files.Identity
	failure   error // why the watch could not begin
}

type burst struct {
	changes []cluster.Change
	err     error
	// rechecks says that nothing changed but the time.
	rechecks bool
}

// Watch yields the pods, then each change, and each verdict that the clock has changed.
func (f *Fetcher) Watch(ctx context.Context) iter.Seq[files.Item] {
	return func(yield func(files.Item) bool) {
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		w := &watcher{Fetcher: f, last: map[types.UID]*cluster.Judgement{}, due: map[types.UID]time.Time{}}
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
			if !w.tell(ctx, next, yield) {
				return
			}
		}
		if w.failure != nil {
			yield(f.item(fetched{err: w.failure}, 0))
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
	for uid, at := range w.due {
		if !at.After(now) {
			due.changes = append(due.changes, cluster.Change{Pod: w.last[uid].Request.Pod})
		}
	}
	if len(due.changes) > 0 {
		w.Gatherer.Refresh()
	}
	slices.SortFunc(due.changes, func(a, b cluster.Change) int { return cmp.Compare(nameOf(a.Pod), nameOf(b.Pod)) })
	return due
}

// tell judges a burst in waves with one version of each pod, since a version builds on the one before it.
func (w *watcher) tell(ctx context.Context, b burst, yield func(files.Item) bool) bool {
	var items []files.Item
	for rest := b.changes; len(rest) > 0; {
		var wave []fetched
		wave, rest = w.wave(rest)
		for next := range ordered.MapOn(ctx, workers, slices.Values(wave), func(next fetched) fetched { return w.gather(ctx, next) }) {
			for _, gap := range w.count(next.Request.Pod, next.Gaps) {
				w.Warn(gap.String())
			}
			if changed := w.remember(&next.Judgement); changed || !b.rechecks {
				items = append(items, w.liveItem(next))
			}
		}
	}
	for i, item := range items {
		if item.EndsBurst = i == len(items)-1; !yield(item) {
			return false
		}
	}
	return true
}

func (w *watcher) wave(changes []cluster.Change) (wave []fetched, rest []cluster.Change) {
	taken := map[types.UID]bool{}
	for _, change := range changes {
		if taken[change.Pod.UID] {
			rest = append(rest, change)
			continue
		}
		taken[change.Pod.UID] = true
		req := engine.Request{Pod: change.Pod, Deleted: change.Deleted}
		if last := w.last[change.Pod.UID]; last != nil {
			cluster.Inherit(&req, last.Request)
			req.Previous = &last.Verdict
		}
		wave = append(wave, fetched{Judgement: cluster.Judgement{Request: req}})
	}
	return wave, rest
}

// remember reports whether the verdict differs from the last.
func (w *watcher) remember(j *cluster.Judgement) (changed bool) {
	uid, v := j.Request.Pod.UID, &j.Verdict
	last := w.last[uid]
	delete(w.last, uid)
	delete(w.due, uid)
	wait := v.RecheckAfter
	if j.Request.Events != nil && (v.Outcome == engine.OutcomePending || v.Outcome == engine.OutcomeRunning) {
		wait = min(cmp.Or(wait, lookAgain), lookAgain)
	}
	if !j.Request.Deleted && (wait > 0 || v.Cause != "" || v.Diagnosis != nil || j.Request.Logs != nil || j.Request.ErrorFiles != nil) {
		if w.last[uid] = j; wait > 0 {
			w.due[uid] = time.Now().Add(wait)
		}
	}
	return last == nil || last.Verdict.Outcome != v.Outcome || last.Verdict.Cause != v.Cause || last.Verdict.Message != v.Message
}

func (w *watcher) liveItem(next fetched) files.Item {
	identity := files.IdentityOf(next.Request.Pod)
	item := w.item(next, identity)
	item.Live, item.Forgotten, w.forgotten = true, w.forgotten, nil
	if next.Request.Deleted {
		w.forgotten = []files.Identity{identity}
	}
	return item
}
