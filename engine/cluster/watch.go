package cluster

import (
	"context"
	"errors"
	"io"
	"iter"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/tools/cache"
)

// A Change is one version of a pod.
type Change struct {
	Pod *corev1.Pod
	// Deleted says that it is the last.
	Deleted bool
}

// A burst takes this long, which also gives a pod's Events time to follow it.
const burstLength = 200 * time.Millisecond

// Watch yields the selected pods, and then their changes in bursts, until ctx ends. Where nothing changes, the bursts are
// empty. It calls Refresh before any other. It resumes after a dropped connection, and lists again when the server has
// forgotten its place. An error before the first burst ends it, and a later one only says that it is trying again.
func (g *Gatherer) Watch(ctx context.Context, selection *Selection) iter.Seq2[[]Change, error] {
	return func(yield func([]Change, error) bool) {
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		in := inbox{ctx.Done(), make(chan Change), make(chan error, 1)}
		informer := cache.NewSharedInformer(g.listWatcher(selection), &corev1.Pod{}, 0)
		handler, err := informer.AddEventHandler(in)
		if err = errors.Join(err, informer.SetWatchErrorHandler(in.fail), informer.SetTransform(func(pod any) (any, error) { return tidied(pod.(*corev1.Pod)), nil })); err != nil {
			yield(nil, err)
			return
		}
		go informer.RunWithContext(ctx)

		var burst []Change
		for first, ends := true, time.NewTimer(burstLength); ; {
			select {
			case <-ctx.Done():
				return
			case err := <-in.errs:
				if !yield(nil, err) || informer.LastSyncResourceVersion() == "" {
					return
				}
			case change := <-in.changes:
				if burst = append(burst, change); len(burst) == 1 {
					ends.Reset(burstLength)
				}
			case <-ends.C:
				if handler.HasSynced() {
					if !yield(g.selected(ctx, selection, burst, first), nil) {
						return
					}
					first, burst = false, nil
				}
				ends.Reset(burstLength)
			}
		}
	}
}

func (g *Gatherer) selected(ctx context.Context, selection *Selection, burst []Change, first bool) []Change {
	if len(burst) > 0 {
		g.Refresh()
		g.current.Load().listedPods.Store(first && len(selection.pods) == 0)
	}
	return slices.DeleteFunc(burst, func(c Change) bool { return !g.current.Load().selects(ctx, selection, c.Pod) })
}

func (g *Gatherer) listWatcher(selection *Selection) cache.ListerWatcher {
	pods, chosen := g.core.Pods(g.options.Namespace), selection.listOptions()
	narrowed := func(options metav1.ListOptions) metav1.ListOptions {
		options.LabelSelector, options.FieldSelector = chosen.LabelSelector, chosen.FieldSelector
		return options
	}
	return cache.ToListWatcherWithWatchListSemantics(&cache.ListWatch{
		ListWithContextFunc: func(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
			return within(ctx, g.options.Timeout, func(ctx context.Context) (runtime.Object, error) { return pods.List(ctx, narrowed(options)) })
		},
		WatchFuncWithContext: func(ctx context.Context, options metav1.ListOptions) (watch.Interface, error) {
			return pods.Watch(ctx, narrowed(options))
		},
	}, listsFirst{})
}

// listsFirst turns off the streamed list, with which a server that cannot be reached is retried in silence.
type listsFirst struct{}

func (listsFirst) IsWatchListSemanticsUnSupported() bool { return true }

// An inbox passes on every version that the informer reports, since a later one may say less than an earlier.
type inbox struct {
	done    <-chan struct{}
	changes chan Change
	errs    chan error
}

func (in inbox) OnAdd(object any, _ bool) { in.add(object, false) }

func (in inbox) OnUpdate(before, after any) {
	switch old, now := before.(*corev1.Pod), after.(*corev1.Pod); {
	case old.UID != now.UID: // it was replaced while the watch was down
		in.add(old, true)
		in.add(now, false)
	case old.ResourceVersion != now.ResourceVersion:
		in.add(now, false)
	}
}

func (in inbox) OnDelete(object any) {
	if missed, ok := object.(cache.DeletedFinalStateUnknown); ok {
		object = missed.Obj
	}
	in.add(object, true)
}

func (in inbox) add(object any, deleted bool) {
	select {
	case in.changes <- Change{Pod: object.(*corev1.Pod), Deleted: deleted}:
	case <-in.done:
	}
}

func (in inbox) fail(_ *cache.Reflector, err error) {
	if !errors.Is(err, io.EOF) && !apierrors.IsResourceExpired(err) && !apierrors.IsGone(err) && len(in.errs) == 0 {
		in.errs <- err
	}
}
