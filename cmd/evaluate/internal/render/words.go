package render

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/dustin/go-humanize"
	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/podfate/podfate/cmd/evaluate/internal/summary"
	"github.com/podfate/podfate/cmd/evaluate/internal/words"
	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/engine/cost"
)

// These word the figures, in the same way for a terminal and for a page.

// quantity writes memory as the policy's advice does: in Gi where that is whole, or Mi would be long.
func quantity(text string) string {
	q, _ := resource.ParseQuantity(text) // what a custom policy gives stays as it is
	if gibibytes := q.AsApproximateFloat64() / (1 << 30); gibibytes >= 4 || gibibytes >= 1 && gibibytes == math.Trunc(gibibytes) {
		return humanize.Ftoa(math.Ceil(gibibytes*10)/10) + "Gi"
	}
	return text
}

// hours has as many digits as are worth reading.
func hours(amount float64) string {
	switch {
	case amount >= 10:
		return humanize.Commaf(math.Round(amount))
	case amount > 0 && amount < 0.05:
		return "<0.1"
	}
	return humanize.Ftoa(math.Round(amount*10) / 10)
}

func spent(c cost.Cost) string {
	var parts []string
	for i, amount := range []float64{c.GPUHours, c.CPUHours, c.MemoryHours} {
		if amount > 0 {
			parts = append(parts, hours(amount)+[]string{" GPU-hours", " CPU-hours", " GiB-hours"}[i])
		}
	}
	return strings.Join(parts, ", ")
}

const minutes = "2006-01-02 15:04"

func stamp(at time.Time, layout string) string {
	if at.IsZero() {
		return ""
	}
	return at.UTC().Format(layout)
}

func period(first, last time.Time) string {
	from, to := stamp(first, minutes), stamp(last, minutes)
	switch from {
	case "":
		return ""
	case to:
		return from + " UTC"
	}
	return from + " to " + strings.TrimPrefix(to, stamp(first, "2006-01-02 ")) + " UTC"
}

// places names the first few, and counts the rest.
func places(listed []summary.Place, leftOut, most int, noun string) string {
	var names []string
	for _, place := range listed[:min(len(listed), most)] {
		if names = append(names, place.Name); len(listed) > 1 {
			names[len(names)-1] += fmt.Sprintf(" (%d)", place.Pods)
		}
	}
	text := strings.Join(names, ", ")
	if rest := len(listed) + leftOut - len(names); rest > 0 {
		text += " and " + words.Count(rest, "more "+noun)
	}
	return text
}

func noun(s *summary.Summary) string {
	if s.OfGroups {
		return "group"
	}
	return "pod"
}

// headline counts the pods, against all that were judged if a filter left some out.
func headline(s *summary.Summary) (pods, outcomes string) {
	totals := map[string]int{"unreadable": s.Unreadable, "inconclusive": s.Inconclusive}
	for outcome, n := range s.Outcomes {
		totals[string(outcome)] = n
	}
	if s.Pods == s.Total {
		return counted(s, s.Pods, s.WithoutPods), Counts(totals)
	}
	all := words.Count(s.Total, noun(s))
	if s.WithoutPods > 0 && !s.OfGroups {
		all += " and jobs"
	}
	return fmt.Sprintf("%s of %s match the filters", words.Number(s.Pods), all), Counts(totals)
}

// counted words a number of pods, of which some are owners that have none.
func counted(s *summary.Summary, all, owners int) string {
	if owners == 0 || s.OfGroups {
		return words.Count(all, noun(s))
	}
	text := words.Count(owners, "job") + " without pods"
	if all > owners {
		return words.Count(all-owners, "pod") + " and " + text
	}
	return text
}

func sharesLeftOut(s *summary.Summary, shown int) string {
	rest := s.SplitLeftOut
	for _, share := range s.Split[min(shown, len(s.Split)):] {
		rest.Count, rest.Pods = rest.Count+1, rest.Pods+share.Pods
	}
	return leftOut(rest, "more row", noun(s))
}

func leftOut(rest summary.LeftOut, what, noun string) string {
	if rest.Count == 0 {
		return ""
	}
	return fmt.Sprintf("Left out: %s, with %s.", words.Count(rest.Count, what), words.Count(rest.Pods, noun))
}

var origins = []engine.Origin{engine.OriginSystem, engine.OriginUser, engine.OriginUnknown}

// A costRow is one line of the cost.
type costRow struct {
	Name string
	cost.Cost
}

func costRows(costs summary.Costs) (rows []costRow) {
	if costs.Total == (cost.Cost{}) {
		return nil
	}
	for _, origin := range origins {
		if c := costs.ByOrigin[origin]; c != (cost.Cost{}) {
			rows = append(rows, costRow{summary.Fault(origin), c})
		}
	}
	if len(rows) > 1 {
		rows = append(rows, costRow{"in all", costs.Total})
	}
	if costs.Repeats > 0 {
		rows = append(rows, costRow{"of that, " + words.Count(costs.Repeats, "repeat") + " of a permanent failure", costs.Repeated})
	}
	return rows
}

func method(costs summary.Costs) string {
	text := "Cost is each failed pod's requests, times its time on a node."
	if costs.Untimed > 0 {
		text += fmt.Sprintf(" It leaves out %s with no times.", words.Count(costs.Untimed, "pod"))
	}
	return text
}

func shareName(share *summary.Share) string { return cmp.Or(share.Name, "(none)") }

func standing(spot summary.Hotspot) string {
	state := string(engine.OutcomeFailed)
	if spot.Failed == 0 {
		state = "in trouble"
	} else if spot.Troubled > 0 {
		state += " or in trouble"
	}
	return fmt.Sprintf("%s of %s %s", words.Number(spot.Failed+spot.Troubled), words.Number(spot.Pods), state)
}

func disagreement(d summary.Disagreement) string {
	return d.Orchestrator + " " + strings.Replace(d.Sentence, "%s", words.Count(d.Pods, "pod"), 1) + "."
}

// Counts lists the counts that are not zero, by name.
func Counts(counts map[string]int) string {
	var parts []string
	for _, name := range slices.Sorted(maps.Keys(counts)) {
		if counts[name] > 0 {
			parts = append(parts, words.Number(counts[name])+" "+Safe(name))
		}
	}
	return strings.Join(parts, ", ")
}
