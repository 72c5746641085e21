package controller

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/engine/controller/internal/shape"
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
	job, exempt, err := r.runOfPod(ctx, pod)
	if exempt || err != nil {
		return d, err
	}
	next, err := r.engine.Next(ctx, engine.NextRequest{Pod: pod, Job: job, Last: &last.LastAttempt})
	if err != nil || next.Task == "" {
		return d, err
	}
	subject := referenceTo(&corev1.Pod{ObjectMeta: metav1.ObjectMeta{Namespace: pod.Namespace, Name: last.Verdict.Pod.Name, UID: last.Verdict.Pod.UID}})
	if owner, owned := join.OwnerOf(pod); owned {
		subject = eventSubject(owner)
	}
	d.about, d.done = func(context.Context) corev1.ObjectReference { return subject }, map[action]string{}
	if _, ofJob := join.JobOf(pod); next.Refuse != "" && !ofJob && r.mayRefuse(ctx, last.judged) { // a Job would only stall
		d.refused, d.refusal = last.judged.Request.Pod, oneLine(next.Refuse)
		d.done[refuse] = "refuse another attempt, since " + d.refusal
		return d, nil
	}
	return d, r.reshape(ctx, pod, next.Shape, last, d.done)
}

// runOfPod returns a pod's Job, if it has one, and whether that or another owner is exempt.
func (r *reconciler) runOfPod(ctx context.Context, pod *corev1.Pod) (job *batchv1.Job, exempt bool, err error) {
	var object metav1.Object = pod
	if ref, owned := join.JobOf(pod); owned {
		job = &batchv1.Job{}
		if err := r.client.Get(ctx, client.ObjectKey{Namespace: ref.Namespace, Name: ref.Name}, job); err != nil || isExempt(job) {
			return nil, true, client.IgnoreNotFound(err)
		}
		object = job
	}
	for range join.MaxOwners {
		ref, owned := join.OwnerOf(object)
		if !owned {
			break
		}
		if object, err = r.gatherer.Owner(ctx, ref); object == nil || isExempt(object) {
			return job, object != nil, err
		}
	}
	return job, false, nil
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
		if err := join.Complete(ctx, cached{r.client}, &req); err != nil {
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
		var siblings corev1.PodList
		_ = r.client.List(ctx, &siblings, client.InNamespace(owner.Namespace), client.MatchingFields{bySubject: indexKey(owner)}, client.UnsafeDisableDeepCopy) // it is the cache
		slices.SortFunc(siblings.Items, func(a, b corev1.Pod) int { return b.CreationTimestamp.Compare(a.CreationTimestamp.Time) })
		for _, other := range siblings.Items[:min(len(siblings.Items), maxSiblings)] {
			if other.UID != req.Pod.UID && r.indexUnfetched(ctx, engine.Request{Pod: &other}) != nil {
				return nil
			}
		}
	}
	j, err := r.judge(ctx, req, recorded, thoroughly)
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
func (r *reconciler) mayRefuse(ctx context.Context, j *judgement) bool {
	if j == nil || !r.options.takes(refuse) || !j.proven() || j.record.Used.Open {
		return false
	}
	pod := j.Request.Pod
	own := r.suspectIn(pod, j.record)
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

// reshape gives a pod as much of what is wanted as the operator allows and the cluster has room for, and says what that was.
func (r *reconciler) reshape(ctx context.Context, pod *corev1.Pod, wanted engine.Shape, last *lastAttempt, done map[action]string) error {
	got := engine.Shape{Steps: max(0, last.Shaped.Steps)}
	if got.Steps >= cmp.Or(r.options.MaxMemorySteps, defaultMemorySteps) {
		maps.DeleteFunc(wanted.Memory, func(name, _ string) bool { return last.Shaped.Memory[name] == "" })
		for name := range wanted.Memory {
			wanted.Memory[name] = last.Shaped.Memory[name]
		}
	}
	if len(wanted.Memory)+len(wanted.AvoidNodes) == 0 {
		return nil
	}
	var nodes corev1.NodeList
	if err := r.client.List(ctx, &nodes, client.UnsafeDisableDeepCopy); err != nil {
		return err
	}
	room, err := r.gatherer.Room(ctx, pod, nodes.Items)
	if err != nil {
		return err
	}
	affinity, after := pod.Spec.Affinity.DeepCopy(), "after "+last.Verdict.Pod.Name
	if r.options.takes(avoidNode) {
		got.AvoidNodes = shape.Avoid(pod, wanted.AvoidNodes, room)
	}
	if !equality.Semantic.DeepEqual(affinity, pod.Spec.Affinity) {
		done[avoidNode] = fmt.Sprintf("keep the attempt %s off %s", after, strings.Join(got.AvoidNodes, ", "))
	}
	if r.options.takes(raiseMemory) {
		got.Memory = shape.Raise(pod, wanted.Memory, *cmp.Or(r.options.MaxMemory, &defaultMaxMemory), room)
	}
	var raised []string
	for _, name := range slices.Sorted(maps.Keys(got.Memory)) {
		raised = append(raised, fmt.Sprintf("%s of memory for %s", got.Memory[name], name))
		done[raiseMemory] = fmt.Sprintf("give the attempt %s %s", after, strings.Join(raised, " and "))
	}
	if len(got.Memory) > 0 && !maps.Equal(got.Memory, last.Shaped.Memory) {
		got.Steps++
	}
	note, err := json.Marshal(got)
	metav1.SetMetaDataAnnotation(&pod.ObjectMeta, records.ShapedAnnotation, string(note))
	return err
}
