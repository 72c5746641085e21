package controller

import (
	"cmp"
	"context"
	"errors"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/engine/cluster"
	"github.com/podfate/podfate/engine/controller/internal/alerts"
	"github.com/podfate/podfate/engine/controller/internal/histories"
	"github.com/podfate/podfate/engine/history"
	"github.com/podfate/podfate/engine/records"
	"github.com/podfate/podfate/engine/scheduling"
	"github.com/podfate/podfate/internal/decisions"
	"github.com/podfate/podfate/internal/track"
)

type reconciler struct {
	client   client.Client
	live     client.Reader // past the cache
	engine   *engine.Engine
	gatherer *cluster.Gatherer
	options  Options

	memory     *track.Pods[struct{}]
	groups     *groups
	comparison comparison
	limit      *limit
	outages    outages
	firstPass  firstPass
	// tasks and servers are filled only for a webhook, and knowsTasks says that they are.
	tasks      *tasks
	servers    scheduling.Servers
	knowsTasks func() bool
	departed   *departed
	// histories is nil if no runs are recorded, and alerts if nobody is told.
	histories *histories.Writer
	alerts    *alerts.Board
	// counted holds the runs that have lately ended.
	counted *track.Recent[types.UID, struct{}]
	// endedFirst holds the UIDs of pods that were seen to end before their deletion. Times in whole seconds may not show that.
	endedFirst sync.Map
	// waiting holds, by UID, since when a verdict has been put off.
	waiting sync.Map

	metrics   *metrics
	decisions *decisions.Log
	refusals  sync.Map // the rights whose lack has been logged
}

// newReconciler leaves the clients and the limit to be set.
func newReconciler(config *rest.Config, e *engine.Engine, options Options, registry prometheus.Registerer) (*reconciler, error) {
	gatherer, err := cluster.New(config, e, options.gathering())
	return &reconciler{
		engine: e, gatherer: gatherer, options: options, metrics: newMetrics(registry),
		memory: track.PodsInMemory[struct{}](maxMemory), groups: newGroups(), comparison: comparison{index: history.NewIndex(), versions: track.NewRecent[types.UID, string](maxAttempts)},
		tasks: newTasks(), departed: newDeparted(), counted: track.NewRecent[types.UID, struct{}](10 * maxDeparted),
		decisions: decisions.New(options.Decisions, func(err error) { log.Log.Error(err, "a decision is not in the log") }),
	}, err
}

// Pods that are judged within this time of each other share their Nodes and owners.
const sharedFor = 2 * time.Second

func (r *reconciler) keepFresh(ctx context.Context) error {
	for ticks := time.Tick(sharedFor); ; {
		select {
		case <-ticks:
			r.gatherer.Refresh()
			r.sweepDeparted()
			r.comparison.index.Trim(maxAttempts)
			r.memory.Forget(r.groups.Sweep(groupLife)...)
			r.metrics.outages.Set(float64(r.outages.sweep()))
		case <-ctx.Done():
			return nil
		}
	}
}

// Reconcile judges one pod, records the verdict if it has changed, and acts on it.
func (r *reconciler) Reconcile(ctx context.Context, key reconcile.Request) (reconcile.Result, error) {
	r.beginFirstPass(ctx)
	defer r.firstPass.judged(key)
	if last := r.departed.pod(key); last != nil {
		defer r.departed.judged(key)
		r.firstPass.judged(reconcile.Request{NamespacedName: client.ObjectKeyFromObject(last)})
		r.judgeDeleted(ctx, last)
		return reconcile.Result{}, nil
	}
	pod := &corev1.Pod{}
	if err := r.client.Get(ctx, key.NamespacedName, pod); err != nil {
		return reconcile.Result{}, client.IgnoreNotFound(err)
	}
	again, err := r.update(ctx, pod)
	if now := (&corev1.Pod{}); r.client.Get(ctx, key.NamespacedName, now, client.UnsafeDisableDeepCopy) != nil || now.UID != pod.UID {
		r.groups.Leave(track.PodKey(pod)) // its deletion may have been judged meanwhile
		r.alerts.Gone(pod.UID)
	}
	switch {
	case errors.Is(err, engine.ErrInvalidRequest), apierrors.IsInvalid(err): // as when the pod's own annotations leave no room
		return reconcile.Result{}, reconcile.TerminalError(err)
	case apierrors.IsConflict(err), errors.Is(err, errPutOff): // a conflict says that the cache is behind
		return reconcile.Result{RequeueAfter: time.Second}, nil
	case err != nil:
		return reconcile.Result{}, client.IgnoreNotFound(err)
	}
	return reconcile.Result{RequeueAfter: again}, nil
}

