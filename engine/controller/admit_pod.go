package controller

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/engine/cluster"
	"github.com/podfate/podfate/engine/records"
	"github.com/podfate/podfate/internal/join"
)

const (
	// evidenceWithin leaves time to shape the pod after its last attempt's log has not come.
	evidenceWithin = time.Second
	// maxSiblings is how many other pods of its owner a refusal is weighed against.
	maxSiblings = 200
)

// A lastAttempt is the one whose place a pod takes.
type lastAttempt struct {
	engine.LastAttempt
	// judged is nil unless it was judged just now with all its evidence. Only then can anything be refused.
	judged *judgement
}

func (r *reconciler) admitPod(ctx context.Context, pod *corev1.Pod) (d decision, _ error) {
	if pod.Spec.RestartPolicy == corev1.RestartPolicyAlways || isExempt(pod) {
		return d, nil
	}
	named, err := r.engine.Next(ctx, engine.NextRequest{Pod: pod})
	if err != nil || named.Task == "" || named.First {
		return d, err
	}
	last, err := r.lastAttempt(ctx, pod.Namespace, named)
	if last == nil || err != nil {
		return d, err
	}
	req := engine.NextRequest{Pod: pod, Last: &last.LastAttempt}
	exempt, err := r.addOwners(ctx, &req)
	unread := errors.Is(err, cluster.ErrUnreadable) // so it may be exempt, or go on after a step that has failed
	if exempt || err != nil && !unread {
		return d, err
	}
	next, err := r.engine.Next(ctx, req)
	if err != nil || next.Task == "" {
		return d, err
	}
	subject := referenceTo(&corev1.Pod{ObjectMeta: metav1.ObjectMeta{Namespace: pod.Namespace, Name: last.Verdict.Pod.Name, UID: last.Verdict.Pod.UID}})
	if owner, owned := join.OwnerOf(pod); owned {
		subject = eventSubject(owner)
	}
	d.about, d.done = func(context.Context) corev1.ObjectReference { return subject }, map[action]string{}
	if _, ofJob := join.JobOf(pod); next.Refuse != "" && !ofJob && !unread && r.mayRefuse(ctx, last.judged, named.Series) { // a Job would only stall
		d.refused, d.refusal = last.judged.Request.Pod, oneLine(next.Refuse)
		d.done[refuse] = "refuse another attempt, since " + d.refusal
		return d, nil
	}
	return d, r.reshape(ctx, req, next.Shape, last, d.done)
}

// addOwners gives a request the objects above its pod, and reports whether one of them is exempt.
func (r *reconciler) addOwners(ctx context.Context, req *engine.NextRequest) (exempt bool, err error) {
	var object metav1.Object = req.Pod
	if ref, owned := join.JobOf(req.Pod); owned {
		req.Job = &batchv1.Job{}
		if err := r.client.Get(ctx, client.ObjectKey{Namespace: ref.Namespace, Name: ref.Name}, req.Job); err != nil || isExempt(req.Job) {
			return true, client.IgnoreNotFound(err)
		}
		object = req.Job
	}
	for range join.MaxOwners {
		ref, owned := join.OwnerOf(object)
		if !owned {
			break
		}
		if object, err = r.gatherer.Owner(ctx, ref); object == nil || isExempt(object) {
			return object != nil, err
		}
		if owner, isOther := object.(*unstructured.Unstructured); isOther {
			req.Owners = append(req.Owners, owner)
		}
	}
	return false, nil
}

