package render

import (
	"fmt"
	"slices"
	"strings"

	"github.com/podfate/podfate/cmd/evaluate/internal/summary"
	"github.com/podfate/podfate/cmd/evaluate/internal/words"
)

// A field is one thing that a terminal and a page both say of an incident.
type field struct {
	Label string
	Lines []string
	// Quoted says that the lines are a pod's own.
	Quoted bool
}

func fieldsOf(s *summary.Summary, i *summary.Incident, shownPlaces int) []field {
	var changes []string
	for _, c := range i.Changed {
		changes = append(changes, change(c))
	}
	next := i.NextStep
	if slices.Contains(s.Recovered, i) {
		next = ""
	}
	return slices.DeleteFunc([]field{
		{Label: "hit", Lines: []string{size(s, i)}},
		{Label: "fault", Lines: judgements(i)},
		{Label: "when", Lines: []string{when(i)}},
		{Label: "changed", Lines: changes},
		{Label: "in", Lines: []string{places(i.Namespaces, i.NamespacesLeftOut, shownPlaces, "namespace")}},
		{Label: "on", Lines: []string{places(i.Nodes, i.NodesLeftOut, shownPlaces, "node")}},
		{Label: "cost", Lines: []string{spent(i.Cost)}},
		{Label: "example", Lines: []string{i.Example, i.Message}, Quoted: true},
		{Label: "log", Lines: beyond(i.Message, i.LogExcerpt), Quoted: true},
		{Label: "next", Lines: []string{next}},
	}, func(f field) bool { return len(f.Lines) == 0 || f.Lines[0] == "" })
}

func size(s *summary.Summary, i *summary.Incident) string {
	text := counted(s, i.Pods, i.WithoutPods)
	if i.Unfinished == i.Pods {
		text += " in trouble"
	}
	var some []string
	for n, count := range []int{i.Unfinished, i.Retried, i.Recovered} {
		if state := []string{"not over yet", "being retried", "since recovered"}[n]; count > 0 && count < i.Pods {
			some = append(some, words.Number(count)+" "+state)
		} else if count > 0 && n > 0 {
			some = append(some, state)
		}
	}
	if len(some) > 0 {
		text += " (" + strings.Join(some, ", ") + ")"
	}
	if i.Collateral > 0 {
		text += fmt.Sprintf(", with %s more as collateral", words.Number(i.Collateral))
	}
	return text
}

// maxParts is how many of a mix are spelled out.
const maxParts = 5

// judgements has one line for an incident whose pods were all judged alike, and else one for each part.
func judgements(i *summary.Incident) (lines []string) {
	of := func(k summary.Kind) string {
		retry := map[bool]string{true: "; a retry can help", false: "; no retry will help"}[k.Recoverable]
		if i.Recovered == i.Pods {
			retry = ""
		}
		return fmt.Sprintf("%s, %s%s", k.Cause, summary.Fault(k.Origin), retry)
	}
	if len(i.Mix) == 0 {
		return []string{of(summary.Kind{Cause: i.Cause, Origin: i.Origin, Recoverable: i.Recoverable})}
	}
	for _, part := range i.Mix[:min(len(i.Mix), maxParts)] {
		lines = append(lines, join("; ", words.Number(part.Pods)+" "+of(part.Kind), spent(part.Cost)))
	}
	if rest := len(i.Mix) - len(lines); rest > 0 {
		lines = append(lines, "and "+words.Count(rest, "rarer cause"))
	}
	return lines
}

func when(i *summary.Incident) string {
	switch {
	case !i.Ongoing:
		return period(i.First, i.Last)
	case i.MayBeOlder && !i.First.IsZero():
		return "since " + period(i.First, i.First) + " or earlier, and still going"
	case i.First.IsZero():
		return "still going"
	}
	return "since " + period(i.First, i.First) + ", and still going"
}

// incidentsLeftOut words those of a list past the first few, if there are any.
func incidentsLeftOut(s *summary.Summary, list []*summary.Incident, rest summary.LeftOut, shown int) string {
	for _, i := range list[min(shown, len(list)):] {
		rest.Count, rest.Pods = rest.Count+1, rest.Pods+i.Pods
	}
	return leftOut(rest, "more incident", noun(s))
}
