package controller

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	toolscache "k8s.io/client-go/tools/cache"
	"k8s.io/client-go/util/workqueue"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/internal/join"
	"github.com/podfate/podfate/internal/track"
)

// Every replica keeps the last state of what is deleted. A standby does so for as long as a leader may take to
// record it, or to be found dead, so that no run is lost between two leaders.
const (
	standbyKeeps = 3 * time.Minute
	maxDeparted  = 2000
	maxOwners    = 20_000
)

type departed struct {
	// jobs holds more than pods, so that none of those lacks its own.
	jobs *track.Recent[types.UID, *batchv1.Job]
	// owners has those of other kinds that have been read, so that one which cannot be is known to be gone. It says
	// whether their end was on record.
	owners *track.Recent[types.UID, bool]

	mu sync.Mutex
	// pods holds those that are not yet judged as deleted, and ofJob counts them by their Job.
	pods  map[reconcile.Request]departure
	ofJob map[types.UID]int
	runs  map[runKey]time.Time
	// queue is nil on a standby.
	queue workqueue.TypedRateLimitingInterface[reconcile.Request]
}

type departure struct {
	pod *corev1.Pod
	at  time.Time
}

func newDeparted() *departed {
	return &departed{
		jobs: track.NewRecent[types.UID, *batchv1.Job](2 * maxDeparted), owners: track.NewRecent[types.UID, bool](maxOwners),
		pods: map[reconcile.Request]departure{}, ofJob: map[types.UID]int{}, runs: map[runKey]time.Time{},
	}
}

func lastState(object any) any {
	if missed, ok := object.(toolscache.DeletedFinalStateUnknown); ok {
		return missed.Obj
	}
	return object
}

// deletionHandler is for the informers of pods and Jobs. One whose name was taken again while the watch was down comes as an update.
func (r *reconciler) deletionHandler() toolscache.ResourceEventHandler {
	return toolscache.ResourceEventHandlerFuncs{DeleteFunc: r.onDelete, UpdateFunc: func(before, now any) {
		if before.(client.Object).GetUID() != now.(client.Object).GetUID() {
			r.onDelete(before)
		}
	}}
}

func (r *reconciler) onDelete(object any) {
	d := r.departed
	d.mu.Lock()
	defer d.mu.Unlock()
	switch gone := lastState(object).(type) {
	case *batchv1.Job:
		if d.jobs.Add(gone.UID, gone); d.queue != nil {
			r.groups.enqueue(runOf(gone))
		} else {
			d.runs[runOf(gone)] = time.Now()
		}
	case *corev1.Pod:
		if d.queue == nil && gone.Spec.RestartPolicy == corev1.RestartPolicyAlways {
			r.forget(gone)
			return
		}
		if d.queue == nil && len(d.pods) >= maxDeparted { // the oldest are the likeliest to be on record
			oldest := slices.SortedFunc(maps.Keys(d.pods), func(a, b reconcile.Request) int { return d.pods[a].at.Compare(d.pods[b].at) })
			for _, key := range oldest[:maxDeparted/10] { // so many that this is seldom
				r.forget(d.pods[key].pod)
				d.forget(key)
			}
		}
		key := reconcile.Request{NamespacedName: client.ObjectKeyFromObject(gone)}
		key.Name += "/" + string(gone.UID) // its name may be taken again before it is judged
		job, _ := join.JobOf(gone)
		if d.pods[key], d.ofJob[job.UID] = (departure{gone, time.Now()}), d.ofJob[job.UID]+1; d.queue != nil {
			d.queue.Add(key)
		}
	}
}

func runOf(job *batchv1.Job) runKey {
	return runKey{
		group: engine.GroupRef{Kind: join.KindJob, Namespace: job.Namespace, Name: job.Name},
		owner: join.Ref{APIVersion: batchv1.SchemeGroupVersion.String(), Kind: join.KindJob, Namespace: job.Namespace, Name: job.Name, UID: job.UID},
	}
}

// lead has a new leader judge what went while it stood by.
func (r *reconciler) lead(_ context.Context, queue workqueue.TypedRateLimitingInterface[reconcile.Request]) error {
	r.comparison.queue.Store(&queue)
	d := r.departed
	d.mu.Lock()
	defer d.mu.Unlock()
	for key := range d.pods {
		queue.Add(key)
	}
	for key := range d.runs {
		r.groups.enqueue(key)
	}
	d.queue, d.runs = queue, nil
	return nil
}

// pod returns the last state under a key, or nil if that is the key of a pod that exists.
func (d *departed) pod(key reconcile.Request) *corev1.Pod {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.pods[key].pod
}

func (d *departed) judged(key reconcile.Request) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.forget(key)
}

func (d *departed) forget(key reconcile.Request) {
	job, _ := join.JobOf(d.pods[key].pod)
	if d.ofJob[job.UID]--; d.ofJob[job.UID] <= 0 {
		delete(d.ofJob, job.UID)
	}
	delete(d.pods, key)
}

func (d *departed) awaitsVerdicts(job types.UID) bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.ofJob[job] > 0
}

// sweepDeparted lets a standby forget.
func (r *reconciler) sweepDeparted() {
	d := r.departed
	d.mu.Lock()
	defer d.mu.Unlock()
	for key, gone := range d.pods {
		if d.queue == nil && time.Since(gone.at) > standbyKeeps {
			r.forget(gone.pod)
			d.forget(key)
		}
	}
	maps.DeleteFunc(d.runs, func(_ runKey, at time.Time) bool { return time.Since(at) > standbyKeeps })
}
