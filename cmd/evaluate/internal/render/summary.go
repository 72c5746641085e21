package render

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/podfate/podfate/cmd/evaluate/internal/report"
	"github.com/podfate/podfate/engine"
)

const barWidth = 30

// Summary prints a summary for people.
func Summary(w io.Writer, style Style, s *report.Summary) error {
	totals := map[string]int{"unreadable": s.Unreadable, "inconclusive": s.Inconclusive}
	for outcome, n := range s.Outcomes {
		totals[string(outcome)] = n
	}
	out := tabwriter.NewWriter(w, 0, 0, gap, ' ', 0)
	noun := "pod"
	if s.OfGroups {
		noun = "group"
	}
	fmt.Fprintln(out, join(": ", style.paint(bold, report.Count(s.Pods, noun)), Counts(totals)))
	if s.ReallySucceeded > 0 {
		fmt.Fprintf(out, "%s in phase Failed had really succeeded.\n", report.Count(s.ReallySucceeded, "pod"))
	}
	section := func(title string, rows int) {
		if rows > 0 {
			fmt.Fprintf(out, "\n%s\n", style.paint(bold, title))
		}
	}
	section("Failures by cause", len(s.Failures))
	writeBars(out, style, red, s.Failures)
	section("Unfinished and in trouble", len(s.Troubled))
	writeBars(out, style, yellow, s.Troubled)
	section("Nodes that stand out", len(s.Nodes))
	writeHotspots(out, s.Nodes)
	section("Namespaces that stand out", len(s.Namespaces))
	writeHotspots(out, s.Namespaces)
	section("Where the orchestrator disagrees", len(s.Disagreements))
	for _, d := range s.Disagreements {
		fmt.Fprintf(out, "  %d\t%s\trecords %s, not %s\n", d.Pods, Safe(d.Orchestrator), Safe(d.Records), Safe(d.Verdict))
	}
	return out.Flush()
}

func writeBars(w io.Writer, style Style, c color, counts []report.CauseCount) {
	for _, count := range counts {
		most := counts[0].Pods
		bar := strings.Repeat("█", max(1, count.Pods*barWidth/most))
		fmt.Fprintf(w, "  %s\t%s\t%*d\t%s\n",
			oneLine(string(count.Cause), 26), count.Origin, len(fmt.Sprint(most)), count.Pods, style.paint(c, bar))
	}
}

func writeHotspots(w io.Writer, spots []report.Hotspot) {
	for _, spot := range spots {
		state := string(engine.OutcomeFailed)
		if spot.Failed == 0 {
			state = "in trouble"
		} else if spot.Troubled > 0 {
			state += " or in trouble"
		}
		fmt.Fprintf(w, "  %s\t%d of %d %s\tmostly %s\n",
			Safe(spot.Name), spot.Failed+spot.Troubled, spot.Pods, state, Safe(string(spot.Cause)))
	}
}

// Counts lists the counts that are not zero, by name.
func Counts(counts map[string]int) string {
	var parts []string
	for _, name := range slices.Sorted(maps.Keys(counts)) {
		if counts[name] > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", counts[name], Safe(name)))
		}
	}
	return strings.Join(parts, ", ")
}
