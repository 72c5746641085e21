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
	"github.com/podfate/podfate/engine/history"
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
	// Inputs asks for each result with its input, and Record is shown each that is news.
	Inputs bool
	Record func(*Result)
	// FromCluster says that the items are, and not from files.
	FromCluster bool
	// Related, for a cluster, adds to the index the pods that one in trouble is compared with.
	Related func(context.Context, *history.Index, *history.Attempt)
	// Workers is for items that wait more than they compute.
	Workers int
}

// A Run turns the items of one source into results, in three stages: it judges each pod alone, compares it with the
// others, and counts it.
type Run struct {
	Options
	// Counts holds how many pods or groups are in each state, each by its last result.
	Counts map[State]int

	// pods has what each pod's next version builds on, and told what was last said of each pod and group.
	pods    *track.Pods[struct{}]
	told    *track.Pods[Tally]
	index   *history.Index
	held    *holding
	groups  *track.Groups[member]
	numbers atomic.Int64
	// unreadable counts the unreadable items, of which any group may be short.
	unreadable int
	// reported holds the owners that have had a result of their own.
	reported map[engine.GroupRef]bool
	// troubled holds, for a summary, the groups and the Jobs that have a pod in trouble.
	troubled map[track.Key]bool
}

// NewRun returns one that must be closed.
func NewRun(options Options) *Run {
	if options.Amend == nil {
		options.Amend = func(*engine.Request) {}
	}
	return &Run{
		Options: options, Counts: map[State]int{}, reported: map[engine.GroupRef]bool{}, troubled: map[track.Key]bool{},
		pods: track.PodsOnDisk[struct{}](), told: track.PodsOnDisk[Tally](), groups: track.NewGroups[member](false),
		index: history.NewIndexOnDisk(), held: &holding{inputs: options.Inputs || options.Record != nil, amend: options.Amend, kept: map[int]kept{}},
	}
}

// Close removes the temporary files.
func (run *Run) Close() error {
	return cmp.Or(run.pods.Close(), run.told.Close(), run.groups.Close(), run.index.Close(), run.held.close())
}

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
		alone := ordered.MapInTurn(ctx, workers, loaded, func(r *Result) track.Key { return r.Input.Key }, func(r *Result) *Result {
			if run.judge(ctx, r); singles {
				r.asMember = run.memberInfo(r.Input.Pod, r.Input.Now)
				r.asMember.OwnersRecord = failureOn(&r.Input.Request)
			}
			return r
		})
		for r := range run.compared(ctx, alone) {
			run.finish(r)
			if run.told.Forget(r.item.Forgotten...); run.Extras.Member {
				run.join(ctx, r, singles)
			}
			run.noteTrouble(r)
			if r.News && run.Record != nil {
				run.Record(r)
			}
			if !yield(r) {
				return
			}
		}
		_ = run.index.Close() // what follows can use the room
	}
}

func (run *Run) load(item Item) *Result {
	r := &Result{Source: item.Source, Live: item.Live, Corrects: item.Again == track.Detail, item: item}
	r.Input, r.unread = item.Load()
	r.Err, r.came = r.unread, recalled{r.Input.Previous, r.Input.EndedFirst}
	r.Input.Now = cmp.Or(r.Input.Now, time.Now())
	run.Amend(&r.Input.Request)
	return r
}

// judge gives a result the verdict on its pod alone.
func (run *Run) judge(ctx context.Context, r *Result) *Result {
	in, extras := &r.Input, run.Extras
	_, err := run.pods.Recall(in.Key, &in.Request)
	switch r.Err, extras.Attempt = cmp.Or(r.Err, err), in.Compared; {
	case r.Err != nil:
	case in.Whole != nil:
		run.judgeWhole(ctx, r)
	case in.Recorded != nil:
		run.fromRecord(r, in.Recorded)
		return r
	case r.item.Fetch != nil:
		r.Judgement, r.Err = r.item.Fetch(ctx, in)
	default:
		r.Judgement, r.Err = run.Engine.Judge(ctx, in.Request, extras)
	}
	if r.Err == nil && in.Whole == nil {
		run.withPodsRecord(ctx, r, extras)
	}
	if r.Err == nil && in.Whole == nil {
		r.PodInfo, r.Err = run.infoOf(in.Pod, &r.Verdict, in.Now), lossOf(r)
	}
	if r.sure = in.sureKey(); in.Key == 0 {
		return r
	}
	version := track.VersionOf(in.Request, &r.Verdict, r.item.Fetch != nil, struct{}{})
	if r.Err != nil {
		version.Previous = nil
	}
	r.Err = cmp.Or(notKept(r, run.pods.Remember(in.Key, version)), r.Err)
	return r
}

func notKept(r *Result, err error) error {
	if err != nil {
		return fmt.Errorf("%s could not be kept for its next version: %w", r.Name(), err)
	}
	return nil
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

// prepared does the work on a final verdict that is best done while there are workers to share it.
func (run *Run) prepared(r *Result) *Result {
	if r.Err == nil && (run.Documents || run.Costs && r.Troubled()) {
		r.Document()
	}
	if r.Err == nil && r.Input.Key != 0 {
		r.digest = track.DigestOf(r.Verdict)
	}
	return r
}

// finish sets a result against the last on its pod or group, and remembers it in the place of that.
func (run *Run) finish(r *Result) *Result {
	r.Tally = Tally{Number: int(run.numbers.Add(1)), State: stateOf(r), Admitted: run.Admits == nil || run.Admits(r)}
	if r.News, r.Wanted = true, r.Admitted; r.Input.Key == 0 {
		return r
	}
	last, err := run.told.Recall(r.Input.Key, &engine.Request{})
	if last != nil {
		change := r.digest.Since(last.Digest)
		r.Repeats, r.News = change < track.Headline, change >= r.item.Again
		r.Wanted = r.Admitted || r.Corrects && last.Note.Admitted // a filter must not let a wrong verdict stand
		if r.Input.Replaces {
			r.Replaced = &last.Note
		}
	}
	if err := notKept(r, cmp.Or(err, run.told.Remember(r.Input.Key, &track.Version[Tally]{Digest: r.digest, Note: r.Tally}))); err != nil {
		r.Err, r.State = err, Unusable
	}
	return r
}
