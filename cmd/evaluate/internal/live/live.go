// Package live is the source for a cluster: it yields pods with their evidence, as items.
package live

import (
	"context"
	"iter"
	"slices"
	"sync"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/podfate/podfate/cmd/evaluate/internal/pipeline"
	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/engine/cluster"
	"github.com/podfate/podfate/engine/history"
	"github.com/podfate/podfate/engine/records"
	"github.com/podfate/podfate/internal/decisions"
	"github.com/podfate/podfate/internal/join"
)

// Workers is enough that healthy pods go on while a few wait for their logs.
const Workers = 16

// A Fetcher lists or watches one selection, once.
type Fetcher struct {
	Gatherer  *cluster.Gatherer
	Selection *cluster.Selection
	// Named holds the pods that were asked about by name. They are judged alone, as are those in no group, unless AllInGroups.
	Named       []string
	AllInGroups bool
	// Vanished asks for the runs that only a History tells of.
	Vanished bool
	// Warn tells of a gap in a watch, which has no end to wait for.
	Warn func(string)
	// Dump, unless nil, takes each request, and each Job with no pod as Amend would have it judged.
	Dump  *decisions.Log
	Amend func(*engine.Request)

	mu       sync.Mutex // for gaps
	gaps     []*tally
	watching bool
	owners   func() []pipeline.Owner
	runs     func() []recordedRun
	present  present
}

// List yields the pods in the server's order.
func (f *Fetcher) List(ctx context.Context) iter.Seq[pipeline.Item] {
	withPods := map[[2]string]bool{}
	hasPods := func(job *batchv1.Job) bool {
		return job.Status.Active > 0 || withPods[[2]string{job.Namespace, job.Name}]
	}
	f.runs = sync.OnceValue(func() []recordedRun { return f.recordedRuns(ctx) })
	f.owners = sync.OnceValue(func() (owners []pipeline.Owner) {
		groups, gaps := f.Gatherer.Owners(ctx, f.Selection, hasPods)
		f.count(nil, gaps)
		flags := engine.Request{Now: time.Now()}
		f.Amend(&flags)
		for _, group := range groups {
			owner := pipeline.Owner{Group: group, HasPods: group.Job == nil && len(withPods) > 0 || group.Job != nil && hasPods(group.Job)}
			if object := owner.Object(); !owner.HasPods && records.OnOwner(object) == nil && group.Job != nil && group.Job.Status.Failed > 0 {
				owner.Recorded = f.recordOf(object.GetUID())
			}
			if group.Job != nil || len(f.Named) == 0 {
				f.present.note(owner.Object())
			}
			if owners, group.Now, group.Budget = append(owners, owner), flags.Now, flags.Budget; !owner.HasPods || group.Events != nil {
				f.Dump.Group(group, nil)
			}
		}
		return append(f.vanished(), owners...)
	})
	return func(yield func(pipeline.Item) bool) {
		for pod, err := range f.Gatherer.Pods(ctx, f.Selection) {
			item := pipeline.ItemOf("the cluster", pipeline.Input{}, err)
			if recorded, found, known := f.inPlaceOf(err); found {
				item = recorded
			} else if known {
				continue
			} else if err == nil {
				job, _ := join.JobOf(pod)
				withPods[[2]string{job.Namespace, job.Name}] = true
				item = f.item(pipeline.Input{Request: engine.Request{Pod: pod}}, func(*pipeline.Result) {})
			}
			if !yield(item) {
				return
			}
		}
	}
}

// item returns one that fetches its own evidence.
func (f *Fetcher) item(in pipeline.Input, judged func(*pipeline.Result)) pipeline.Item {
	var gaps []cluster.Gap
	in.Compared, in.History = true, &history.History{}
	item := pipeline.ItemOf(nameOf(in.Pod), in, nil)
	item.Fetch = func(ctx context.Context, in *pipeline.Input) (engine.Judgement, error) {
		in.Thorough = slices.Contains(f.Named, in.Pod.Name)
		j, err := f.Gatherer.Judge(ctx, in.Request)
		if !in.Replaces && (f.Vanished || len(f.Named) > 0) {
			f.present.note(in.Pod)
			f.present.Store(j.Verdict.Group, true)
		}
		inNone := j.Verdict.Group == engine.GroupRef{}
		in.Request, gaps = j.Request, j.Gaps
		in.Alone = !f.AllInGroups && (inNone || slices.Contains(f.Named, in.Pod.Name)) || inNone && in.Replaces
		return j.Judgement, err
	}
	item.Judged = func(r *pipeline.Result) {
		f.count(in.Pod, gaps)
		judged(r)
	}
	return item
}

// Record writes a result's request to the dump.
func (f *Fetcher) Record(r *pipeline.Result) {
	if r.Input.Pod != nil {
		f.Dump.Pod(r.Input.Request, nil)
	}
}

// Related adds the pods that one is compared with, as far as they are not among the selected.
func (f *Fetcher) Related(ctx context.Context, index *history.Index, own *history.Attempt) {
	f.count(nil, f.Gatherer.AddRelated(ctx, index, own, f.Gatherer.Scope(f.Selection)))
}

func nameOf(pod *corev1.Pod) string { return pod.Namespace + "/" + pod.Name }

// PassedOver is empty, since nothing is fetched that is not wanted.
func (*Fetcher) PassedOver() map[string]int { return nil }

// Owners yields the selected Jobs and the named owners. It follows List, and a watch has none.
func (f *Fetcher) Owners() iter.Seq2[pipeline.Owner, error] {
	return func(yield func(pipeline.Owner, error) bool) {
		if f.owners == nil {
			return
		}
		for _, owner := range f.owners() {
			if !yield(owner, nil) {
				return
			}
		}
	}
}
