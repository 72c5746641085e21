package controller

import (
	"context"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// A limit caps the pods that are acted on in any minute.
type limit struct {
	perMinute int
	earlier   func(context.Context) (map[types.UID]time.Time, error)

	mu    sync.Mutex
	taken map[types.UID]time.Time // nil until the actions of the last leader are counted
}

// wait returns how long it is until there is room for a pod, or 0.
func (l *limit) wait(ctx context.Context, uid types.UID) (time.Duration, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.taken == nil {
		taken, err := l.earlier(ctx)
		if err != nil {
			return 0, err
		}
		l.taken = taken
	}
	return l.untilRoom(uid), nil
}

func (l *limit) untilRoom(uid types.UID) time.Duration {
	soonest := time.Minute
	for other, at := range l.taken {
		if left := time.Minute - time.Since(at); left <= 0 || left > 2*time.Minute {
			delete(l.taken, other)
		} else {
			soonest = min(soonest, left)
		}
	}
	if _, again := l.taken[uid]; again || len(l.taken) < l.perMinute {
		return 0
	}
	return soonest
}

// take follows wait, and reports whether the room was still there.
func (l *limit) take(uid types.UID) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.taken == nil || l.untilRoom(uid) > 0 {
		return false
	}
	l.taken[uid] = time.Now()
	return true
}

// earlierActions returns when each pod was acted on. One that was deleted has left only its Event.
func (r *reconciler) earlierActions(ctx context.Context) (map[types.UID]time.Time, error) {
	taken := map[types.UID]time.Time{}
	note := func(uid types.UID, at metav1.Time) { taken[uid] = at.Add(time.Second) } // it was rounded down

	namespaces := r.options.Namespaces
	if len(namespaces) == 0 {
		namespaces = []string{metav1.NamespaceAll}
	}
	for _, namespace := range namespaces {
		var events corev1.EventList
		if err := r.live.List(ctx, &events, client.InNamespace(namespace), client.MatchingFields{"reason": deeds[markAndDelete].reason}); err != nil {
			return nil, err
		}
		for i := range events.Items {
			note(events.Items[i].InvolvedObject.UID, events.Items[i].LastTimestamp)
		}
	}
	var pods corev1.PodList
	err := r.client.List(ctx, &pods, client.UnsafeDisableDeepCopy)
	for i := range pods.Items {
		if pod := &pods.Items[i]; marked(pod) {
			note(pod.UID, pod.Status.Conditions[conditionOf(pod)].LastTransitionTime)
		}
	}
	return taken, err
}
