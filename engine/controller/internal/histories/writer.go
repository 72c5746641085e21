package histories

import (
	"context"
	"errors"
	"maps"
	"reflect"
	"slices"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/cache"
	"k8s.io/client-go/util/retry"
	"k8s.io/client-go/util/workqueue"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/engine/records"
)

const (
	// A series' successes are written at most this often. Its failures wait only for those of the same moment.
	successEvery = time.Minute
	failureDelay = 200 * time.Millisecond
	sweepEvery   = time.Minute
	writers      = 4
	// lastChance is how long a leader that is told to stop goes on writing what has waited.
	lastChance = 10 * time.Second
)

// A Writer adds runs to their Histories, and removes those that are too old or too many.
type Writer struct {
	*Store
	// Unusable is told of each History that was not written because it is damaged or newer.
	Unusable func(context.Context, corev1.ObjectReference, error)

	queue workqueue.TypedRateLimitingInterface[cache.ObjectName]

	mu      sync.Mutex
	waiting map[cache.ObjectName]*records.History
}

// NewWriter returns one for Start to run.
func NewWriter(s *Store) *Writer {
	return &Writer{
		Store: s, waiting: map[cache.ObjectName]*records.History{},
		queue: workqueue.NewTypedRateLimitingQueue(workqueue.NewTypedItemExponentialFailureRateLimiter[cache.ObjectName](time.Second, time.Minute)),
	}
}

// Wants reports whether a run that ended at some time is missing from a History in which it would stay.
func (w *Writer) Wants(namespace, name string, run *records.Run) bool {
	h, err := w.Get(namespace, name)
	switch {
	case err != nil || time.Since(run.Last()) > records.Life:
		return false
	case h != nil:
		return h.Lacks(run.UID, run.Ended)
	}
	others := w.in(namespace)
	return len(others) < records.MaxPerNamespace || slices.ContainsFunc(others, func(other *records.History) bool { return other.Last().Before(run.Last()) })
}

// Add has a series' news written.
func (w *Writer) Add(news *records.History) {
	name := cache.MetaObjectToName(news)
	w.mu.Lock()
	defer w.mu.Unlock()
	if earlier := w.waiting[name]; earlier != nil {
		news = earlier.With(news)
	}
	w.waiting[name] = news
	w.queue.AddAfter(name, failureDelay)
}

// Start writes until ctx ends.
func (w *Writer) Start(ctx context.Context) error {
	var working sync.WaitGroup
	for range writers {
		working.Go(func() {
			for name, over := w.queue.Get(); !over; name, over = w.queue.Get() {
				w.attend(ctx, name)
				w.queue.Done(name)
			}
		})
	}
	for ticks := time.Tick(sweepEvery); ctx.Err() == nil; {
		select {
		case <-ticks:
			for _, namespace := range w.namespaces() {
				w.trim(ctx, namespace, records.MaxPerNamespace, "")
			}
		case <-ctx.Done():
		}
	}
	w.queue.ShutDown()
	working.Wait()
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), lastChance)
	defer cancel()
	w.mu.Lock()
	left := slices.Collect(maps.Values(w.waiting))
	w.mu.Unlock()
	for _, news := range left {
		if _, err := w.write(ctx, news, false); err != nil {
			w.log.Error(err, "writing a History")
		}
	}
	return nil
}

func (w *Writer) attend(ctx context.Context, name cache.ObjectName) {
	w.mu.Lock()
	news := w.waiting[name]
	w.mu.Unlock()
	if news == nil {
		return
	}
	wait, err := w.write(ctx, news, true)
	switch {
	case wait > 0:
		w.queue.AddAfter(name, wait)
		return
	case errors.Is(err, records.ErrUnusable):
		w.Unusable(ctx, corev1.ObjectReference{APIVersion: news.APIVersion, Kind: news.Kind, Namespace: name.Namespace, Name: name.Name}, err)
	case apierrors.IsForbidden(err), apierrors.IsInvalid(err), apierrors.IsNotFound(err): // as in a namespace that is going
		w.log.Error(err, "writing a History")
	case err != nil:
		w.log.Error(err, "writing a History, which will be tried again")
		w.queue.AddRateLimited(name)
		return
	}
	w.queue.Forget(name)
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.waiting[name] == news {
		delete(w.waiting, name)
	}
}

// write returns how long the news must wait, if it may.
func (w *Writer) write(ctx context.Context, news *records.History, mayWait bool) (wait time.Duration, _ error) {
	stored, err := w.Get(news.Namespace, news.Name)
	if err != nil {
		return 0, err
	}
	in, stale := w.client.Namespace(news.Namespace), false
	wasStale := func(err error) bool { return apierrors.IsConflict(err) || apierrors.IsAlreadyExists(err) }
	err = retry.OnError(retry.DefaultRetry, wasStale, func() error {
		if stale {
			object, err := in.Get(ctx, news.Name, metav1.GetOptions{})
			if stored = nil; err == nil {
				stored, err = records.Decode(object)
			}
			if client.IgnoreNotFound(err) != nil {
				return err
			}
		}
		if stale = true; stored == nil {
			stored = records.NewHistory(news.Namespace, news.Series)
		}
		merged := stored.With(news)
		if reflect.DeepEqual(merged, stored) {
			return nil
		} else if left := successEvery - time.Since(stored.Written); mayWait && left > 0 && left <= successEvery && onlySuccesses(news) {
			wait = left
			return nil
		}
		merged.Written = time.Now().UTC()
		object, err := merged.Encode()
		if err == nil && merged.UID == "" {
			if _, err = in.Create(ctx, object, metav1.CreateOptions{}); err == nil {
				w.trim(ctx, news.Namespace, records.MaxPerNamespace-1, news.Name)
			}
		} else if err == nil {
			_, err = in.Update(ctx, object, metav1.UpdateOptions{})
		}
		return err
	})
	return wait, err
}

func onlySuccesses(news *records.History) bool {
	return !slices.ContainsFunc(news.Runs, func(r records.Run) bool { return r.Outcome != engine.OutcomeSucceeded || len(r.Attempts) > 0 })
}

// trim removes those of a namespace that are too old, and the oldest beyond a number. It overlooks the one of a name.
func (w *Writer) trim(ctx context.Context, namespace string, most int, but string) {
	all := slices.DeleteFunc(w.in(namespace), func(h *records.History) bool { return h.Name == but })
	slices.SortFunc(all, func(a, b *records.History) int { return b.Last().Compare(a.Last()) })
	for place, h := range all {
		if place < most && time.Since(h.Last()) < records.Life {
			continue
		}
		unchanged := metav1.DeleteOptions{Preconditions: &metav1.Preconditions{ResourceVersion: &h.ResourceVersion}}
		if err := w.client.Namespace(namespace).Delete(ctx, h.Name, unchanged); client.IgnoreNotFound(err) != nil && !apierrors.IsConflict(err) {
			w.log.Error(err, "removing a History")
		}
	}
}
