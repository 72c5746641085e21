package controller

import (
	"context"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/podfate/podfate/internal/defaults"
)

// A limit caps the pods that are acted on in any minute. So that no namespace can use up another's turn, each may
// still have its equal share of a cap that others have spent, up to twice the cap in all.
type limit struct {
	perMinute int
	earlier   func(context.Context) (map[turn]time.Time, error)

	counting sync.Mutex

	mu    sync.Mutex
	taken map[turn]time.Time // nil until the actions of the last leader are counted
}

// A turn is the action on one pod.
type turn struct {
	namespace string
	uid       types.UID
}

// wait returns how long it is until there may be room for a pod, or 0.
func (l *limit) wait(ctx context.Context, pod *corev1.Pod) (time.Duration, error) {
	if err := l.countEarlier(ctx); err != nil {
		return 0, err
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.untilRoom(turn{pod.Namespace, pod.UID}), nil
}

// countEarlier does not hold mu while it asks, since the webhook cannot wait for that.
func (l *limit) countEarlier(ctx context.Context) error {
	l.counting.Lock()
	defer l.counting.Unlock()
	l.mu.Lock()
	counted := l.taken != nil
	if l.mu.Unlock(); counted {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, defaults.RequestTimeout)
	defer cancel()
	taken, err := l.earlier(ctx)
	if err == nil {
		l.mu.Lock()
		defer l.mu.Unlock()
		l.taken = taken
	}
	return err
}

func (l *limit) untilRoom(next turn) time.Duration {
	soonest, all, byNamespace := time.Minute, 0, map[string]int{next.namespace: 0}
	for other, at := range l.taken {
		left := time.Minute - time.Since(at)
		if left <= 0 || left > 2*time.Minute {
			delete(l.taken, other)
			continue
		}
		// A tenant can write Events that look like any number of actions.
		if soonest = min(soonest, left); byNamespace[other.namespace] < l.perMinute {
			byNamespace[other.namespace]++
			all++
		}
	}
	share := max(1, l.perMinute/len(byNamespace))
	if _, again := l.taken[next]; again || all < l.perMinute || all < 2*l.perMinute && byNamespace[next.namespace] < share {
		return 0
	}
	return soonest
}

// take follows wait, and reports whether the room was still there.
func (l *limit) take(pod *corev1.Pod) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	next := turn{pod.Namespace, pod.UID}
	if l.taken == nil || l.untilRoom(next) > 0 {
		return false
	}
	l.taken[next] = time.Now()
	return true
}

// note counts what another replica has done.
func (l *limit) note(pod *corev1.Pod, at time.Time) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if t := (turn{pod.Namespace, pod.UID}); l.taken != nil && l.taken[t].IsZero() {
		l.taken[t] = at.Add(time.Second) // it was rounded down
		l.untilRoom(t)                   // which forgets the old
	}
}

// prepare counts the earlier actions for a webhook, which has no time to. Until then it refuses nothing.
func (l *limit) prepare(ctx context.Context) error {
	_ = wait.PollUntilContextCancel(ctx, 5*time.Second, true, func(ctx context.Context) (bool, error) {
		return l.countEarlier(ctx) == nil, nil
	}) // it ends only with the context
	return nil
}

// earlierActions returns when each pod was acted on. One that was deleted has left only its Event.
func (r *reconciler) earlierActions(ctx context.Context) (map[turn]time.Time, error) {
	taken := map[turn]time.Time{}
	note := func(t turn, at metav1.Time) { taken[t] = at.Add(time.Second) } // it was rounded down

	namespaces := r.options.Namespaces
	if len(namespaces) == 0 {
		namespaces = []string{metav1.NamespaceAll}
	}
	for _, namespace := range namespaces {
		var events corev1.EventList
		if err := r.live.List(ctx, &events, client.InNamespace(namespace), client.MatchingFields{"reason": actionTexts[markAndDelete].reason}); err != nil {
			return nil, err
		}
		for i := range events.Items {
			note(turn{events.Items[i].Namespace, events.Items[i].InvolvedObject.UID}, events.Items[i].LastTimestamp)
		}
	}
	var pods corev1.PodList
	err := r.client.List(ctx, &pods, client.UnsafeDisableDeepCopy)
	for i := range pods.Items {
		if pod := &pods.Items[i]; !actedAt(pod).IsZero() {
			note(turn{pod.Namespace, pod.UID}, metav1.NewTime(actedAt(pod)))
		}
	}
	return taken, err
}
