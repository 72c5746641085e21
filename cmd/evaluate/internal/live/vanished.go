package live

import (
	"context"
	"errors"
	"slices"
	"strings"
	"sync"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"

	"github.com/podfate/podfate/cmd/evaluate/internal/pipeline"
	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/engine/cluster"
	"github.com/podfate/podfate/engine/records"
	"github.com/podfate/podfate/internal/join"
)

// A recordedRun is one that a History tells of.
type recordedRun struct {
	*records.Run
	namespace string
}

// recordedRuns returns each that has ended once, oldest first.
func (f *Fetcher) recordedRuns(ctx context.Context) []recordedRun {
	histories, gaps := f.Gatherer.Histories(ctx)
	f.count(nil, gaps)
	var runs []recordedRun
	seen := map[[2]string]bool{}
	for _, h := range histories {
		for i := range h.Runs {
			if r, key := &h.Runs[i], [2]string{h.Namespace, string(h.Runs[i].UID)}; !r.Ended.IsZero() && !r.Part && !seen[key] {
				runs, seen[key] = append(runs, recordedRun{r, h.Namespace}), true
			}
		}
	}
	slices.SortStableFunc(runs, func(a, b recordedRun) int { return a.Ended.Compare(b.Ended) })
	return runs
}

func (r recordedRun) record() *pipeline.Record {
	return &pipeline.Record{Verdict: r.Verdict(r.namespace), Labels: r.Labels, Node: r.Node, Cost: r.Cost}
}

// inPlaceOf returns the item for what was asked for by name and is gone, if a History has it. For a CronJob that is none.
func (f *Fetcher) inPlaceOf(err error) (item pipeline.Item, found, recorded bool) {
	missing, isMissing := errors.AsType[*cluster.MissingError](err)
	if !isMissing {
		return item, false, false
	}
	for _, r := range slices.Backward(f.runs()) {
		record := r.record()
		attempt := slices.IndexFunc(r.Attempts, func(a records.Attempt) bool { return a.Pod == missing.Name })
		switch {
		case r.Parent == missing.Kind+"/"+missing.Name:
			return item, false, true
		case r.Kind == missing.Kind && r.Name == missing.Name:
		case missing.Kind == join.KindPod && attempt >= 0:
			record.Verdict = engine.GroupVerdict{Verdict: r.Attempts[attempt].Verdict(r.namespace, r.Run)}
		default:
			continue
		}
		return pipeline.ItemOf("a History", pipeline.Input{Recorded: record}, nil), true, true
	}
	return item, false, false
}

// present holds what exists, by UID, and the groups that have pods. It is safe for concurrent use.
type present struct{ sync.Map }

func (p *present) note(object metav1.Object) {
	p.Store(object.GetUID(), true)
	for _, owner := range object.GetOwnerReferences() {
		p.Store(owner.UID, true)
	}
}

func (p *present) has(r recordedRun) bool {
	_, byUID := p.Load(r.UID)
	_, byName := p.Load(engine.GroupRef{Kind: r.Kind, Namespace: r.namespace, Name: r.Name})
	return byUID || byName && r.Kind != join.KindJob
}

// recordOf returns what a History has on an owner that exists.
func (f *Fetcher) recordOf(uid types.UID) *pipeline.Record {
	if i := slices.IndexFunc(f.runs(), func(r recordedRun) bool { return r.UID == uid }); i >= 0 {
		return f.runs()[i].record()
	}
	return nil
}

// vanished returns the selected runs of which nothing is left: those of the named owners, and with Vanished all.
func (f *Fetcher) vanished() (owners []pipeline.Owner) {
	named := f.Selection.Owners()
	selector, err := labels.Parse(f.Selection.Labels)
	if err != nil || len(f.Named) == 0 && !f.Vanished || len(f.Named) > 0 && !slices.ContainsFunc(named, isParent) {
		return nil
	}
	for _, r := range f.runs() {
		if (len(f.Named) == 0 || slices.Contains(named, r.Parent)) && !f.present.has(r) && selector.Matches(labels.Set(r.Labels)) {
			owners = append(owners, pipeline.Owner{Recorded: r.record()})
		}
	}
	return owners
}

func isParent(name string) bool { return !strings.HasPrefix(name, join.KindJob+"/") }
