package render

import (
	"fmt"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/util/duration"

	"github.com/podfate/podfate/cmd/evaluate/internal/summary"
	"github.com/podfate/podfate/cmd/evaluate/internal/words"
	"github.com/podfate/podfate/engine"
)

// A chart is a timeline as stacked bars. It is laid out in percent, so that its text keeps its size on any screen.
type chart struct {
	Title   string
	Most    int
	Undated int
	Blocks  []chartBlock
	Ticks   []chartTick
	// Bars says the same in words.
	Bars []string
}

type chartBlock struct {
	X, Y, Width, Height string
	Origin              engine.Origin
	Title               string
}

type chartTick struct{ X, Anchor, Label string }

// The plot leaves room for the scale above it, and for the times below.
const (
	plotTop, plotBottom = 11.0, 87.0
	ticksPerChart       = 3
	minBars             = 8
)

func percent(share float64) string { return fmt.Sprintf("%.2f%%", share) }

func chartOf(line summary.Timeline, noun string) chart {
	slots := max(len(line.Bars), minBars)
	timeAt := func(bar int) time.Time { return line.From.Add(time.Duration(bar) * line.Step) }
	c := chart{Undated: line.Undated, Title: period(line.From, timeAt(len(line.Bars))) + ", in steps of " + duration.HumanDuration(line.Step)}
	for _, bar := range line.Bars {
		c.Most = max(c.Most, bar[origins[0]]+bar[origins[1]]+bar[origins[2]])
	}
	width := 100 / float64(slots)
	for i, bar := range line.Bars {
		top, parts := plotBottom, []string{}
		for _, origin := range origins {
			if bar[origin] == 0 {
				continue
			}
			height := max(0.6, (plotBottom-plotTop)*float64(bar[origin])/float64(c.Most))
			top, parts = top-height, append(parts, words.Count(bar[origin], noun)+", "+summary.Fault(origin))
			c.Blocks = append(c.Blocks, chartBlock{
				X: percent((float64(i) + 0.08) * width), Y: percent(top), Width: percent(0.84 * width), Height: percent(height),
				Origin: origin, Title: stamp(timeAt(i), minutes) + ": " + parts[len(parts)-1],
			})
		}
		if len(parts) > 0 {
			c.Bars = append(c.Bars, stamp(timeAt(i), minutes)+": "+strings.Join(parts, "; "))
		}
	}
	layout := "15:04"
	if timeAt(slots).Sub(line.From) > 24*time.Hour {
		layout = "Jan 2 15:04"
	}
	for i, anchor := range [ticksPerChart]string{"start", "middle", "end"} {
		bar := i * slots / (ticksPerChart - 1)
		c.Ticks = append(c.Ticks, chartTick{percent(float64(bar) * width), anchor, stamp(timeAt(bar), layout)})
	}
	return c
}
