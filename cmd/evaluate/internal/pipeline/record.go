package pipeline

import (
	"context"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/engine/cost"
	"github.com/podfate/podfate/engine/records"
	"github.com/podfate/podfate/internal/join"
	"github.com/podfate/podfate/internal/mask"
)

// Where the evidence has gone, a result is read from what the controller recorded: on the pod, on its owner, or in a History.

// A Record is the verdict on a run or a pod that is gone, with what filters and summaries need of that.
type Record struct {
	Verdict engine.GroupVerdict
	Labels  map[string]string
	Node    string
	Cost    cost.Cost
}

// withPodsRecord judges a pod again, if its annotation rests on evidence that it now lacks.
func (run *Run) withPodsRecord(ctx context.Context, r *Result, extras engine.Extras) {
	in := &r.Input
	if in.Pod == nil || in.Record != nil {
		return
	}
	if in.Record = records.OnPod(in.Pod).InPlaceOf(&in.Request); in.Record != nil {
		r.Judgement, r.Err = run.Engine.Judge(ctx, in.Request, extras)
	}
}

func (run *Run) fromRecord(r *Result, record *Record) {
	v := record.Verdict
	r.recorded(v)
	if v.Group.Kind == join.KindPod {
		r.Verdict.Pod, r.Verdict.Group = engine.PodRef{Namespace: v.Group.Namespace, Name: v.Group.Name}, engine.GroupRef{}
	}
	if r.Verdict.Pod.Name != "" {
		r.Group = nil
	}
	pod := &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Namespace: r.Namespace(), Labels: record.Labels}, Spec: corev1.PodSpec{NodeName: record.Node}}
	if r.PodInfo = run.infoOf(pod, &r.Verdict, r.Input.Now); v.Outcome == engine.OutcomeFailed {
		r.Spending = Spending{Cost: record.Cost}
	}
}

// recorded gives the result a recorded verdict. Anybody in its namespace may have written that, so it is masked again.
func (r *Result) recorded(v engine.GroupVerdict) {
	if text, err := v.MarshalJSON(); err == nil {
		_ = v.UnmarshalJSON([]byte(mask.Masker{}.Text(string(text)))) // masking keeps JSON whole
	}
	r.Group, r.Verdict, r.Parts, r.Err, r.document = &v, v.Verdict, nil, nil, nil
}

// failureOn returns the recorded failure of the first owner in a request that has one, or nil.
func failureOn(req *engine.Request) *engine.GroupVerdict {
	var owners []metav1.Object
	if req.Job != nil {
		owners = append(owners, req.Job)
	}
	for _, owner := range req.Owners {
		owners = append(owners, owner)
	}
	for _, owner := range owners {
		if o := records.OnOwner(owner); o != nil && o.Verdict.Outcome == engine.OutcomeFailed {
			return &o.Verdict
		}
	}
	return nil
}

func failureOfPodless(owner Owner) *engine.GroupVerdict {
	if owner.Job != nil || owner.Owner != nil {
		if o := records.OnOwner(owner.Object()); o != nil {
			return &o.Verdict
		}
	}
	if owner.Recorded != nil {
		return &owner.Recorded.Verdict
	}
	return nil
}

// vanished returns the results on the runs of which only a record is left.
func (run *Run) vanished(ctx context.Context, from Source) (results []*Result) {
	for owner, err := range from.Owners() {
		if err == nil && owner.isGone() {
			results = append(results, run.Owner(ctx, owner, nil))
		}
	}
	return results
}

func (o Owner) isGone() bool { return o.Recorded != nil && o.Job == nil && o.Owner == nil }

// preferRecord takes the recorded failure of a group that has failed, if the pod that was to blame is gone.
func (r *Result) preferRecord(recorded *engine.GroupVerdict, members []PodInfo) {
	if recorded == nil || recorded.Outcome != engine.OutcomeFailed || r.Err != nil || r.Verdict.Outcome != engine.OutcomeFailed || recorded.Group != r.Verdict.Group {
		return
	}
	isCulprit := func(m PodInfo) bool { return m.Pod == recorded.Culprit }
	if recorded.Culprit != "" && !slices.ContainsFunc(members, isCulprit) || recorded.Culprit == "" && (len(members) == 0 || recorded.Members > len(members)) {
		r.recorded(*recorded)
	}
}
