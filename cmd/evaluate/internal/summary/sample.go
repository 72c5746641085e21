package summary

import (
	"cmp"
	"sort"

	"github.com/podfate/podfate/cmd/evaluate/internal/pipeline"
)

// A Row is one troubled pod, for a table of them.
type Row struct {
	*pipeline.Result
	// Incident is the signature of the one that it counts in. It is empty for an inconclusive pod.
	Incident string
}

// A sample chooses the rows. Each incident gets as many as any other, so that a large one hides no small one.
type sample struct {
	incidents *incidents
	limit     int
	troubled  int
	quota     int
	taken     map[*openIncident]int // nil stands for all the pods outside the listed incidents
	rows      []Row
}

func (r *record) isRow() bool { return r.Admitted && (r.Cause != "" || r.Inconclusive) }

func (p *sample) survey(r *record) {
	if r.isRow() {
		p.troubled++
	}
}

func (p *sample) plan() {
	p.taken = map[*openIncident]int{}
	p.quota = sort.Search(p.limit, func(quota int) bool {
		rows, others := 0, p.troubled
		for _, size := range p.incidents.sizes {
			rows, others = rows+min(size, quota+1), others-size
		}
		return rows+min(others, quota+1) > p.limit
	})
}

func (p *sample) count(r *record) {
	if !r.isRow() {
		return
	}
	var in *openIncident
	if r.lead == nil {
		in = p.incidents.of(r)
	}
	if p.taken[in]++; p.taken[in] > p.quota {
		return
	}
	row := Row{Result: p.incidents.store.result(r)}
	if !r.Inconclusive {
		row.Incident = cmp.Or(r.lead, r).Signature
	}
	p.rows = append(p.rows, row)
}

func (p *sample) write(s *Summary) { s.Rows = p.rows }
