package summary

import (
	"time"
)

// A Timeline counts each incident's pods by when the trouble came to them.
type Timeline struct {
	From  time.Time
	Step  time.Duration
	Steps int
	// Lanes has a count for each step, under nil for the incidents that are not listed.
	Lanes map[*Incident][]int
	// Undated counts the pods that do not say when.
	Undated int
}

const (
	maxBars = 48
	quarter = 15 * time.Minute
	day     = 24 * time.Hour
	// Beside last week's failures a bad morning is one bar, so the hours before the last failure get a timeline too.
	recent = 6 * time.Hour
)

var steps = []time.Duration{
	time.Minute, 2 * time.Minute, 5 * time.Minute, 10 * time.Minute, 15 * time.Minute, 30 * time.Minute,
	time.Hour, 2 * time.Hour, 3 * time.Hour, 6 * time.Hour, 12 * time.Hour, day,
}

type timelines struct {
	incidents incidentLists
	now       time.Time
	whole     period
	quarters  map[int64]bool // of an hour, in which something happened
	lines     []Timeline
}

func (t *timelines) survey(r *record) {
	if !r.leads() || r.Began <= 0 {
		return
	}
	t.whole.include(r.Began)
	if t.quarters[timeOf(r.Began).Truncate(quarter).Unix()] = true; r.Ongoing {
		t.whole.include(t.now.Unix())
	}
}

func (t *timelines) plan() {
	first, last := timeOf(t.whole.first), timeOf(t.whole.last)
	if last.Sub(first) > 2*recent {
		from := last
		for since := range t.quarters {
			if at := timeOf(since); last.Sub(at) <= recent && at.Before(from) {
				from = at
			}
		}
		if from.Before(last) {
			t.lines = append(t.lines, newTimeline(from, last))
		}
	}
	if !first.IsZero() {
		t.lines = append(t.lines, newTimeline(first, last))
	}
}

func newTimeline(first, last time.Time) Timeline {
	step := (last.Sub(first)/(maxBars-1)/day + 1) * day
	for _, finer := range steps {
		if last.Sub(first.Truncate(finer))/finer < maxBars {
			step = finer
			break
		}
	}
	from := first.Truncate(step)
	return Timeline{From: from, Step: step, Steps: int(last.Sub(from)/step) + 1, Lanes: map[*Incident][]int{}}
}

func (t *timelines) count(r *record) {
	if !r.leads() {
		return
	}
	var lane *Incident
	if i := t.incidents.of(r); i != nil {
		lane = &i.Incident
	}
	for i := range t.lines {
		if line := &t.lines[i]; r.Began <= 0 {
			line.Undated++
		} else if since := timeOf(r.Began).Sub(line.From); since >= 0 {
			if line.Lanes[lane] == nil {
				line.Lanes[lane] = make([]int, line.Steps)
			}
			line.Lanes[lane][min(int(since/line.Step), line.Steps-1)]++
		}
	}
}

func (t *timelines) write(s *Summary) { s.Timelines = t.lines }
