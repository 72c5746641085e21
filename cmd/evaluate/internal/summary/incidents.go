package summary

import (
	"cmp"
	"slices"
	"time"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/engine/cost"
)

// A summary lists this many incidents, and an incident this many namespaces and nodes.
const (
	maxIncidents = 1000
	maxPlaces    = 20
	maxChanges   = 20
)

// An Incident is the troubled pods that have one signature.
type Incident struct {
	Title     string `json:"title"`
	Signature string `json:"signature"`
	// Cause, Origin and Recoverable are those of most of its pods. Mix has them all, where they differ.
	Cause       engine.Cause  `json:"cause"`
	Origin      engine.Origin `json:"origin"`
	Recoverable bool          `json:"recoverable"`

	// Pods counts a distributed job once, and Collateral its other members. The next four count some of Pods: those
	// that have not failed yet, that their owners will retry, that have since succeeded, and that are owners with no pod.
	Pods        int    `json:"pods"`
	Collateral  int    `json:"collateral,omitempty"`
	Unfinished  int    `json:"unfinished,omitempty"`
	Retried     int    `json:"retried,omitempty"`
	Recovered   int    `json:"recovered,omitempty"`
	WithoutPods int    `json:"withoutPods,omitempty"`
	Mix         []Part `json:"mix,omitempty"`

	// First is when the trouble began, and Last when it came to its last pod.
	First   time.Time `json:"first,omitzero"`
	Last    time.Time `json:"last,omitzero"`
	Ongoing bool      `json:"ongoing,omitempty"`
	// MayBeOlder says that nothing shows when one of its loops began.
	MayBeOlder bool `json:"mayBeOlder,omitempty"`
	// Changed is what most of its pods have that their last success had not.
	Changed []engine.Change `json:"changed,omitempty"`

	Namespaces        []Place `json:"namespaces"`
	NamespacesLeftOut int     `json:"namespacesLeftOut,omitempty"`
	Nodes             []Place `json:"nodes"`
	NodesLeftOut      int     `json:"nodesLeftOut,omitempty"`

	// Example names one pod. Message, LogExcerpt and NextStep are from its verdict.
	Example    string    `json:"example"`
	Message    string    `json:"message,omitempty"`
	LogExcerpt []string  `json:"logExcerpt,omitempty"`
	NextStep   string    `json:"nextStep,omitempty"`
	Cost       cost.Cost `json:"cost"`
}

// A Part is those of an incident's pods that were judged alike. Its cost includes their collateral.
type Part struct {
	Kind
	Pods int       `json:"pods"`
	Cost cost.Cost `json:"cost"`
}

// A Kind is what the pods of a Part share.
type Kind struct {
	Cause       engine.Cause  `json:"cause"`
	Origin      engine.Origin `json:"origin"`
	Recoverable bool          `json:"recoverable"`
}

// urgency is highest for what is still going, and lowest for what its owners are dealing with.
func (i *Incident) urgency(now time.Time) int {
	switch {
	case i.Ongoing:
		return 3
	case i.Retried == i.Pods:
		return 0
	case !i.Last.IsZero() && now.Sub(i.Last) > day:
		return 1
	}
	return 2
}

// incidents is one list of them: of the work that has recovered, if apart, or of the rest.
type incidents struct {
	store   *Store
	apart   bool
	now     time.Time
	ranking ranking
	open    map[uint64]*openIncident // those that are listed
	leftOut LeftOut
}

// incidentLists are both.
type incidentLists [2]*incidents

// of returns the incident that a record is part of, if that is listed.
func (lists incidentLists) of(r *record) *openIncident {
	return cmp.Or(lists[0].of(r), lists[1].of(r))
}

type openIncident struct {
	Incident
	period            period
	namespaces, nodes map[string]int
	parts             map[Kind]*openPart
	// program is that of all its pods, or empty.
	program string
	// changes has the first few that its pods show, by their digests.
	changes map[uint64]*openPart
}

type openPart struct {
	Part
	example record
}

func (in *incidents) survey(r *record) {
	if !r.leads() || r.isApart() != in.apart {
		return
	}
	weight := int32(1)
	if r.Ongoing {
		weight |= urgent
	}
	in.ranking.add(in.store.digest(r.Signature), weight)
}

func (in *incidents) plan() {
	sizes, all := in.ranking.top(maxIncidents)
	in.open, in.leftOut.Count = map[uint64]*openIncident{}, all-len(sizes)
	for key := range sizes {
		in.open[key] = &openIncident{
			namespaces: map[string]int{}, nodes: map[string]int{}, parts: map[Kind]*openPart{}, changes: map[uint64]*openPart{},
		}
	}
}

