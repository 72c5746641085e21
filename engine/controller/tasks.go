package controller

import (
	"context"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	toolscache "k8s.io/client-go/tools/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/engine/records"
	"github.com/podfate/podfate/internal/join"
	"github.com/podfate/podfate/internal/track"
)

// tasks finds the last pod of each, on every replica. Some orchestrators delete that before they make the next.
type tasks struct {
	mu   sync.Mutex
	last map[taskKey]*corev1.Pod // with only its name, UID and time
	of   map[types.UID]engine.Next
	gone *track.Recent[taskKey, *corev1.Pod]
}

type taskKey struct{ namespace, task string }

func newTasks() *tasks {
	return &tasks{last: map[taskKey]*corev1.Pod{}, of: map[types.UID]engine.Next{}, gone: track.NewRecent[taskKey, *corev1.Pod](maxDeparted)}
}

// taskHandler keeps them, and learns from each pod what the other replicas have found and done.
func (r *reconciler) taskHandler(ctx context.Context) toolscache.ResourceEventHandler {
	return toolscache.FilteringResourceEventHandler{
		FilterFunc: func(object any) bool {
			return lastState(object).(*corev1.Pod).Spec.RestartPolicy != corev1.RestartPolicyAlways
		},
		Handler: toolscache.ResourceEventHandlerFuncs{
			AddFunc: func(object any) { r.addTask(ctx, object.(*corev1.Pod)) },
			UpdateFunc: func(before, now any) {
				if old, pod := before.(*corev1.Pod), now.(*corev1.Pod); old.UID != pod.UID {
					r.tasks.remove(old)
					r.addTask(ctx, pod)
				} else {
					r.learnFrom(pod)
				}
			},
			DeleteFunc: func(object any) { r.tasks.remove(lastState(object).(*corev1.Pod)) },
		},
	}
}

func (r *reconciler) addTask(ctx context.Context, pod *corev1.Pod) {
	if named, err := r.engine.Next(ctx, engine.NextRequest{Pod: pod}); err == nil && named.Task != "" {
		t, key := r.tasks, taskKey{pod.Namespace, named.Task}
		t.mu.Lock()
		if t.of[pod.UID] = named; t.last[key] == nil || !pod.CreationTimestamp.Before(&t.last[key].CreationTimestamp) {
			t.last[key] = &corev1.Pod{}
			t.last[key].Namespace, t.last[key].Name, t.last[key].UID, t.last[key].CreationTimestamp = pod.Namespace, pod.Name, pod.UID, pod.CreationTimestamp
		}
		t.mu.Unlock()
	}
	r.learnFrom(pod)
}

func (t *tasks) remove(pod *corev1.Pod) {
	t.mu.Lock()
	defer t.mu.Unlock()
	key := taskKey{pod.Namespace, t.of[pod.UID].Task}
	if delete(t.of, pod.UID); t.last[key] == nil || t.last[key].UID != pod.UID {
		return
	}
	if delete(t.last, key); pod.Status.Phase == corev1.PodSucceeded {
		t.gone.Remove(key)
	} else {
		t.gone.Add(key, pod)
	}
}

// lastPod returns a task's latest as it is now, or as it was when it went, or nil. For none it makes no request.
func (r *reconciler) lastPod(ctx context.Context, key taskKey) (_ *corev1.Pod, deleted bool) {
	for {
		r.tasks.mu.Lock()
		known := r.tasks.last[key]
		gone, _ := r.tasks.gone.Get(key)
		r.tasks.mu.Unlock()
		if known == nil {
			return gone, true
		}
		pod, name := &corev1.Pod{}, client.ObjectKeyFromObject(known)
		err := r.client.Get(ctx, name, pod)
		if err != nil || !track.Ended(pod) { // the cache may not yet have its end
			pod = &corev1.Pod{}
			err = r.live.Get(ctx, name, pod)
		}
		if err == nil && pod.UID == known.UID {
			return pod, false
		} else if client.IgnoreNotFound(err) != nil || ctx.Err() != nil {
			return nil, false
		}
		time.Sleep(20 * time.Millisecond) // for the watch to bring its last state
	}
}

// learnFrom counts an action that any replica has taken, and a permanent failure of a pod that is no Job's.
func (r *reconciler) learnFrom(pod *corev1.Pod) {
	if at := actedAt(pod); time.Since(at) < time.Minute {
		r.limit.note(pod, at)
	}
	if _, ofJob := join.JobOf(pod); !ofJob && pod.Status.Phase == corev1.PodFailed {
		r.tasks.mu.Lock()
		series := r.tasks.of[pod.UID].Series
		r.tasks.mu.Unlock()
		r.outages.note(suspectIn(series, pod, records.OnPod(pod)))
	}
}

// suspectIn counts the pods of one series as one.
func suspectIn(series string, pod *corev1.Pod, record records.Pod) suspect {
	return suspectOf(pod, record, types.UID(pod.Namespace+"/"+series))
}
