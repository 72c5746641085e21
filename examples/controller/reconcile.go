package main

import (
	"context"
	"errors"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/internal/join"
)

type reconciler struct {
	client client.Client
	engine *engine.Engine
}

// Reconcile judges one pod, and records the verdict if it has changed.
func (r *reconciler) Reconcile(ctx context.Context, key reconcile.Request) (reconcile.Result, error) {
	pod := &corev1.Pod{}
	if err := r.client.Get(ctx, key.NamespacedName, pod); err != nil {
		return reconcile.Result{}, client.IgnoreNotFound(err)
	}
	req := engine.Request{Pod: pod}
	if err := join.Complete(ctx, cached{r.client}, &req); err != nil {
		return reconcile.Result{}, err
	}
	old := recordOn(pod)
	if old.outlived(req.Events) {
		return reconcile.Result{}, nil
	}
	req.Previous = &old.verdict
	fresh, err := r.judge(ctx, req)
	if err == nil && !old.equals(fresh) {
		err = r.write(ctx, pod, old, fresh)
	}
	switch {
	case errors.Is(err, engine.ErrInvalidRequest):
		return reconcile.Result{}, reconcile.TerminalError(err)
	case apierrors.IsConflict(err):
		return reconcile.Result{RequeueAfter: time.Second}, nil // the cache is behind
	case err != nil:
		return reconcile.Result{}, client.IgnoreNotFound(err)
	}
	return reconcile.Result{RequeueAfter: fresh.verdict.RecheckAfter}, nil
}

// judge asks twice about an ended pod, to learn whether its verdict would survive its Events.
func (r *reconciler) judge(ctx context.Context, req engine.Request) (record, error) {
	verdict, err := r.engine.Evaluate(ctx, req)
	ended := req.Pod.Status.Phase == corev1.PodSucceeded || req.Pod.Status.Phase == corev1.PodFailed
	if err != nil || !ended || len(req.Events) == 0 {
		return record{verdict: verdict}, err
	}
	witnesses := uidsOf(req.Events)
	req.Events, req.Previous = []corev1.Event{}, nil
	without, err := r.engine.Evaluate(ctx, req)
	if headline(without) == headline(verdict) {
		witnesses = nil
	}
	return record{verdict: verdict, witnesses: witnesses}, err
}

// write makes the Event first. If the annotation then fails, the next pass does both again.
func (r *reconciler) write(ctx context.Context, pod *corev1.Pod, old, fresh record) error {
	news := headline(old.verdict) != headline(fresh.verdict)
	if news {
		if err := r.announce(ctx, pod, fresh.verdict); err != nil {
			return err
		}
	}
	annotated := pod.DeepCopy()
	if err := fresh.writeTo(annotated); err != nil {
		return err
	}
	if err := r.client.Patch(ctx, annotated, client.MergeFromWithOptions(pod, client.MergeFromWithOptimisticLock{})); err != nil {
		return err
	}
	if news {
		countVerdict(fresh.verdict)
	}
	return nil
}
