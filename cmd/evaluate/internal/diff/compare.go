package diff

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"

	"github.com/podfate/podfate/cmd/evaluate/internal/pipeline"
	"github.com/podfate/podfate/cmd/evaluate/internal/words"
	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/internal/track"
)

// A Comparison sends the same items through two runs.
type Comparison struct {
	From, To *pipeline.Run
	// AsLogged lets the verdict in a line of a decision log stand for the first.
	AsLogged bool
	// Reads names, by evidence, the changed rules that read it.
	Reads map[engine.Evidence][]string
	Warn  func(format string, args ...any)
}

// Of returns the changes. A pod of a watch counts once, as its last version left it.
func (c Comparison) Of(ctx context.Context, items iter.Seq[pipeline.Item], source pipeline.Source) *Diff {
	d := &Diff{Changes: []*Change{}}
	changed, lacking := map[int]*difference{}, map[engine.Evidence]int{}
	for before, after := range c.pairs(ctx, items) {
		if after.Replaced != nil {
			delete(changed, after.Replaced.Number)
		}
		if !c.usable(d, before, after) {
			continue
		}
		if next := differenceOf(before, after); next != nil {
			changed[after.Number] = next
		}
		if after.Replaced == nil {
			d.Pods++
			c.noteLack(after, lacking)
		}
	}
	withChangedPod := map[engine.GroupRef]bool{}
	for _, number := range slices.Sorted(maps.Keys(changed)) {
		d.Changed, withChangedPod[changed[number].group] = d.Changed+1, true
		changed[number].addTo(&d.Changes)
	}
	if ctx.Err() == nil && c.To.Extras.Member {
		c.addGroups(ctx, d, source, withChangedPod)
	}
	for _, evidence := range slices.Sorted(maps.Keys(lacking)) {
		c.Warn("the input has no %s for %s in trouble, so it cannot show what %s would change",
			evidence, words.Count(lacking[evidence], "pod"), strings.Join(c.Reads[evidence], " and "))
	}
	sortChanges(d.Changes)
	sortChanges(d.GroupChanges)
	return d
}

// pairs sends each input on to the second run as the first has had it, but to be compared anew. That run may hold all
// its results before it gives one, so those of the first wait on disk.
func (c Comparison) pairs(ctx context.Context, items iter.Seq[pipeline.Item]) iter.Seq2[*pipeline.Result, *pipeline.Result] {
	return func(yield func(before, after *pipeline.Result) bool) {
		waiting := pipeline.NewQueue()
		defer waiting.Close()
		again := func(yield func(pipeline.Item) bool) {
			for r := range c.From.Pods(ctx, items, nil) {
				item := r.Again()
				if c.AsLogged && r.Input.Logged != nil {
					r.Group = &engine.GroupVerdict{}
					r.Err = r.Group.UnmarshalJSON(r.Input.Logged)
					r.Verdict = r.Group.Verdict
				}
				if waiting.Put(r); !yield(item) {
					return
				}
			}
		}
		for after := range c.To.Pods(ctx, again, nil) {
			if !yield(waiting.Take(), after) {
				return
			}
		}
	}
}

func (c Comparison) usable(d *Diff, before, after *pipeline.Result) bool {
	err := cmp.Or(after.Err, before.Err)
	switch {
	case err == nil:
		return true
	case after.Err == nil:
		err = fmt.Errorf("under --from: %w", err)
	case before.Err == nil:
		err = fmt.Errorf("under --to: %w", err)
	}
	d.Unreadable++
	c.Warn("%s: %v", after.Source, err)
	return false
}

// addGroups leaves out the change to a group of one pod, where the pod's own has said as much.
func (c Comparison) addGroups(ctx context.Context, d *Diff, source pipeline.Source, withChangedPod map[engine.GroupRef]bool) {
	earlier := map[track.Key]*pipeline.Result{}
	for r := range c.From.KeptGroups(ctx, source) {
		earlier[track.GroupKey(r.Verdict.Group)] = r
	}
	var changed []*difference
	for after := range c.To.KeptGroups(ctx, source) {
		before := cmp.Or(earlier[track.GroupKey(after.Verdict.Group)], &pipeline.Result{Judgement: engine.Judgement{Verdict: engine.Verdict{Outcome: "no such group"}}})
		if !c.usable(d, before, after) {
			continue
		}
		d.Groups++
		if next := differenceOf(before, after); next != nil && (after.Group.Members != 1 || !withChangedPod[next.group]) {
			changed = append(changed, next)
		}
	}
	slices.SortFunc(changed, func(a, b *difference) int { return cmp.Compare(a.name, b.name) })
	for _, next := range changed {
		d.GroupsChanged++
		next.addTo(&d.GroupChanges)
	}
}

// noteLack counts a pod in trouble under each kind of evidence that a changed rule reads and nobody looked for.
// A dump holds only what the old policy asked for, so a new rule may seem to change nothing for want of its evidence.
func (c Comparison) noteLack(r *pipeline.Result, lacking map[engine.Evidence]int) {
	req := &r.Input.Request
	for evidence, lacks := range map[engine.Evidence]bool{
		engine.EvidenceLogs: req.Logs == nil, engine.EvidenceEvents: req.Events == nil, engine.EvidenceErrorFiles: req.ErrorFiles == nil,
		engine.EvidenceHistory: req.History == nil,
		engine.EvidenceNode:    req.Node == nil, engine.EvidenceOwners: req.Owners == nil && req.Job == nil,
	} {
		if lacks && c.Reads[evidence] != nil && r.Group == nil && r.Troubled() {
			lacking[evidence]++
		}
	}
}
