package controller

import (
	"context"
	"fmt"
	"slices"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/engine/records"
)

// ConditionPermanent is the pod condition that a Job's podFailurePolicy names, to ask for actions.
const ConditionPermanent corev1.PodConditionType = "podfate.io/Permanent"

// An action takes up to four steps: the condition, an Event, a note in records.ActionAnnotation that the Event
// is made, and a deletion. Each can be read from the pod, so the next leader does only those that are left.
type action string

const (
	mark action = "mark"
	// A pod that can never start is marked and deleted, which is how its Job comes to see it fail.
	markAndDelete action = "delete"
	// A pod that was marked and has recovered must not take its Job down later.
	withdraw action = "withdraw"
	// stop stands for those three, where the operator turns actions off.
	stop action = "stop"

	// These are the webhook's.
	addRules    action = "rules"
	raiseMemory action = "memory"
	avoidNode   action = "node"
	refuse      action = "refuse"
)

var actionTexts = map[action]struct{ reason, done, would string }{
	mark:          {"MarkedPermanent", "Set the condition %s, so that the Job retries no more", "Would set the condition %s, so that the Job retries no more"},
	markAndDelete: {"DeletingUnstartable", "Set the condition %s, and deleting the pod, which can never start", "Would set the condition %s, and delete the pod, which can never start"},
	withdraw:      {"MarkWithdrawn", "Withdrew the condition %s", "Would withdraw the condition %s"},
}

// act returns how soon to weigh the pod again, or 0.
func (r *reconciler) act(ctx context.Context, j *judgement) (time.Duration, error) {
	if r.options.Act == ActOff {
		return 0, nil
	}
	a, wait, err := r.due(ctx, j)
	if a == "" {
		return wait, err
	}
	if r.spendsTurn(a, j.Request.Pod) {
		if wait, err = r.limit.wait(ctx, j.Request.Pod); wait > 0 {
			r.metrics.actions.WithLabelValues(string(a), resultCapped).Inc()
		}
		if wait > 0 || err != nil {
			return wait, err
		}
	}
	if j, err = r.afresh(ctx, j); err != nil {
		return 0, err
	}
	if a, wait, err = r.due(ctx, j); a == "" {
		return wait, err
	}
	if r.spendsTurn(a, j.Request.Pod) && !r.limit.take(j.Request.Pod) {
		return time.Second, nil // another worker was quicker
	}
	return 0, r.perform(ctx, a, j.Request.Pod, j.record.Verdict)
}

func (r *reconciler) spendsTurn(a action, pod *corev1.Pod) bool {
	return r.options.Act == ActOn && a != withdraw && !marked(pod)
}

// afresh judges the pod and its Job as the API server has them now. An annotation alone is never acted on.
func (r *reconciler) afresh(ctx context.Context, stale *judgement) (*judgement, error) {
	req := engine.Request{Pod: &corev1.Pod{}, Job: &batchv1.Job{}}
	if err := r.live.Get(ctx, client.ObjectKeyFromObject(stale.Request.Pod), req.Pod); err != nil {
		return nil, err
	}
	if err := r.live.Get(ctx, client.ObjectKeyFromObject(stale.Request.Job), req.Job); err != nil {
		return nil, err
	}
	j, err := r.judge(ctx, req, records.OnPod(req.Pod), fromTheServer)
	if err != nil {
		return nil, err
	}
	if j.inherited && !marked(req.Pod) {
		j.Verdict.Inconclusive = true // its evidence is gone
	}
	return j, nil
}

func (r *reconciler) note(a action) string {
	if r.options.Act == ActDryRun {
		return "would " + string(a)
	}
	return string(a)
}

// perform writes only to the version of the pod that was judged, which also pins its UID.
func (r *reconciler) perform(ctx context.Context, a action, pod *corev1.Pod, v engine.Verdict) error {
	texts, inEarnest := actionTexts[a], r.options.Act == ActOn
	if inEarnest && marked(pod) == (a == withdraw) {
		before := pod.DeepCopy()
		before.UID = "" // so that the patch states it
		setCondition(pod, a != withdraw, v)
		if err := r.client.Status().Patch(ctx, pod, client.StrategicMergeFrom(before, client.MergeFromWithOptimisticLock{})); err != nil {
			return err
		}
		r.metrics.actions.WithLabelValues(string(a), resultDone).Inc()
	}
	if pod.Annotations[records.ActionAnnotation] != r.note(a) {
		if !inEarnest {
			texts.reason, texts.done = "DryRun", texts.would
		}
		message := fmt.Sprintf(texts.done, ConditionPermanent) + ": " + headline(v)
		if err := r.announce(ctx, newEvent(referenceTo(pod), r.note(a), texts.reason, message, a != withdraw)); err != nil {
			return err
		}
		before := pod.DeepCopy()
		metav1.SetMetaDataAnnotation(&pod.ObjectMeta, records.ActionAnnotation, r.note(a))
		if err := r.client.Patch(ctx, pod, client.MergeFromWithOptions(before, client.MergeFromWithOptimisticLock{})); err != nil {
			return err
		}
		if log.FromContext(ctx).Info("acted", "action", r.note(a), "cause", v.Cause); !inEarnest {
			r.metrics.actions.WithLabelValues(string(a), resultDryRun).Inc()
		}
	}
	if !inEarnest || a != markAndDelete {
		return nil
	}
	return r.client.Delete(ctx, pod, client.Preconditions{UID: &pod.UID, ResourceVersion: &pod.ResourceVersion})
}

func conditionOf(pod *corev1.Pod) int {
	return slices.IndexFunc(pod.Status.Conditions, func(c corev1.PodCondition) bool { return c.Type == ConditionPermanent })
}

func marked(pod *corev1.Pod) bool {
	i := conditionOf(pod)
	return i >= 0 && pod.Status.Conditions[i].Status == corev1.ConditionTrue
}

// refusedAnnotation has the time at which the attempt after a pod was refused.
const refusedAnnotation = "podfate.io/refused"

// actedAt returns when a pod took a turn under the cap, or zero.
func actedAt(pod *corev1.Pod) time.Time {
	if marked(pod) {
		return pod.Status.Conditions[conditionOf(pod)].LastTransitionTime.Time
	}
	at, _ := time.Parse(time.RFC3339, pod.Annotations[refusedAnnotation]) // none is zero
	return at
}

func setCondition(pod *corev1.Pod, holds bool, v engine.Verdict) {
	condition := corev1.PodCondition{Type: ConditionPermanent, Status: corev1.ConditionFalse, Message: headline(v), LastTransitionTime: metav1.Now()}
	if holds {
		condition.Status, condition.Reason = corev1.ConditionTrue, oneLine(string(v.Cause))
	}
	if i := conditionOf(pod); i >= 0 {
		pod.Status.Conditions[i] = condition
	} else {
		pod.Status.Conditions = append(pod.Status.Conditions, condition)
	}
}
