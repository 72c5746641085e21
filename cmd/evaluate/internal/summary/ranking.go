package summary

import (
	"cmp"
	"slices"
)

// A ranking finds the commonest of any number of keys, in 16 bytes for each time that one is counted.
type ranking []mention

type mention struct {
	key uint64 // a digest
	// first breaks ties by the order of the input, which does not change from run to run as digests do.
	first, weight int32
}

// urgent, as a part of a weight, puts its key before all that have none.
const urgent = 1 << 30

func (r *ranking) add(key uint64, weight int32) {
	*r = append(*r, mention{key, int32(len(*r)), weight}) //nolint:gosec // they are in memory
}

// top empties the ranking. It returns the weights of the heaviest keys, and how many keys there were.
func (r *ranking) top(limit int) (weights map[uint64]int, keys int) {
	all := *r
	*r = nil
	slices.SortFunc(all, func(a, b mention) int { return cmp.Or(cmp.Compare(a.key, b.key), cmp.Compare(a.first, b.first)) })
	for _, m := range all {
		if keys > 0 && all[keys-1].key == m.key {
			all[keys-1].weight = (all[keys-1].weight + m.weight&^urgent) | m.weight&urgent
		} else {
			all[keys], keys = m, keys+1
		}
	}
	slices.SortFunc(all[:keys], func(a, b mention) int { return cmp.Or(cmp.Compare(b.weight, a.weight), cmp.Compare(a.first, b.first)) })
	weights = map[uint64]int{}
	for _, m := range all[:min(keys, limit)] {
		weights[m.key] = int(m.weight &^ urgent)
	}
	return weights, keys
}

// A Place is a namespace or a node, with how many pods were hit there.
type Place struct {
	Name string `json:"name"`
	Pods int    `json:"pods"`
}

// commonest returns the first few names by their counts, and how many it left out.
func commonest(counts map[string]int, limit int) (places []Place, leftOut int) {
	places = []Place{}
	for name, n := range counts {
		if name != "" {
			places = append(places, Place{name, n})
		}
	}
	slices.SortFunc(places, func(a, b Place) int { return cmp.Or(b.Pods-a.Pods, cmp.Compare(a.Name, b.Name)) })
	return cut(places, limit)
}

func cut[T any](list []T, limit int) (kept []T, leftOut int) {
	return slices.Clone(list[:min(len(list), limit)]), max(0, len(list)-limit)
}
