// Package summary counts results: their incidents, totals and costs. It judges nothing, and printing is render's job.
package summary

import (
	"cmp"
	"fmt"
	"iter"
	"time"

	"github.com/podfate/podfate/engine"
)

// A Summary says what went wrong across many pods.
type Summary struct {
	// Pods counts those that the filters admit, and Total all that were judged.
	Pods  int `json:"pods"`
	Total int `json:"total"`
	// WithoutPods counts the owners among Pods that stand for themselves, since their pods are gone or were never made.
	WithoutPods int                    `json:"withoutPods,omitempty"`
	Unreadable  int                    `json:"unreadable,omitempty"`
	Outcomes    map[engine.Outcome]int `json:"outcomes"`
	// Inconclusive counts the pods whose result cannot be told. They are in none of the other counts.
	Inconclusive int `json:"inconclusive,omitempty"`

	// Incidents has first what is still going, and last what is being retried. Recovered has the work that has since succeeded.
	Incidents        []*Incident `json:"incidents"`
	IncidentsLeftOut LeftOut     `json:"incidentsLeftOut,omitzero"`
	Recovered        []*Incident `json:"recovered,omitempty"`
	RecoveredLeftOut LeftOut     `json:"recoveredLeftOut,omitzero"`
	Cost             Costs       `json:"cost"`
	By               Dimension   `json:"by,omitempty"`
	Split            []*Share    `json:"split,omitzero"`
	SplitLeftOut     LeftOut     `json:"splitLeftOut,omitzero"`

	// Failures counts the failed pods, and Troubled the unfinished ones that have a cause.
	Failures          []CauseCount `json:"failures"`
	Troubled          []CauseCount `json:"troubled"`
	Nodes             []Hotspot    `json:"nodes"`
	NodesLeftOut      int          `json:"nodesLeftOut,omitempty"`
	Namespaces        []Hotspot    `json:"namespaces"`
	NamespacesLeftOut int          `json:"namespacesLeftOut,omitempty"`
	// ReallySucceeded counts the pods in phase Failed whose work succeeded.
	ReallySucceeded int            `json:"reallySucceeded"`
	Disagreements   []Disagreement `json:"disagreements"`
	PassedOver      map[string]int `json:"passedOver,omitempty"`
	// OfGroups says that what is counted under pods is groups.
	OfGroups bool `json:"ofGroups,omitempty"`

	ForPage `json:"-"`
}

// ForPage is what only a page shows, which is read away from its command and that one's stderr.
type ForPage struct {
	Now         time.Time
	Filters     []string
	Errors      []string // the first few
	Warnings    []string
	Interrupted bool
	SplitTotal  Share
	Timelines   []Timeline
	Table       Table
}

// Options say what a summary is made with.
type Options struct {
	// Leads is from pipeline.Run.Leads.
	Leads map[int]int
	// Rows is how many a page's table may have, or 0 for no page.
	Rows int
	Now  time.Time
}

// A LeftOut is the rest of a list that was cut.
type LeftOut struct {
	Count int `json:"count"`
	Pods  int `json:"pods"`
}

// A section is one part of a summary. It sees every record twice: to learn what is worth keeping, and to keep that.
type section interface {
	survey(*record)
	plan()
	count(*record)
	write(*Summary)
}

// Summary sums up the store.
func (s *Store) Summary(o Options) (*Summary, error) {
	s.turnPage()
	records := s.withLeads(o.Leads)
	lists := incidentLists{{store: s, now: o.Now}, {store: s, now: o.Now, apart: true}}
	sections := []section{newTotals(), lists[0], lists[1], &costs{store: s}, &split{store: s}}
	if o.Rows > 0 {
		sections = append(sections, &timelines{incidents: lists, now: o.Now, quarters: map[int64]bool{}},
			&sample{store: s, records: records, incidents: lists, limit: o.Rows})
	}
	show(records, sections, section.survey)
	for _, part := range sections {
		part.plan()
	}
	show(records, sections, section.count)
	summary := &Summary{}
	for _, part := range sections {
		part.write(summary)
	}
	if s.err != nil {
		return nil, fmt.Errorf("making the summary: %w", s.err)
	}
	summary.Now, summary.Errors = o.Now, s.unreadable
	return summary, nil
}

func show(records iter.Seq[*record], sections []section, step func(section, *record)) {
	for r := range records {
		for _, part := range sections {
			step(part, r)
		}
	}
}

func timeOf(seconds int64) time.Time {
	if seconds == 0 {
		return time.Time{}
	}
	return time.Unix(seconds, 0).UTC()
}

func secondsOf(t time.Time) int64 {
	if t.IsZero() {
		return 0
	}
	return t.Unix()
}

// A period is from the first to the last of some times in Unix seconds. Zero is no time.
type period struct{ first, last int64 }

func (p *period) include(at int64) {
	if at != 0 {
		p.first, p.last = min(cmp.Or(p.first, at), at), max(cmp.Or(p.last, at), at)
	}
}
