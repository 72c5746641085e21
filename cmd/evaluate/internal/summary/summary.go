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
	Pods       int                    `json:"pods"`
	Total      int                    `json:"total"`
	Unreadable int                    `json:"unreadable,omitempty"`
	Outcomes   map[engine.Outcome]int `json:"outcomes"`
	// Inconclusive counts the pods whose result cannot be told. They are in none of the other counts.
	Inconclusive int `json:"inconclusive,omitempty"`

	Incidents        []*Incident `json:"incidents"`
	IncidentsLeftOut LeftOut     `json:"incidentsLeftOut,omitzero"`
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

	// Timelines and Rows are for a page.
	Timelines []Timeline `json:"-"`
	Rows      []Row      `json:"-"`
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

// Summary sums up the store. Leads is from pipeline.Run.Leads, and rows is how many Rows are wanted.
func (s *Store) Summary(leads map[int]int, rows int) (*Summary, error) {
	s.turnPage()
	incidents := &incidents{store: s}
	sections := []section{newTotals(), incidents, &costs{store: s}, &split{store: s}}
	if rows > 0 {
		sections = append(sections, &timelines{earlier: map[int64]bool{}}, &sample{incidents: incidents, limit: rows})
	}
	records := s.withLeads(leads)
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

// A period is from the first to the last of some times in Unix seconds. Zero is no time.
type period struct{ first, last int64 }

func (p *period) include(at int64) {
	if at != 0 {
		p.first, p.last = min(cmp.Or(p.first, at), at), max(cmp.Or(p.last, at), at)
	}
}
