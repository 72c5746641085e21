package summary

import (
	"cmp"
	"time"

	"github.com/podfate/podfate/engine"
)

// A Timeline counts troubled pods by when the trouble came, and by whose fault it was.
type Timeline struct {
	From time.Time
	Step time.Duration
	Bars []map[engine.Origin]int
	// Undated counts the pods that do not say when.
	Undated int
}

const (
	maxBars = 48
	day     = 24 * time.Hour
	// Beside last week's failures a bad morning is one bar, so the hours before the last failure get a timeline too.
	recent = 12 * time.Hour
)

var steps = []time.Duration{
	time.Minute, 2 * time.Minute, 5 * time.Minute, 10 * time.Minute, 15 * time.Minute, 30 * time.Minute,
	time.Hour, 2 * time.Hour, 3 * time.Hour, 6 * time.Hour, 12 * time.Hour, day,
}

type timelines struct {
	whole   period
	earlier map[int64]bool // the hours in which something happened
	lines   []Timeline
}

func (t *timelines) survey(r *record) {
	if r.counts() && r.Cause != "" && r.At > 0 {
		t.whole.include(r.At)
		t.earlier[timeOf(r.At).Truncate(time.Hour).Unix()] = true
	}
}

func (t *timelines) plan() {
	first, last := timeOf(t.whole.first), timeOf(t.whole.last)
	if last.Sub(first) > 2*recent {
		from := last
		for hour := range t.earlier {
			if at := timeOf(hour); last.Sub(at) <= recent && at.Before(from) {
				from = at
			}
		}
		t.lines = append(t.lines, newTimeline(from, last))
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
	line := Timeline{From: first.Truncate(step), Step: step}
	for range last.Sub(line.From)/step + 1 {
		line.Bars = append(line.Bars, map[engine.Origin]int{})
	}
	return line
}

func (t *timelines) count(r *record) {
	if !r.counts() || r.Cause == "" {
		return
	}
	for i := range t.lines {
		if line := &t.lines[i]; r.At <= 0 {
			line.Undated++
		} else if since := timeOf(r.At).Sub(line.From); since >= 0 {
			line.Bars[since/line.Step][cmp.Or(r.lead, r).Origin]++
		}
	}
}

func (t *timelines) write(s *Summary) { s.Timelines = t.lines }
