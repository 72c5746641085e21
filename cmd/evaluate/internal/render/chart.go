package render

import (
	"fmt"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/util/duration"

	"github.com/podfate/podfate/cmd/evaluate/internal/summary"
	"github.com/podfate/podfate/cmd/evaluate/internal/words"
)

// A chart is a timeline with a lane for each incident. It is laid out in percent, so that its text keeps its size on any screen.
type chart struct {
	Title, Now string
	Ticks      []tick
	// Steps has where each bar could begin.
	Steps []string
	Lanes []lane
}

type tick struct {
	X, Label string
	// Minor says that a narrow screen does without its label.
	Minor bool
}

type lane struct {
	// Card is nil in the lane of all the incidents that have none.
	Card *card
	Bars []bar
	// Since is where the line of one that is still going begins. It ends at the chart's Now.
	Since string
}

type bar struct{ X, Y, Width, Height, Title string }

const (
	maxTicks = 8
	minSteps = 10
	// lowestBar, in percent of its lane, keeps one pod visible beside a thousand.
	lowestBar = 25.0
)

var tickSteps = []time.Duration{
	2 * time.Minute, 5 * time.Minute, 10 * time.Minute, 20 * time.Minute, 30 * time.Minute,
	time.Hour, 2 * time.Hour, 3 * time.Hour, 6 * time.Hour, 12 * time.Hour, 24 * time.Hour,
}

func percent(share float64) string { return fmt.Sprintf("%.2f%%", share) }

// An axis runs from one round time to another.
type axis struct {
	from, to time.Time
	tick     time.Duration
}

func axisOf(line summary.Timeline) axis {
	length := time.Duration(max(line.Steps, minSteps)) * line.Step
	a := axis{tick: (length/maxTicks/(24*time.Hour) + 1) * 24 * time.Hour}
	if i := slices.IndexFunc(tickSteps, func(step time.Duration) bool { return length/step < maxTicks }); i >= 0 {
		a.tick = tickSteps[i]
	}
	a.from, a.to = line.From.Truncate(a.tick), line.From.Add(length+a.tick-1).Truncate(a.tick)
	return a
}

func (a axis) x(at time.Time) float64 {
	return 100 * max(0, at.Sub(a.from).Seconds()/a.to.Sub(a.from).Seconds())
}

func (a axis) ticks() (ticks []tick) {
	for at := a.from; !at.After(a.to) && len(ticks) <= 2*maxTicks; at = at.Add(a.tick) {
		label := stamp(at, "15:04")
		if label == "00:00" {
			label = stamp(at, "Jan 2")
		}
		ticks = append(ticks, tick{percent(a.x(at)), label, len(ticks)%2 == 1})
	}
	return ticks
}

func chartOf(line summary.Timeline, cards []*card, noun string, now time.Time) chart {
	a := axisOf(line)
	c := chart{Title: period(a.from, a.to) + ", in bars of " + duration.HumanDuration(line.Step), Ticks: a.ticks()}
	c.Now = percent(min(100, a.x(now)))
	for at := a.from; at.Before(a.to) && len(c.Steps) < 100; at = at.Add(line.Step) {
		c.Steps = append(c.Steps, percent(a.x(at)))
	}
	rest := make([]int, line.Steps)
	for i, counts := range line.Lanes {
		if !slices.ContainsFunc(cards, func(c *card) bool { return c.Incident == i }) {
			for step, n := range counts {
				rest[step] += n
			}
		}
	}
	for _, card := range cards {
		l := lane{Card: card, Bars: bars(a, line, line.Lanes[card.Incident], noun)}
		if card.Ongoing && !card.First.IsZero() {
			l.Since = percent(a.x(card.First))
		}
		if len(l.Bars) > 0 || l.Since != "" {
			c.Lanes = append(c.Lanes, l)
		}
	}
	if others := bars(a, line, rest, noun); len(others) > 0 {
		c.Lanes = append(c.Lanes, lane{Bars: others})
	}
	return c
}

func bars(a axis, line summary.Timeline, counts []int, noun string) (all []bar) {
	for step, n := range counts {
		if n == 0 {
			continue
		}
		at, height := line.From.Add(time.Duration(step)*line.Step), max(lowestBar, 90*float64(n)/float64(slices.Max(counts)))
		all = append(all, bar{
			X: percent(a.x(at)), Y: percent(100 - height), Width: percent(0.9 * (a.x(at.Add(line.Step)) - a.x(at))), Height: percent(height),
			Title: stamp(at, minutes) + ": " + words.Count(n, noun),
		})
	}
	return all
}
