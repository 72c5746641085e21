package history

import (
	"cmp"
	"slices"
	"sort"
)

// A way is one by which attempts are found.
type way int

const (
	byTask way = iota
	byRun
	bySeries
	bySpec
	byImages
	byNode
	bySignature
	byAddress
	ways
)

// An order holds the places of the entries that have a key of one way, sorted by that and by time. It takes four bytes
// for each, where a map of lists would take fifty.
type order struct {
	way     way
	entries *[]entry
	sorted  []int32
	// added waits to be merged in until somebody asks, so that a whole input costs one sort.
	added []int32
}

func (o *order) compare(a, b int32) int {
	x, y := &(*o.entries)[a], &(*o.entries)[b]
	return cmp.Or(cmp.Compare(x.keys[o.way], y.keys[o.way]), cmp.Compare(x.at, y.at), cmp.Compare(x.id, y.id))
}

func (o *order) all() []int32 {
	slices.SortFunc(o.added, o.compare)
	rest := len(o.sorted)
	o.sorted = append(o.sorted, o.added...)
	for i, place := range slices.Backward(o.added) {
		at, _ := slices.BinarySearchFunc(o.sorted[:rest], place, o.compare)
		copy(o.sorted[at+i+1:], o.sorted[at:rest])
		o.sorted[at+i], rest = place, at
	}
	o.added = nil
	return o.sorted
}

func (o *order) remove(place int32) {
	if at, found := slices.BinarySearchFunc(o.all(), place, o.compare); found {
		o.sorted = slices.Delete(o.sorted, at, at+1)
	}
}

// between returns those with a key from one time to another, both included.
func (o *order) between(key uint64, from, to int64) []int32 {
	all := o.all()
	before := func(at int64, inclusive int) int {
		return sort.Search(len(all), func(i int) bool {
			e := &(*o.entries)[all[i]]
			return cmp.Or(cmp.Compare(e.keys[o.way], key), cmp.Compare(e.at, at)) >= inclusive
		})
	}
	return all[before(from, 0):before(to, 1)]
}

// nearest returns at most so many of some places, from around a time.
func (o *order) nearest(places []int32, at int64, most int) []int32 {
	middle := sort.Search(len(places), func(i int) bool { return (*o.entries)[places[i]].at >= at })
	first := max(0, min(middle-most/2, len(places)-most))
	return places[first:min(len(places), first+most)]
}