// lastAttempt returns nil for a task that has had none.
func (r *reconciler) lastAttempt(ctx context.Context, namespace string, named engine.Next) (*lastAttempt, error) {
	pod, deleted := r.lastPod(ctx, taskKey{namespace, named.Task})
	if pod == nil {
		return r.recordedAttempt(namespace, named), nil
	}
	// Its orchestrator is making another, so the verdict is to say what that should get, whatever any budget says.
	plenty := engine.Allowance{Limit: new(1000)}
	req, recorded := engine.Request{Pod: pod, Deleted: deleted, Budget: engine.Budget{User: plenty, System: plenty}}, records.OnPod(pod)
	last := &lastAttempt{LastAttempt: engine.LastAttempt{Shaped: records.ShapeOf(pod)}}
	if _, ofJob := join.JobOf(pod); recorded.Verdict.Outcome != engine.OutcomeFailed || !ofJob && permanent(&recorded.Verdict) {
		last.judged = r.judgeNow(ctx, req, recorded)
	}
	if j := last.judged; j != nil {
		last.Verdict, last.Spec = j.record.Verdict, j.Attempt.Spec
	} else {
		if err := r.complete(ctx, &req, &recorded); err != nil {
			return nil, err
		}
		req.Record = recorded.InPlaceOf(&req)
		plain, err := r.engine.Evaluate(ctx, req)
		if last.Verdict = plain; err != nil {
			return nil, err
		}
	}
	last.Verdict.BlamedNode = cmp.Or(last.Verdict.BlamedNode, recorded.Verdict.BlamedNode) // only the leader compares all pods
	return last, nil
}

// judgeNow returns nil if the evidence is not to be had in time.
func (r *reconciler) judgeNow(ctx context.Context, req engine.Request, recorded records.Pod) *judgement {
	ctx, cancel := context.WithTimeout(ctx, evidenceWithin)
	defer cancel()
	if owner, owned := join.OwnerOf(req.Pod); owned && !owner.IsJob() {
		siblings := r.cachedPodsOf(ctx, owner)
		slices.SortFunc(siblings, func(a, b corev1.Pod) int { return b.CreationTimestamp.Compare(a.CreationTimestamp.Time) })
		for _, other := range siblings[:min(len(siblings), maxSiblings)] {
			if other.UID != req.Pod.UID && r.indexUnfetched(ctx, engine.Request{Pod: &other}) != nil {
				return nil
			}
		}
	}
	j, err := r.judge(ctx, req, recorded, thoroughly)
	if err = cmp.Or(ctx.Err(), err); err != nil {
		r.metrics.admitErrors.Inc()
		log.FromContext(ctx).Error(err, "going by the last attempt's status alone")
	}
	if err != nil || j.inherited || j.Attempt == nil {
		return nil
	}
	return j
}

// recordedAttempt is for a pod that went before this replica started.
func (r *reconciler) recordedAttempt(namespace string, named engine.Next) *lastAttempt {
	if r.histories == nil {
		return nil
	}
	h, _ := r.histories.Get(namespace, records.NameOf(named.Series)) // one that is of no use has been warned of
	for _, run := range cmp.Or(h, &records.History{}).Runs {
		for _, a := range slices.Backward(run.Attempts) {
			if a.Task == named.Task && run.Outcome != engine.OutcomeSucceeded {
				v := a.Verdict(namespace, &run)
				v.Retry.Memory, v.Retry.AvoidNode = a.Retry.Memory[a.Container], cmp.Or(a.Retry.AvoidNodes...)
				return &lastAttempt{LastAttempt: engine.LastAttempt{Verdict: v, Shaped: a.Shaped}}
			}
		}
	}
	return nil
}

// mayRefuse has the guards and the cap that stopping a Job has, whatever the policy asks for.
func (r *reconciler) mayRefuse(ctx context.Context, j *judgement, series string) bool {
	if j == nil || !r.options.takes(refuse) || !j.proven() || j.record.Used.Open {
		return false
	}
	pod := j.Request.Pod
	own := suspectIn(series, pod, j.record)
	r.outages.note(own)
	if s, mayBeShared := r.outages.look(own); mayBeShared && s.jobs == 0 { // the others of an outage get what time there is to show
		deadline, _ := ctx.Deadline()
		time.Sleep(min(markDelay-s.age, time.Until(deadline)-admitWithin/2))
	}
	if s, _ := r.outages.look(own); s.jobs > 0 {
		r.metrics.actions.WithLabelValues(string(refuse), resultOutage).Inc()
		return false
	}
	if r.options.Act == ActOn && !r.limit.take(pod) {
		r.metrics.actions.WithLabelValues(string(refuse), resultCapped).Inc()
		return false
	}
	return true
}
