package files

import (
	"cmp"
	"context"
	"iter"
	"maps"
	"slices"

	"github.com/podfate/podfate/cmd/evaluate/internal/files/decode"
	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/internal/join"
)

// PodlessJobs returns each Job that no pod has as a group of none. It is complete once all items are loaded.
func (r *Reader) PodlessJobs() (groups []engine.Group, _ error) {
	x := r.collector.evidence
	for group, err := range x.alone(func(key subjectKey, kind string) bool { return kind == decode.KindJob && !x.shared.claimed[key] }) {
		if err != nil {
			return nil, err
		}
		groups = append(groups, group)
	}
	slices.SortFunc(groups, func(a, b engine.Group) int {
		return cmp.Or(cmp.Compare(a.Job.Namespace, b.Job.Namespace), cmp.Compare(a.Job.Name, b.Job.Name))
	})
	return groups, nil
}

// Owners yields each Job and other owner without its pods, as a group of none. It follows Items.
func (r *Reader) Owners() iter.Seq2[engine.Group, error] {
	return r.collector.evidence.alone(func(_ subjectKey, kind string) bool { return kind == decode.KindJob || decode.IsOwner(kind) })
}

// alone yields the wanted objects in the order of the input.
func (x *index) alone(wanted func(key subjectKey, kind string) bool) iter.Seq2[engine.Group, error] {
	found := map[subjectKey]record{}
	for key, records := range x.records {
		if i := slices.IndexFunc(records, func(r record) bool { return wanted(key, r.kind.Value()) }); i >= 0 {
			found[key] = records[i]
		}
	}
	return func(yield func(engine.Group, error) bool) {
		for _, r := range slices.SortedFunc(maps.Values(found), func(a, b record) int { return cmp.Compare(a.span, b.span) }) {
			var group engine.Group
			raw, err := x.spool.Get(r.span)
			if err == nil {
				o, _ := decode.ReadOutline(raw) // it has been read before
				o.Metadata.Kind, o.Metadata.APIVersion = cmp.Or(o.Kind, r.kind.Value()), o.APIVersion
				group, err = join.Podless(context.Background(), x, o.Metadata)
			}
			if !yield(group, err) {
				return
			}
		}
	}
}
