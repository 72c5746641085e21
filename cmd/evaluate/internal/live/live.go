// Package live is the source for a cluster: it yields pods with their evidence, as items.
package live

import (
	"context"
	"io"
	"iter"
	"slices"
	"sync"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/podfate/podfate/cmd/evaluate/internal/files"
	"github.com/podfate/podfate/cmd/evaluate/internal/ordered"
	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/engine/cluster"
	"github.com/podfate/podfate/internal/join"
)

// workers is enough that healthy pods go on while a few wait for their logs.
const workers = 16

// A Fetcher lists or watches one selection, once.
type Fetcher struct {
	Gatherer  *cluster.Gatherer
	Selection *cluster.Selection
	// Named holds the pods that were asked about by name. They are judged alone, as are those in no group, unless AllInGroups.
	Named       []string
	AllInGroups bool
	// NamesNoNeeds is for an old policy, under which every pod gets its Job and Events.
	NamesNoNeeds bool
	// Amend applies the flags to a request.
	Amend func(*engine.Request)
	// Warn tells of a gap in a watch, which has no end to wait for.
	Warn func(string)
	// Dump, unless nil, takes each request as a line of JSON.
	Dump io.Writer

	mu              sync.Mutex
	gaps            []*tally
	dumpError       error
	withPods        map[join.Ref]bool // Jobs
	podless, owners func() ([]engine.Group, []cluster.Gap)
}

// A fetched is a judged pod, or an error in the place of one.
type fetched struct {
	cluster.Judgement
	err error
}

// List yields the pods in the server's order.
func (f *Fetcher) List(ctx context.Context) iter.Seq[files.Item] {
	f.withPods = map[join.Ref]bool{}
	f.podless = func() ([]engine.Group, []cluster.Gap) {
		return f.Gatherer.PodlessJobs(ctx, f.Selection, func(job *batchv1.Job) bool {
			return job.Status.Active > 0 || f.withPods[join.Ref{Namespace: job.Namespace, Name: job.Name}]
		})
	}
	f.owners = func() ([]engine.Group, []cluster.Gap) { return f.Gatherer.Owners(ctx, f.Selection) }
	pods := func(yield func(fetched) bool) {
		for pod, err := range f.Gatherer.Pods(ctx, f.Selection) {
			if !yield(fetched{cluster.Judgement{Request: engine.Request{Pod: pod}}, err}) {
				return
			}
		}
	}
	return func(yield func(files.Item) bool) {
		for next := range ordered.MapOn(ctx, workers, pods, func(next fetched) fetched { return f.gather(ctx, next) }) {
			if pod := next.Request.Pod; pod != nil {
				job, _ := join.JobOf(pod)
				f.withPods[join.Ref{Namespace: job.Namespace, Name: job.Name}] = true
			}
			if f.count(next.Request.Pod, next.Gaps); !yield(f.item(next, 0)) {
				return
			}
		}
	}
}

// gather leaves the policy's errors to whoever judges the item.
func (f *Fetcher) gather(ctx context.Context, next fetched) fetched {
	if next.err != nil {
		return next
	}
	var gaps []cluster.Gap
	if f.Amend(&next.Request); f.NamesNoNeeds {
		gaps = f.Gatherer.Gather(ctx, &next.Request, engine.Need{Evidence: engine.EvidenceOwners})
	}
	next.Judgement, _ = f.Gatherer.Judge(ctx, next.Request)
	next.Gaps = append(next.Gaps, gaps...)
	return next
}

func (f *Fetcher) item(next fetched, identity files.Identity) files.Item {
	if next.err != nil {
		return files.Item{Source: "the cluster", Load: func() (files.Case, error) { return files.Case{}, next.err }}
	}
	pod := next.Request.Pod
	f.dump(next.Request.MaskedJSON)
	c := files.Case{Request: next.Request, Identity: identity, Replaces: identity != 0}
	c.Alone = !f.AllInGroups && (next.Verdict.Group == engine.GroupRef{} || slices.Contains(f.Named, pod.Name))
	return files.Item{Source: nameOf(pod), Load: func() (files.Case, error) { return c, nil }}
}

func nameOf(pod *corev1.Pod) string { return pod.Namespace + "/" + pod.Name }

// PassedOver is empty, since nothing is fetched that is not wanted.
func (*Fetcher) PassedOver() map[string]int { return nil }

// Owners yields the selected Jobs and the named owners without their pods. It follows List, and a watch has none.
func (f *Fetcher) Owners() iter.Seq2[engine.Group, error] {
	return func(yield func(engine.Group, error) bool) {
		if f.owners == nil {
			return
		}
		groups, gaps := f.owners()
		f.count(nil, gaps)
		for _, group := range groups {
			if !yield(group, nil) {
				return
			}
		}
	}
}

// PodlessJobs returns each selected Job that has no pod as a group of none. It follows List.
func (f *Fetcher) PodlessJobs() ([]engine.Group, error) {
	groups, gaps := f.podless()
	f.count(nil, gaps)
	for _, group := range groups {
		f.dumpPodless(group)
	}
	return groups, nil
}
