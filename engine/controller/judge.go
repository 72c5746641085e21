package controller

import (
	"cmp"
	"context"
	"errors"
	"time"

	corev1 "k8s.io/api/core/v1"
	utilnet "k8s.io/apimachinery/pkg/util/net"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/engine/cluster"
	"github.com/podfate/podfate/engine/records"
	"github.com/podfate/podfate/internal/join"
	"github.com/podfate/podfate/internal/track"
)

// maxMemory bounds the evidence that is kept, compressed. A pod that loses its place keeps the verdict on it.
const maxMemory = 64 << 20

// A judgement is what there is to record of a pod.
type judgement struct {
	cluster.Judgement
	record records.Pod
	// inherited says that the record is the old one, whose evidence is not at hand.
	inherited bool
	// live says that the pod and its Job were read from the API server, and not from the cache.
	live bool
}

// A depth says how far a judgement goes.
type depth int

const (
	// asRecorded fetches nothing for an ended pod whose record stands.
	asRecorded depth = iota
	thoroughly
	// fromTheServer is for a pod and a Job that were read past the cache, and reads the Job's other pods so too.
	fromTheServer
)

// complete adds to a request what is known of its pod without asking the API server.
func (r *reconciler) complete(ctx context.Context, req *engine.Request, old *records.Pod) error {
	_, req.EndedFirst = r.endedFirst.Load(req.Pod.UID)
	req.Previous = &old.Verdict // which, unlike the memory, outlasts this process
	return join.Complete(ctx, r.cached(), req)
}

func (r *reconciler) judge(ctx context.Context, req engine.Request, old records.Pod, d depth) (*judgement, error) {
	if err := r.complete(ctx, &req, &old); err != nil {
		return nil, err
	}
	var earlier *engine.Request
	if last, _ := r.memory.Recall(track.PodKey(req.Pod), &req); last != nil { // without it, the evidence is fetched again
		earlier = last.Evidence
	}
	inherited := &judgement{record: old, inherited: true}
	inherited.Request, inherited.Verdict = req, old.Verdict
	if earlier == nil && d == asRecorded && old.Stands(&req, r.engine.Revision()) && !r.mayYetStop(inherited) {
		if req.Deleted { // so its group cannot have it judged later
			return inherited, r.addRecordedMember(ctx, inherited, req)
		}
		return inherited, r.indexUnfetched(ctx, req)
	}
	// An owner may yet settle what is inconclusive, or be exempted before an action.
	if earlier != nil && track.Ended(earlier.Pod) && !old.Used.Open && d != fromTheServer {
		req.Owners = earlier.Owners
	}
	gathered, err := r.gatherer.Judge(ctx, req)
	if err != nil {
		return nil, err
	}
	j := &judgement{Judgement: gathered, record: records.Pod{Verdict: gathered.Verdict}, live: d == fromTheServer}
	if err := r.noteGaps(ctx, j, old); err != nil && !req.Deleted {
		return nil, err
	}
	if old.Outlived(&j.Request) {
		return inherited, r.addRecordedMember(ctx, inherited, j.Request)
	}
	if err := r.memory.Remember(track.PodKey(req.Pod), track.VersionOf(j.Request, &j.Verdict, true, struct{}{})); err != nil {
		return nil, err
	}
	if err := r.compare(ctx, j); err != nil {
		return nil, err
	}
	if d == asRecorded && j.Request.History != nil && old.WasCompared() && !r.firstPass.done() && !req.Deleted {
		return nil, errPutOff // until the pods that it was compared with are in the index again
	}
	if marked(req.Pod) && req.Pod.DeletionTimestamp != nil && permanent(&old.Verdict) {
		j.record = old // what follows a mark changes no verdict
		return j, nil
	}
	err = errors.Join(r.noteEvidenceUsed(ctx, j), r.weighOutput(ctx, j))
	j.record.Fit(req.Pod)
	return j, err
}

// addRecordedMember gives an inherited judgement what its group needs, from what is left of the evidence and from the record.
func (r *reconciler) addRecordedMember(ctx context.Context, j *judgement, left engine.Request) error {
	left.Record = j.record.InPlaceOf(&left)
	recorded, err := r.engine.Judge(ctx, left, engine.Extras{Member: true})
	j.Member = recorded.Member
	return errors.Join(err, r.indexUnfetched(ctx, j.Request))
}

// incident returns what is equal for the pods of one, also after a restart.
func (j *judgement) incident() string {
	if v := &j.record.Verdict; v.BlamesNode() {
		return v.BlamedNode
	}
	return cmp.Or(j.record.Used.Signature, digest(j.record.Verdict.Signature))
}

