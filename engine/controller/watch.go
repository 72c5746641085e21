package controller

import (
	"context"
	"errors"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	toolscache "k8s.io/client-go/tools/cache"
	"k8s.io/client-go/util/workqueue"
	"sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/event"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/predicate"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
	"sigs.k8s.io/controller-runtime/pkg/source"

	"github.com/podfate/podfate/engine/records"
	"github.com/podfate/podfate/internal/join"
	"github.com/podfate/podfate/internal/track"
)

// watch has a pod judged again whenever its evidence or the policy changes.
func (r *reconciler) watch(ctx context.Context, mgr manager.Manager, policyChanged <-chan event.TypedGenericEvent[struct{}]) error {
	indexer := mgr.GetFieldIndexer()
	plainQueue := new(false) // before controller-runtime 0.25, its priority queue can deadlock a shutdown
	return errors.Join(
		follow(ctx, mgr, &batchv1.Job{}, r.deletionHandler()),
		follow(ctx, mgr, &corev1.Pod{}, r.deletionHandler()),
		indexer.IndexField(ctx, &corev1.Event{}, bySubject, subjectsOf),
		indexer.IndexField(ctx, &corev1.Pod{}, bySubject, subjectsOf),
		builder.ControllerManagedBy(mgr).
			Named("pod").
			Watches(&corev1.Pod{}, &podHandler{}).
			Watches(&corev1.Event{}, handler.EnqueueRequestsFromMapFunc(r.podsOfEvent)).
			Watches(&batchv1.Job{}, handler.EnqueueRequestsFromMapFunc(r.podsOfJob), builder.WithPredicates(predicate.Funcs{UpdateFunc: jobChanged})).
			WatchesRawSource(source.Channel(policyChanged, handler.TypedEnqueueRequestsFromMapFunc(
				func(ctx context.Context, _ struct{}) []reconcile.Request { return r.pods(ctx) }))).
			WatchesRawSource(source.Func(r.lead)).
			WithOptions(controller.Options{MaxConcurrentReconciles: 16, UsePriorityQueue: plainQueue}).
			Complete(r),
		builder.TypedControllerManagedBy[runKey](mgr).
			Named("group").
			WatchesRawSource(source.TypedFunc[runKey](func(_ context.Context, queue workqueue.TypedRateLimitingInterface[runKey]) error {
				r.groups.start(queue)
				return nil
			})).
			Watches(&batchv1.Job{}, handler.TypedEnqueueRequestsFromMapFunc(endedRun), builder.WithPredicates(predicate.Funcs{UpdateFunc: jobChanged})).
			WithOptions(controller.TypedOptions[runKey]{MaxConcurrentReconciles: 8, UsePriorityQueue: plainQueue}).
			Complete(reconcile.TypedFunc[runKey](r.judgeRun)),
	)
}

// follow has a handler called on a standby too, whose readiness then covers that kind.
func follow(ctx context.Context, mgr manager.Manager, kind client.Object, handler toolscache.ResourceEventHandler) error {
	informer, err := mgr.GetCache().GetInformer(ctx, kind)
	if err == nil {
		_, err = informer.AddEventHandler(handler)
	}
	return err
}

func endedRun(_ context.Context, object client.Object) []runKey {
	if job := object.(*batchv1.Job); !endOf(job).IsZero() {
		return []runKey{runOf(job)}
	}
	return nil
}

// onArrival sees each version of an object on its way into the cache, where a worker may find it before any handler has run.
func (r *reconciler) onArrival(object any) (any, error) {
	if pod, isPod := object.(*corev1.Pod); isPod && track.Ended(pod) && pod.DeletionTimestamp == nil {
		r.endedFirst.Store(pod.UID, true)
	}
	object, err := cache.TransformStripManagedFields()(object)
	if job, isJob := object.(*batchv1.Job); isJob && job.DeletionTimestamp != nil {
		r.departed.jobs.Add(job.UID, job)
	}
	return object, err
}

// A podHandler is slow to answer our own writes. Otherwise a rule that puts the time in its message
// would have each write cause the next.
type podHandler struct {
	handler.EnqueueRequestForObject
}

// Delete leaves that to onDelete, which a standby has too.
func (*podHandler) Delete(context.Context, event.DeleteEvent, workqueue.TypedRateLimitingInterface[reconcile.Request]) {
}

func (h *podHandler) Update(ctx context.Context, e event.UpdateEvent, queue workqueue.TypedRateLimitingInterface[reconcile.Request]) {
	before, after := e.ObjectOld.(*corev1.Pod), e.ObjectNew.(*corev1.Pod)
	written := after.Annotations[records.VerdictAnnotation]
	if written != "" && written != before.Annotations[records.VerdictAnnotation] &&
		before.DeletionTimestamp.Equal(after.DeletionTimestamp) && equality.Semantic.DeepEqual(before.Status, after.Status) {
		queue.AddAfter(reconcile.Request{NamespacedName: client.ObjectKeyFromObject(after)}, time.Minute)
		return
	}
	h.EnqueueRequestForObject.Update(ctx, e, queue)
}

// jobChanged passes over a Job's counts, which change with each of its pods and would requeue them all.
func jobChanged(e event.UpdateEvent) bool {
	before, after := e.ObjectOld.(*batchv1.Job), e.ObjectNew.(*batchv1.Job)
	return before.Generation != after.Generation || !equality.Semantic.DeepEqual(before.Status.Conditions, after.Status.Conditions)
}

func (r *reconciler) podsOfEvent(ctx context.Context, event client.Object) []reconcile.Request {
	return r.podsOf(ctx, join.SubjectOf(event.(*corev1.Event)))
}

func (r *reconciler) podsOfJob(ctx context.Context, job client.Object) []reconcile.Request {
	return r.podsOf(ctx, join.Ref{Kind: join.KindJob, Namespace: job.GetNamespace(), Name: job.GetName()})
}

func (r *reconciler) podsOf(ctx context.Context, subject join.Ref) []reconcile.Request {
	return r.pods(ctx, client.InNamespace(subject.Namespace), client.MatchingFields{bySubject: indexKey(subject)})
}

func (r *reconciler) pods(ctx context.Context, options ...client.ListOption) []reconcile.Request {
	var pods corev1.PodList
	if err := r.client.List(ctx, &pods, append(options, client.UnsafeDisableDeepCopy)...); err != nil {
		log.FromContext(ctx).Error(err, "listing pods")
	}
	keys := make([]reconcile.Request, len(pods.Items))
	for i := range pods.Items {
		keys[i].NamespacedName = client.ObjectKeyFromObject(&pods.Items[i])
	}
	return keys
}
