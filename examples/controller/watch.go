package main

import (
	"context"
	"errors"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/client-go/util/workqueue"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/event"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/predicate"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
	"sigs.k8s.io/controller-runtime/pkg/source"

	"github.com/podfate/podfate/internal/join"
)

// watch has a pod judged again whenever its evidence or the policy changes.
func (r *reconciler) watch(ctx context.Context, mgr ctrl.Manager, policyChanged <-chan event.TypedGenericEvent[struct{}]) error {
	indexer := mgr.GetFieldIndexer()
	_, err := mgr.GetCache().GetInformer(ctx, &batchv1.Job{}) // so that readiness covers it, on a standby too
	return errors.Join(err,
		indexer.IndexField(ctx, &corev1.Event{}, bySubject, subjectsOf),
		indexer.IndexField(ctx, &corev1.Pod{}, bySubject, subjectsOf),
		ctrl.NewControllerManagedBy(mgr).
			Named("pod").
			Watches(&corev1.Pod{}, &podHandler{}).
			Watches(&corev1.Event{}, handler.EnqueueRequestsFromMapFunc(r.podsOfEvent)).
			Watches(&batchv1.Job{}, handler.EnqueueRequestsFromMapFunc(r.podsOfJob), builder.WithPredicates(predicate.Funcs{UpdateFunc: jobChanged})).
			WatchesRawSource(source.Channel(policyChanged, handler.TypedEnqueueRequestsFromMapFunc(
				func(ctx context.Context, _ struct{}) []reconcile.Request { return r.pods(ctx) }))).
			WithOptions(controller.Options{MaxConcurrentReconciles: 8}).
			Complete(r),
	)
}

// A podHandler is slow to answer our own writes. Otherwise a rule that puts the time in its message
// would have each write cause the next.
type podHandler struct {
	handler.EnqueueRequestForObject
}

func (h *podHandler) Update(ctx context.Context, e event.UpdateEvent, queue workqueue.TypedRateLimitingInterface[reconcile.Request]) {
	before, after := e.ObjectOld.(*corev1.Pod), e.ObjectNew.(*corev1.Pod)
	written := after.Annotations[verdictAnnotation]
	if written != "" && written != before.Annotations[verdictAnnotation] &&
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
		ctrl.LoggerFrom(ctx).Error(err, "listing pods")
	}
	keys := make([]reconcile.Request, len(pods.Items))
	for i := range pods.Items {
		keys[i].NamespacedName = client.ObjectKeyFromObject(&pods.Items[i])
	}
	return keys
}