// onlyCountsMoved spares a pod that has ended a write for each later pod that fails like it.
func (j *judgement) onlyCountsMoved(old records.Pod, change track.Change) bool {
	now := j.record
	if now.Verdict.Stoppable = old.Verdict.Stoppable; old.Verdict.Revision == now.Verdict.Revision { // a new policy may advise otherwise
		now.Verdict.Advice, now.Verdict.Retry = old.Verdict.Advice, old.Verdict.Retry
	}
	return change == track.Detail && track.Ended(j.Request.Pod) && j.Request.History != nil && !j.Request.History.IsEmpty() && old.Equals(now)
}

// errPutOff says that evidence was not to be had just now, and that a verdict without it might be replaced in a moment.
var errPutOff = errors.New("evidence is missing for now")

// maxPutOff is how long that may go on, as it does while the API server restarts.
const maxPutOff = 15 * time.Second

func (r *reconciler) noteGaps(ctx context.Context, j *judgement, old records.Pod) error {
	uid, mayPass := j.Request.Pod.UID, false
	j.record.Used.Open = j.Verdict.Inconclusive && len(j.Request.Owners) > 0
	for _, gap := range j.Gaps {
		if errors.Is(gap.Err, cluster.ErrGone) || errors.Is(gap.Err, cluster.ErrNotAllowed) || gap.ForGroup && gap.Right != "" {
			continue
		}
		if utilnet.IsConnectionRefused(gap.Err) && gap.Evidence != engine.EvidenceErrorFiles { // by the API server, so nothing can be written either
			r.waiting.Delete(uid)
			return errPutOff
		}
		_, known := r.refusals.Load(gap.Right)
		j.record.Used.Open, mayPass = true, mayPass || !known && !errors.Is(gap.Err, context.DeadlineExceeded)
	}
	if since, _ := r.waiting.LoadOrStore(uid, time.Now()); mayPass && !old.Used.Open && time.Since(since.(time.Time)) < maxPutOff {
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

// While asking again may bring more, the pod is asked about again, less and less often, until its trouble is this old.
const (
	firstRetry = 10 * time.Second
	lastRetry  = time.Hour
)

// again returns how soon the verdict may change with no change to the pod, or 0.
func (j *judgement) again() time.Duration {
	age := time.Since(cmp.Or(j.Verdict.At, j.Request.Pod.CreationTimestamp.Time))
	waits := j.Request.Fit != nil || j.Request.Storage != nil // which change without the pod
	if retry := max(firstRetry, age/2); (j.record.Used.Open || waits) && age < lastRetry {
		return min(retry, cmp.Or(j.Verdict.RecheckAfter, retry))
	}
	return j.Verdict.RecheckAfter
}

// noteEvidenceUsed notes what the verdict rests on that may expire.
func (r *reconciler) noteEvidenceUsed(ctx context.Context, j *judgement) error {
	req := j.Request
	if !track.Ended(req.Pod) {
		return nil
	}
	if j.Verdict.Cause != "" || req.Logs != nil || req.ErrorFiles != nil {
		if j.record.Used.Fetched = records.FetchedFor(&req); j.record.Used.Fetched != nil {
			j.record.Used.At = req.Now.UTC().Truncate(time.Second)
		}
	}
	if len(req.Events) == 0 {
		return nil
	}
	req.Events, req.Previous = []corev1.Event{}, nil
	without, err := r.engine.Evaluate(ctx, req)
	if track.Between(without, j.Verdict) >= track.Headline {
		uids := records.UIDsOf(j.Request.Events)
		j.record.EventUIDs = uids[:min(len(uids), records.MaxEventUIDs)]
	}
	return err
}

// weighOutput keeps the pod's output out of the record, and notes whether only that makes the failure permanent.
// A custom rule may read anything, so both take a verdict that has not seen the output.
func (r *reconciler) weighOutput(ctx context.Context, j *judgement) error {
	v := &j.Verdict
	req, had := j.Request.WithoutOutput()
	if !had {
		return nil
	}
	plain, err := r.engine.Evaluate(ctx, req)
	if permanent(v) && (v.RestsOn == engine.BasisLog || v.RestsOn == "" && v.Cause != engine.CauseDeclared && !permanent(&plain)) {
		job, _ := join.JobOf(req.Pod)
		j.record.Used.Line = digest(string(job.UID), string(v.Cause), cmp.Or(v.LogLine, v.Message))
	}
	if !r.options.QuoteLogs {
		j.record.Verdict = unquoted(*v, plain)
	}
	return err
}

func permanent(v *engine.Verdict) bool {
	return v.Outcome == engine.OutcomeFailed && !v.Recoverable && !v.Inconclusive
}
