package pipeline

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"runtime"
	"sync/atomic"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/podfate/podfate/cmd/evaluate/internal/ordered"
	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/internal/track"
)

// Options say how to judge, and what the results are for.
type Options struct {
	Engine *engine.Engine
	// Extras are those of each pod's judgement. With Member, the run keeps its groups.
	Extras engine.Extras
	// Amend applies the flags to a request.
	Amend func(*engine.Request)
	// Selects and Admits are the filters: those that go by the pod alone, and then all. Nil lets everything pass.
	Selects func(*corev1.Pod) bool
	Admits  func(*Result) bool
	// Label is the one whose value results have. Costs asks for those, and Documents for the JSON of healthy pods too.
	Label            string
	Costs, Documents bool
	// Workers is for items that wait more than they compute.
	Workers int
}

// A Run turns the items of one source into results.
type Run struct {
	Options
	// Counts holds how many pods or groups are in each state, each by its last result.
	Counts map[State]int

	pods    *track.Pods[Tally]
	groups  *track.Groups[member]
	numbers atomic.Int64
	// strays counts the unreadable items, of which any group may be short.
	strays int
	// told holds the owners that have had a result of their own.
	told map[engine.GroupRef]bool
}

// NewRun returns one that must be closed.
func NewRun(options Options) *Run {
	return &Run{
		Options: options, Counts: map[State]int{}, told: map[engine.GroupRef]bool{},
		pods: track.PodsOnDisk[Tally](), groups: track.NewGroups[member](false),
	}
}

// Close removes the temporary files.
func (run *Run) Close() error { return cmp.Or(run.pods.Close(), run.groups.Close()) }

// Pods yields a result for each item, in their order. Where there is no pod, it yields those on the owners in trouble.
func (run *Run) Pods(ctx context.Context, items iter.Seq[Item], from Source) iter.Seq[*Result] {
	return func(yield func(*Result) bool) {
		for r := range run.orOwners(ctx, run.judged(ctx, items, false), from) {
			if !yield(run.count(r)) {
				return
			}
		}
	}
}

func (run *Run) count(r *Result) *Result {
	if run.Counts[r.State]++; r.Replaced != nil {
		run.Counts[r.Replaced.State]--
	}
	return r
}

// judged works on all cores, and puts each pod in its group. With singles, a pod in none is a group of its own.
func (run *Run) judged(ctx context.Context, items iter.Seq[Item], singles bool) iter.Seq[*Result] {
	return func(yield func(*Result) bool) {
		loaded, workers := ordered.Map(ctx, items, run.load), cmp.Or(run.Workers, runtime.GOMAXPROCS(0))
		for r := range ordered.MapInTurn(ctx, workers, loaded, func(r *Result) track.Key { return r.Input.Key }, func(r *Result) *Result {
			return run.judge(ctx, r)
		}) {
			if run.pods.Forget(r.item.Forgotten...); run.Extras.Member {
				run.join(ctx, r, singles)
			}
			if r.item.Judged != nil {
				r.item.Judged(r)
			}
			if !yield(r) {
				return
			}
		}
	}
}

func (run *Run) load(item Item) *Result {
	r := &Result{Source: item.Source, Live: item.Live, Corrects: item.Again == track.Detail, item: item}
	in, err := item.Load()
	in.Now = cmp.Or(in.Now, time.Now())
	r.item.Load = func() (Input, error) { return in, err }
	if r.Input, r.Err = in, err; run.Amend != nil {
		run.Amend(&r.Input.Request)
	}
	return r
}

func (run *Run) judge(ctx context.Context, r *Result) *Result {
	in := &r.Input
	last, err := run.pods.Recall(in.Key, &in.Request)
	switch r.Err = cmp.Or(r.Err, err); {
	case r.Err != nil:
	case in.Whole != nil:
		run.judgeWhole(ctx, r)
	case r.item.Fetch != nil:
		r.Judgement, r.Err = r.item.Fetch(ctx, in)
	default:
		r.Judgement, r.Err = run.Engine.Judge(ctx, in.Request, run.Extras)
	}
	if r.Err == nil && in.Whole == nil {
		r.PodInfo, r.Err = run.infoOf(in.Pod, &r.Verdict, in.Now), lossOf(r)
	}
	return run.finish(r, last)
}

func lossOf(r *Result) error {
	if r.Input.Loss == nil {
		return nil
	}
	err := fmt.Errorf("%s has no verdict, since its Events or Job may be lost (%w)", r.Name(), r.Input.Loss)
	if v := &r.Verdict; v.Cause != "" {
		return fmt.Errorf("%w; without them it reads as %s, %s", err, v.Outcome, v.Cause)
	}
	return err
}

// finish sets a result against the last on its pod or group, and remembers it in the place of that.
func (run *Run) finish(r *Result, last *track.Version[Tally]) *Result {
	r.Tally = Tally{Number: int(run.numbers.Add(1)), State: stateOf(r), Admitted: run.Admits == nil || run.Admits(r)}
	r.News, r.Wanted = true, r.Admitted
	if r.Err == nil && (run.Documents || run.Costs && r.Troubled()) {
		r.Document() // while there are workers to share that
	}
	if r.Input.Key == 0 {
		return r
	}
	version := track.VersionOf(r.Input.Request, &r.Verdict, r.item.Fetch != nil, r.Tally)
	if r.Err != nil {
		version.Digest, version.Previous = track.Digest{}, nil
	}
	if last != nil {
		change := version.Digest.Since(last.Digest)
		r.Repeats, r.News = change < track.Headline, change >= r.item.Again
		r.Wanted = r.Admitted || r.Corrects && last.Note.Admitted // a filter must not let a wrong verdict stand
		if r.Input.Replaces {
			r.Replaced = &last.Note
		}
	}
	if err := run.pods.Remember(r.Input.Key, version); err != nil {
		r.Err, r.State = fmt.Errorf("%s could not be kept for its next version: %w", r.Name(), err), Unusable
	}
	return r
}
