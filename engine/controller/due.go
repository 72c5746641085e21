package controller

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/podfate/podfate/engine/records"
	"github.com/podfate/podfate/internal/track"
)

const (
	// lookAgain is how soon an action that is withheld is weighed anew. What withholds it need not be this pod's.
	lookAgain = 15 * time.Second
	// The Jobs of an outage do not all fail in the same instant, so each waits for the others to show. A mark must
	// still come before the Job's next pod, which takes ten seconds.
	markDelay     = 2 * time.Second
	deletionDelay = 10 * time.Second
)

// due returns the action that has a step left, or else how soon one may, or neither.
func (r *reconciler) due(ctx context.Context, j *judgement) (action, time.Duration, error) {
	pod, job := j.Request.Pod, j.Request.Job
	if !asks(pod, job) || marked(pod) && pod.DeletionTimestamp != nil {
		return "", 0, nil
	}
	noted := pod.Annotations[records.ActionAnnotation]
	if marked(pod) && track.Ended(pod) { // the Job has acted on it
		if r.options.Act == ActOn && permanent(&j.Verdict) && noted != string(mark) && noted != string(markAndDelete) {
			return mark, 0, nil
		}
		return "", 0, nil
	}
	a, wait := r.wanted(j)
	switch {
	case a == "" && (marked(pod) || conditionOf(pod) >= 0 && (noted == string(mark) || noted == string(markAndDelete))):
		a = withdraw
	case a == "":
		return "", wait, nil
	case !marked(pod):
		if wait, err := r.withheld(ctx, j, a); wait > 0 || err != nil {
			return "", wait, err
		}
	case a == mark && noted == string(mark):
		return "", lookAgain, nil // the pod has yet to end, and by then something may speak against it
	}
	if r.options.Act == ActDryRun && noted == r.note(a) {
		return "", 0, nil
	}
	return a, 0, nil
}

// wanted returns the action that a pod's verdict calls for, or else how soon to ask again.
func (r *reconciler) wanted(j *judgement) (action, time.Duration) {
	pod, job, v := j.Request.Pod, j.Request.Job, &j.Verdict
	exempt := isExempt(pod, job) || slices.ContainsFunc(j.Request.Owners, func(owner *unstructured.Unstructured) bool { return isExempt(owner) })
	if !r.options.takes(stop) || exempt || !permanent(v) || !goesOn(job) || !heeds(pod, job, v) || j.record.Used.Open && !marked(pod) {
		return "", 0
	}
	switch {
	case j.proven() && v.NeverStarts:
		return markAndDelete, 0
	case j.proven():
		return mark, 0
	case r.mayYetStop(j):
		return "", lookAgain
	}
	return "", 0
}

// proven asks more than the policy does, which cannot tell what a custom rule has read.
func (j *judgement) proven() bool {
	return permanent(&j.Verdict) && j.Verdict.Stoppable && (j.record.Used.Line == "" || j.Verdict.Repeats > 0)
}

// longestWatch is how long a pod that has ended is weighed again, in case what speaks against it passes.
const longestWatch = 15 * time.Minute

func (r *reconciler) mayYetStop(j *judgement) bool {
	pod, job := j.Request.Pod, j.Request.Job
	return r.options.Act != ActOff && permanent(&j.Verdict) && asks(pod, job) && goesOn(job) && !marked(pod) &&
		(!track.Ended(pod) || time.Since(cmp.Or(j.Verdict.At, pod.CreationTimestamp.Time)) < longestWatch)
}

// withheld returns how long an action must wait because it may be part of an outage, or 0.
func (r *reconciler) withheld(ctx context.Context, j *judgement, a action) (time.Duration, error) {
	r.outages.note(j.suspect()) // fresh evidence may have given it another trouble than was noted
	s, mayBeShared := r.outages.look(j.suspect())
	delay := map[action]time.Duration{mark: markDelay, markAndDelete: deletionDelay}[a]
	switch {
	case !mayBeShared:
		return 0, nil
	case s.news:
		r.metrics.actions.WithLabelValues(string(a), resultOutage).Inc()
		message := fmt.Sprintf("Leaving the Job alone, since %d unrelated Jobs %s, which looks like an outage", s.jobs, s.trouble)
		log.FromContext(ctx).Info(message)
		return lookAgain, r.announce(ctx, newEvent(referenceTo(j.Request.Pod), "outage", "OutageSuspected", message, true))
	case s.jobs > 0:
		return lookAgain, nil
	case !r.firstPass.done():
		return time.Second, nil
	}
	return max(0, delay-s.age), nil
}