// update returns how soon to look again, or 0.
func (r *reconciler) update(ctx context.Context, pod *corev1.Pod) (time.Duration, error) {
	old := records.OnPod(pod)
	j, err := r.judge(ctx, engine.Request{Pod: pod}, old, asRecorded)
	if err != nil {
		return 0, err
	}
	if j.Request.Job != nil {
		r.outages.note(j.suspect())
	}
	r.alerts.Pod(&j.record.Verdict, j.incident(), false)
	change := track.Between(old.Verdict, j.record.Verdict)
	if r.tellGroup(ctx, j, change); !old.Equals(j.record) && !j.onlyCountsMoved(old, change) {
		if err := r.write(ctx, j, old, change); err != nil {
			return 0, err
		}
	}
	wait, err := r.act(ctx, j)
	if again := j.again(); again > 0 {
		wait = min(again, cmp.Or(wait, again))
	}
	return wait, err
}

// write makes the Event first. If the annotation then fails, the next pass does both again.
func (r *reconciler) write(ctx context.Context, j *judgement, old records.Pod, change track.Change) error {
	pod := j.Request.Pod
	if change >= track.Headline && worthAnEvent(pod, &old.Verdict, &j.record.Verdict) {
		if err := r.announce(ctx, verdictEvent(pod, j.record.Verdict)); err != nil {
			return err
		}
	}
	annotated := pod.DeepCopy()
	if err := j.record.Annotate(annotated); err != nil {
		return err
	}
	if err := r.client.Patch(ctx, annotated, client.MergeFromWithOptions(pod, client.MergeFromWithOptimisticLock{})); err != nil {
		return err
	}
	r.publish(j, change)
	return nil
}

// publish counts the same trouble once, however often the kubelet rewords it.
func (r *reconciler) publish(j *judgement, change track.Change) {
	if change == track.Substance {
		r.metrics.count(j.Verdict)
	}
	if change >= track.Headline {
		r.decisions.Pod(j.Request, j.Verdict)
	}
}

func (r *reconciler) forget(pod *corev1.Pod) {
	r.memory.Forget(track.PodKey(pod))
	r.endedFirst.Delete(pod.UID)
	r.comparison.versions.Remove(pod.UID)
	r.waiting.Delete(pod.UID)
}

// judgeDeleted judges the last state of a pod that is gone, which its group may need.
func (r *reconciler) judgeDeleted(ctx context.Context, pod *corev1.Pod) {
	defer r.forget(pod)
	defer r.groups.Leave(track.PodKey(pod))
	defer r.alerts.Gone(pod.UID)
	old := records.OnPod(pod)
	j, err := r.judge(ctx, engine.Request{Pod: pod, Deleted: true}, old, asRecorded)
	if err != nil {
		log.FromContext(ctx).Error(err, "judging a deleted pod")
		return
	}
	r.alerts.Pod(&j.record.Verdict, j.incident(), true)
	change := track.Between(old.Verdict, j.record.Verdict)
	if r.tellGroup(ctx, j, change); j.Verdict.Cause != "" && !j.Verdict.Inconclusive && old.Verdict.Outcome != engine.OutcomeFailed {
		r.publish(j, change)
	}
}