func (in *incidents) of(r *record) *openIncident {
	if blamed := r.blamed(); blamed != nil && blamed.isApart() == in.apart {
		return in.open[in.store.digest(blamed.Signature)]
	}
	return nil
}

func (in *incidents) count(r *record) {
	if i := in.of(r); i != nil {
		i.count(r)
	} else if r.leads() && r.isApart() == in.apart {
		in.leftOut.Pods++
	}
}

func (i *openIncident) count(r *record) {
	part := i.partOf(r.blamed())
	part.Cost.Add(r.Spending.Cost)
	if i.Cost.Add(r.Spending.Cost); r.lead != nil {
		i.Collateral++
		return
	}
	if program := programOf(r.Image); i.Pods == 0 {
		i.program = program
	} else if program != i.program {
		i.program = ""
	}
	if part.Pods++; r.At > part.example.At { // the latest knows most of what went before
		part.example = *r
	}
	i.Pods++
	i.Unfinished += oneIf(r.Outcome != engine.OutcomeFailed)
	i.Retried += oneIf(r.Retried)
	i.Recovered += oneIf(r.Recovered)
	i.WithoutPods += oneIf(r.Podless)
	i.Ongoing, i.MayBeOlder = i.Ongoing || r.Ongoing, i.MayBeOlder || r.MayBeOlder
	i.period.include(r.Began)
	i.period.include(r.At)
	i.namespaces[r.Namespace]++
	i.nodes[r.Node]++
	if r.Changed != 0 && i.changes[r.Changed] == nil && len(i.changes) < maxChanges {
		i.changes[r.Changed] = &openPart{example: *r}
	}
	if alike := i.changes[r.Changed]; alike != nil {
		alike.Pods++
	}
}

func oneIf(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

func (i *openIncident) partOf(r *record) *openPart {
	kind := Kind{r.Cause, r.Origin, r.Recoverable}
	if i.parts[kind] == nil && len(i.parts) >= maxCauses {
		kind.Cause = "other"
	}
	if i.parts[kind] == nil {
		i.parts[kind] = &openPart{Part{Kind: kind}, *r}
	}
	return i.parts[kind]
}

func (in *incidents) write(s *Summary) {
	list := []*Incident{}
	for _, i := range in.open {
		if i.Pods > 0 { // or else the store has an error
			list = append(list, i.close(in.store))
		}
	}
	slices.SortFunc(list, func(a, b *Incident) int {
		return cmp.Or(b.urgency(in.now)-a.urgency(in.now), b.Pods-a.Pods, b.Collateral-a.Collateral, cmp.Compare(a.Signature, b.Signature))
	})
	if in.apart {
		s.Recovered, s.RecoveredLeftOut = list, in.leftOut
	} else {
		s.Incidents, s.IncidentsLeftOut = list, in.leftOut
	}
}

func (i *openIncident) close(store *Store) *Incident {
	for _, part := range i.parts {
		i.Mix = append(i.Mix, part.Part)
	}
	// Of two that are as common, one with an origin rests on more evidence.
	order := map[engine.Origin]int{engine.OriginUser: 1, engine.OriginUnknown: 2}
	slices.SortFunc(i.Mix, func(a, b Part) int {
		return cmp.Or(b.Pods-a.Pods, order[a.Origin]-order[b.Origin], cmp.Compare(a.Cause, b.Cause), cmp.Compare(i.parts[a.Kind].example.Number, i.parts[b.Kind].example.Number))
	})
	most := i.parts[i.Mix[0].Kind]
	if i.Cause, i.Origin, i.Recoverable = most.Cause, most.Origin, most.Recoverable; len(i.Mix) == 1 {
		i.Mix = nil
	}
	example := store.result(&most.example)
	v := &example.Verdict
	i.Signature, i.Example, i.Message, i.LogExcerpt = most.example.Signature, example.Name(), v.Message, v.LogExcerpt
	if len(v.Advice) > 0 {
		i.NextStep = v.Advice[0]
	}
	for _, alike := range i.changes {
		if 2*alike.Pods > i.Pods {
			i.Changed = store.result(&alike.example).Verdict.Changed
		}
	}
	i.First, i.Last = timeOf(i.period.first), timeOf(i.period.last)
	i.Namespaces, i.NamespacesLeftOut = commonest(i.namespaces, maxPlaces)
	i.Nodes, i.NodesLeftOut = commonest(i.nodes, maxPlaces)
	i.Title = title(&i.Incident, i.program, example)
	return &i.Incident
}
