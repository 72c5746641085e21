package summary

import (
	"cmp"
	"maps"
	"slices"
	"sort"
	"time"

	"github.com/podfate/podfate/cmd/evaluate/internal/pipeline"
	"github.com/podfate/podfate/engine"
)

// A summary lists this many incidents, and an incident this many namespaces and nodes.
const (
	maxIncidents = 1000
	maxPlaces    = 20
)

// An Incident is the troubled pods that have one signature.
type Incident struct {
	Signature   string        `json:"signature"`
	Cause       engine.Cause  `json:"cause"`
	Origin      engine.Origin `json:"origin"`
	Recoverable bool          `json:"recoverable"`
	// Pods counts a distributed job once, and Collateral its other members. Unfinished counts those of Pods that have not failed yet.
	Pods       int       `json:"pods"`
	Unfinished int       `json:"unfinished,omitempty"`
	Collateral int       `json:"collateral,omitempty"`
	First      time.Time `json:"first,omitzero"`
	Last       time.Time `json:"last,omitzero"`

	Namespaces        []Place `json:"namespaces"`
	NamespacesLeftOut int     `json:"namespacesLeftOut,omitempty"`
	Nodes             []Place `json:"nodes"`
	NodesLeftOut      int     `json:"nodesLeftOut,omitempty"`

	// Example names one pod. Message, LogExcerpt and NextStep are from its verdict.
	Example    string        `json:"example"`
	Message    string        `json:"message,omitempty"`
	LogExcerpt []string      `json:"logExcerpt,omitempty"`
	NextStep   string        `json:"nextStep,omitempty"`
	Cost       pipeline.Cost `json:"cost"`
}

type incidents struct {
	store   *Store
	ranking ranking
	sizes   map[uint64]int // of those that are listed
	open    map[uint64]*openIncident
	leftOut LeftOut
}

type openIncident struct {
	Incident
	period            period
	namespaces, nodes map[string]int
	// Pods of one incident get different causes from different evidence. Each cause has its first pod as its example.
	causes   map[CauseCount]int
	examples map[CauseCount]record
}

func (in *incidents) survey(r *record) {
	if r.leads() {
		in.ranking.add(in.store.digest(r.Signature), 1)
	}
}

func (in *incidents) plan() {
	in.sizes, in.leftOut.Count = in.ranking.top(maxIncidents)
	in.leftOut.Count -= len(in.sizes)
	in.open = map[uint64]*openIncident{}
	for key := range in.sizes {
		in.open[key] = &openIncident{
			namespaces: map[string]int{}, nodes: map[string]int{}, causes: map[CauseCount]int{}, examples: map[CauseCount]record{},
		}
	}
}

// of returns the incident that a record is part of, if that is listed.
func (in *incidents) of(r *record) *openIncident {
	if blamed := r.blamed(); blamed != nil {
		return in.open[in.store.digest(blamed.Signature)]
	}
	return nil
}

func (in *incidents) count(r *record) {
	i := in.of(r)
	if i == nil {
		if r.leads() {
			in.leftOut.Pods++
		}
		return
	}
	if i.Cost.Add(r.Spending.Cost); r.lead != nil {
		i.Collateral++
		return
	}
	if i.Pods++; r.Outcome != engine.OutcomeFailed {
		i.Unfinished++
	}
	i.period.include(r.At)
	i.namespaces[r.Namespace]++
	i.nodes[r.Node]++
	cause := CauseCount{Cause: r.Cause, Origin: r.Origin}
	if i.causes[cause] == 0 && len(i.causes) < maxCauses {
		i.examples[cause] = *r
	} else if i.causes[cause] == 0 {
		return
	}
	i.causes[cause]++
}

func (in *incidents) write(s *Summary) {
	s.Incidents, s.IncidentsLeftOut = []*Incident{}, in.leftOut
	for i := range maps.Values(in.open) {
		if len(i.causes) == 0 {
			continue // the store has an error
		}
		// A cause with an origin rests on more evidence than one without.
		causes := rankCauses(i.causes)
		best := causes[max(0, slices.IndexFunc(causes, func(c CauseCount) bool { return c.Origin != engine.OriginUnknown }))]
		i.Cause, i.Origin, best.Pods = best.Cause, best.Origin, 0
		example := i.examples[best]
		result := in.store.result(&example)
		i.Signature, i.Recoverable, i.Example, i.Message = example.Signature, example.Recoverable, result.Name(), result.Verdict.Message
		i.LogExcerpt = result.Verdict.LogExcerpt
		if advice := result.Verdict.Advice; len(advice) > 0 {
			i.NextStep = advice[0]
		}
		i.First, i.Last = timeOf(i.period.first), timeOf(i.period.last)
		i.Namespaces, i.NamespacesLeftOut = commonest(i.namespaces, maxPlaces)
		i.Nodes, i.NodesLeftOut = commonest(i.nodes, maxPlaces)
		s.Incidents = append(s.Incidents, &i.Incident)
	}
	slices.SortFunc(s.Incidents, func(a, b *Incident) int {
		return cmp.Or(b.Pods-a.Pods, b.Collateral-a.Collateral, cmp.Compare(a.Signature, b.Signature))
	})
}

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
