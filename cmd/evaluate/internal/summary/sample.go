package summary

import (
	"cmp"
	"iter"
	"slices"
	"sort"

	"github.com/podfate/podfate/cmd/evaluate/internal/pipeline"
)

// A Table is some of the troubled pods, in the order of their incidents.
type Table struct {
	Rows []Row
	// Troubled counts all that could be in it.
	Troubled int
}

// A Row is one troubled pod.
type Row struct {
	*pipeline.Result
	// Incident is nil for an inconclusive pod, and for one whose incident is not listed.
	Incident   *Incident
	Collateral bool
}

// A sample chooses the rows. Each incident gets as many as any other, so that a large one hides no small one.
type sample struct {
	store     *Store
	records   iter.Seq[*record]
	incidents incidentLists
	limit     int

	buckets map[*openIncident]*bucket
	// others has the pods in no listed incident, but for the inconclusive successes. Those get what room is left.
	others, successes bucket
	troubled          int
}

// A bucket takes its rows from each namespace in turn, and from culprits and collateral alike.
type bucket struct {
	size, quota int
	turns       map[stratum]int
	kept        []candidate
}

type stratum struct {
	namespace  string
	collateral bool
}

type candidate struct {
	record
	turn int
}

// fewSuccesses is how many of those have a row, however many failures there are.
const fewSuccesses = 20

func (r *record) isRow() bool { return r.Admitted && (r.Cause != "" || r.Inconclusive) }

func (*sample) survey(*record) {}

// plan goes over the records itself, since only now is it known which incidents are listed.
func (p *sample) plan() {
	p.buckets = map[*openIncident]*bucket{nil: &p.others}
	for r := range p.records {
		if r.isRow() {
			p.bucketOf(r).size++
			p.troubled++
		}
	}
	rows := func(quota int) (n int) {
		for _, b := range p.buckets {
			n += min(b.size, quota)
		}
		return n
	}
	room := p.limit - min(p.successes.size, fewSuccesses)
	quota := max(1, sort.Search(room, func(quota int) bool { return rows(quota+1) > room }))
	for _, b := range p.buckets {
		b.quota = quota
	}
	if p.successes.quota = fewSuccesses; rows(quota) == rows(quota+1) {
		p.successes.quota = max(fewSuccesses, p.limit-rows(quota))
	}
}

func (p *sample) bucketOf(r *record) *bucket {
	i := p.incidents.of(r)
	if i == nil && r.Cause == "" {
		return &p.successes
	}
	if p.buckets[i] == nil {
		p.buckets[i] = &bucket{}
	}
	return p.buckets[i]
}

func (p *sample) count(r *record) {
	if r.isRow() {
		p.bucketOf(r).offer(r)
	}
}

func (b *bucket) offer(r *record) {
	if b.turns == nil {
		b.turns = map[stratum]int{}
	}
	own, ofAll := stratum{r.Namespace, r.lead != nil}, stratum{"/", r.lead != nil}
	turn := b.turns[own]
	if b.turns[ofAll] == 0 { // the first culprit, and the first of the collateral, come before any namespace's turn
		turn = oneIf(own.collateral) - 2
	}
	b.turns[own]++
	b.turns[ofAll]++
	if b.kept = append(b.kept, candidate{*r, turn}); len(b.kept) > 2*b.quota {
		b.trim()
	}
}

func (b *bucket) trim() {
	slices.SortFunc(b.kept, func(x, y candidate) int { return cmp.Or(x.turn-y.turn, x.Number-y.Number) })
	b.kept = b.kept[:min(len(b.kept), b.quota)]
}

func (p *sample) write(s *Summary) {
	s.Table.Troubled = p.troubled
	add := func(b *bucket, i *Incident) {
		b.trim()
		slices.SortFunc(b.kept, func(x, y candidate) int { return cmp.Or(oneIf(x.lead != nil)-oneIf(y.lead != nil), x.Number-y.Number) })
		for _, c := range b.kept {
			s.Table.Rows = append(s.Table.Rows, Row{p.store.result(&c.record), i, c.lead != nil})
		}
	}
	byIncident := map[*Incident]*bucket{}
	for i, b := range p.buckets {
		if i != nil {
			byIncident[&i.Incident] = b
		}
	}
	for _, i := range slices.Concat(s.Incidents, s.Recovered) {
		add(cmp.Or(byIncident[i], &bucket{}), i)
	}
	add(&p.others, nil)
	add(&p.successes, nil)
}
