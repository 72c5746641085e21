package history

import (
	"slices"
)

const (
	ofNode = 32
	// provenFor is how many windows away a series' success may be. A nightly job has no other within the hour.
	provenFor = 25
)

// node returns nil unless another run has failed plainly beside the pod.
func (q *query) node() *Node {
	if !q.entry.plain {
		return nil
	}
	here := q.within(byNode, q.entry.node, q.window)
	var failures []int32 // one for each gang
	gangs := map[uint64]bool{q.entry.gang: true}
	for _, place := range here {
		if e := &q.entries[place]; e.plain && !gangs[e.gang] {
			failures, gangs[e.gang] = append(failures, place), true
		}
	}
	if len(failures) == 0 {
		return nil
	}
	census := q.census()
	n := &Node{Count: census[q.entry.node]}
	for node, other := range census {
		if node == q.entry.node {
			continue
		}
		n.Elsewhere.Runs, n.Elsewhere.Failed = n.Elsewhere.Runs+other.Runs, n.Elsewhere.Failed+other.Failed
		if 2*other.Failed >= n.Failed && other.Failed > 2 && 2*other.Failed*n.Runs >= n.Failed*other.Runs {
			n.AsBad++
		}
	}
	bySeries := map[uint64]NodeFailure{}
	for i, place := range slices.Concat([]int32{q.places[q.entry.id]}, q.orders[byNode].nearest(failures, q.entry.at, ofNode-1)) {
		series := q.entries[place].series
		failure, known := bySeries[series]
		if !known {
			failure = q.elsewhere(&q.entries[place], here)
			failure.Series, failure.Own = len(bySeries), i == 0
			bySeries[series] = failure
		}
		n.Failures = append(n.Failures, failure)
	}
	return n
}

// elsewhere says how a failure's series has done on other nodes than that of some entries.
func (q *query) elsewhere(failure *entry, here []int32) (f NodeFailure) {
	series := failure.series
	failed := len(q.within(bySeries, inState(series, troubled), q.window))
	f.Elsewhere = Count{Runs: failed + len(q.within(bySeries, inState(series, done), q.window)), Failed: failed}
	for _, place := range here {
		if e := &q.entries[place]; e.series == series && series != 0 {
			if f.Elsewhere.Runs--; e.state >= troubled {
				f.Elsewhere.Failed--
			}
		}
	}
	reach := provenFor * (q.window.to - q.window.from) / 2
	successes := q.near(bySeries, inState(series, done), span{q.entry.at - reach, q.entry.at + reach}, ofNode)
	f.Proven = slices.ContainsFunc(successes, func(place int32) bool {
		return q.entries[place].node != q.entry.node && q.entries[place].keys[byImages]&^stateBits == failure.keys[byImages]&^stateBits
	})
	return f
}

// census counts, by node, the gangs that have ended there within the window.
func (q *query) census() map[uint64]Count {
	if counts, known := q.censuses[q.window]; known {
		return counts
	}
	counts, failed := map[uint64]Count{}, map[uint64]bool{}
	for node := range q.onNodes {
		var count Count
		clear(failed)
		for _, place := range q.within(byNode, node, q.window) {
			e := &q.entries[place]
			if e.plain && !failed[e.gang] {
				count.Failed++
			}
			failed[e.gang] = failed[e.gang] || e.plain
		}
		count.Runs = len(failed)
		counts[node] = count
	}
	if q.censuses == nil || len(q.censuses)*len(counts) > 1<<20 {
		q.censuses = map[span]map[uint64]Count{}
	}
	q.censuses[q.window] = counts
	return counts
}
