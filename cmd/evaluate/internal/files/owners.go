package files

import (
	"cmp"
	"context"
	"iter"
	"maps"
	"slices"

	"github.com/podfate/podfate/cmd/evaluate/internal/files/decode"
	"github.com/podfate/podfate/cmd/evaluate/internal/pipeline"
	"github.com/podfate/podfate/internal/join"
)

// Owners yields each Job and other owner in the order of the input. It follows Items.
func (r *Reader) Owners() iter.Seq2[pipeline.Owner, error] {
	x, keys := r.collector.evidence, map[record]subjectKey{}
	for key, records := range x.records {
		if i := slices.IndexFunc(records, func(r record) bool { return r.kind.Value() == decode.KindJob || decode.IsOwner(r.kind.Value()) }); i >= 0 {
			keys[records[i]] = key
		}
	}
	return func(yield func(pipeline.Owner, error) bool) {
		for _, first := range slices.SortedFunc(maps.Keys(keys), func(a, b record) int { return cmp.Compare(a.span, b.span) }) {
			owner := pipeline.Owner{HasPods: x.shared.claimed[keys[first]]}
			raw, err := x.spool.Get(first.span)
			o, _ := decode.ReadOutline(raw) // it has been read before
			ref := join.Ref{APIVersion: o.APIVersion, Kind: cmp.Or(o.Kind, first.kind.Value()), Namespace: o.Metadata.Namespace, Name: o.Metadata.Name}
			versions, unread := x.Objects(context.Background(), ref)
			if err = cmp.Or(err, unread); err == nil && len(versions) > 0 {
				owner.Group, err = join.Podless(context.Background(), x, versions[len(versions)-1])
			}
			if !owner.HasPods {
				delete(x.shared.claimed, keys[first]) // to look it up was no claim
			}
			if !yield(owner, err) {
				return
			}
		}
	}
}
