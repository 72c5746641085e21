package controller

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	utilnet "k8s.io/apimachinery/pkg/util/net"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/engine/cluster"
	"github.com/podfate/podfate/internal/join"
)

// A judgement is what there is to record of a pod.
type judgement struct {
	cluster.Judgement
	record record
	// inherited says that the record is the old one, whose evidence is not at hand.
	inherited bool
}

// judge fetches nothing for an ended pod whose record stands, unless it is told to be thorough.
func (r *reconciler) judge(ctx context.Context, req engine.Request, old record, thorough bool) (*judgement, error) {
	if _, first := r.endedFirst.Load(req.Pod.UID); first && req.Pod.DeletionTimestamp != nil {
		req.Pod = req.Pod.DeepCopy()
		req.Pod.DeletionTimestamp, req.Pod.DeletionGracePeriodSeconds = nil, nil
	}
	if err := join.Complete(ctx, cached{r.client}, &req); err != nil {
		return nil, err
	}
	earlier := r.memory.recall(&req)
	inherited := &judgement{Judgement: cluster.Judgement{Request: req, Verdict: old.verdict}, record: old, inherited: true}
	if earlier == nil && !thorough && old.stands(&req, r.engine.Policy().Revision) {
		return inherited, nil
	}
	// An owner may yet settle what is inconclusive.
	if earlier != nil && ended(earlier.Pod) && !old.basis.Open {
		req.Owners = earlier.Owners
	}
	req.Previous = &old.verdict
	gathered, err := r.gatherer.Judge(ctx, req)
	if err != nil {
		return nil, err
	}
	j := &judgement{Judgement: gathered, record: record{verdict: gathered.Verdict}}
	if err := r.noteGaps(ctx, j, old); err != nil && !req.Deleted {
		return nil, err
	}
	if old.outlived(&j.Request) {
		return inherited, nil
	}
	if len(fetchedFor(&j.Request)) > 0 && (j.Verdict.Cause != "" || j.Request.Logs != nil || j.Request.ErrorFiles != nil) || ended(req.Pod) && j.Verdict.Cause != "" {
		r.memory.keep(j.Request)
	}
	return j, errors.Join(r.findBasis(ctx, j), r.unquote(ctx, j))
}

// errPutOff says that evidence was not to be had just now, and that a verdict without it might be replaced in a moment.
var errPutOff = errors.New("evidence is missing for now")

// patience is how long that may go on, as it does while the API server restarts.
const patience = 15 * time.Second

func (r *reconciler) noteGaps(ctx context.Context, j *judgement, old record) error {
	uid, mayPass := j.Request.Pod.UID, false
	j.record.basis.Open = j.Verdict.Inconclusive && len(j.Request.Owners) > 0
	for _, gap := range j.Gaps {
		if errors.Is(gap.Err, cluster.ErrGone) || errors.Is(gap.Err, cluster.ErrNotAllowed) || gap.ForGroup && gap.Right != "" {
			continue
		}
		if utilnet.IsConnectionRefused(gap.Err) && gap.Evidence != engine.EvidenceErrorFiles { // by the API server, so nothing can be written either
			r.waiting.Delete(uid)
			return errPutOff
		}
		_, known := r.refusals.Load(gap.Right)
		j.record.basis.Open, mayPass = true, mayPass || !known && !errors.Is(gap.Err, context.DeadlineExceeded)
	}
	if since, _ := r.waiting.LoadOrStore(uid, time.Now()); mayPass && !old.basis.Open && time.Since(since.(time.Time)) < patience {
		return errPutOff
	}
	r.waiting.Delete(uid)
	for _, gap := range j.Gaps {
		if r.metrics.gaps.WithLabelValues(string(gap.Evidence)).Inc(); gap.Right == "" {
			continue
		}
		if _, said := r.refusals.LoadOrStore(gap.Right, true); !said {
			log.FromContext(ctx).Info("verdicts lack evidence for want of a right", "right", gap.Right)
		}
	}
	return nil
}

// While a basis is open the pod is asked about again, less and less often, until its trouble is this old.
const (
	firstRetry = 10 * time.Second
	lastRetry  = time.Hour
)

// again returns how soon the verdict may change with no change to the pod, or 0.
func (j *judgement) again() time.Duration {
	age := time.Since(cmp.Or(j.Verdict.At, j.Request.Pod.CreationTimestamp.Time))
	if retry := max(firstRetry, age/2); j.record.basis.Open && age < lastRetry {
		return min(retry, cmp.Or(j.Verdict.RecheckAfter, retry))
	}
	return j.Verdict.RecheckAfter
}

// findBasis asks again without a part of the evidence, to learn whether the verdict rests on it.
func (r *reconciler) findBasis(ctx context.Context, j *judgement) error {
	req := j.Request
	if req.Previous = nil; ended(req.Pod) && (j.Verdict.Cause != "" || req.Logs != nil || req.ErrorFiles != nil) {
		if j.record.basis.Fetched = fetchedFor(&req); j.record.basis.Fetched != nil {
			j.record.basis.At = req.Now.UTC().Truncate(time.Second)
		}
	}
	if permanent(&j.Verdict) && (len(req.Logs) > 0 || j.Verdict.LogLine != "") {
		without, err := r.engine.Evaluate(ctx, withoutLogs(req))
		if err != nil {
			return err
		}
		if !permanent(&without) {
			job, _ := join.JobOf(req.Pod)
			j.record.basis.Line = digest(string(job.UID), string(j.Verdict.Cause), cmp.Or(j.Verdict.LogLine, j.Verdict.Message))
		}
	}
	if !ended(req.Pod) || len(req.Events) == 0 {
		return nil
	}
	req.Events = []corev1.Event{}
	without, err := r.engine.Evaluate(ctx, req)
	if headline(without) != headline(j.Verdict) {
		j.record.witnesses = uidsOf(j.Request.Events)
	}
	return err
}

// withoutLogs also keeps a termination message from standing in for one.
func withoutLogs(req engine.Request) engine.Request {
	req.Pod, req.Logs = req.Pod.DeepCopy(), []engine.Log{}
	for _, containers := range [][]corev1.Container{req.Pod.Spec.InitContainers, req.Pod.Spec.Containers} {
		for i := range containers {
			containers[i].TerminationMessagePolicy = corev1.TerminationMessageReadFile
		}
	}
	return req
}

// unquote keeps the text of a fetched log out of the record. Its message is the one that the pod has without the log.
func (r *reconciler) unquote(ctx context.Context, j *judgement) error {
	if r.options.QuoteLogs || len(j.Request.Logs) == 0 {
		return nil
	}
	req, v := j.Request, &j.record.verdict
	req.Logs, req.Previous = []engine.Log{}, nil
	plain, err := r.engine.Evaluate(ctx, req)
	v.Advice = slices.DeleteFunc(slices.Clone(v.Advice), func(sentence string) bool {
		if v.LogLine == "" { // a sentence that only the log brings may quote any part of it
			return !slices.Contains(plain.Advice, sentence)
		}
		return strings.Contains(sentence, v.LogLine)
	})
	if len(v.Advice) == 0 {
		v.Advice = nil // as it is read back
	}
	if v.LogLine, v.Code = plain.LogLine, plain.Code; v.Cause != "" {
		v.Message, v.Signature = cmp.Or(plain.Message, "the log says why"), cmp.Or(plain.Signature, v.Rule)
	}
	return err
}

func permanent(v *engine.Verdict) bool {
	return v.Outcome == engine.OutcomeFailed && !v.Recoverable && !v.Inconclusive
}
