package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/podfate/podfate/engine"
)

const maxExamples = 3

// A Diff groups the ways in which the verdicts of two policies differ.
type Diff struct {
	Pods       int       `json:"pods"`
	Changed    int       `json:"changed"`
	Unreadable int       `json:"unreadable,omitempty"`
	Changes    []*Change `json:"changes"`
}

// A Change is the pods that changed in one way.
type Change struct {
	// From and To give the outcome, or if that stays, what does differ.
	From     string        `json:"from"`
	To       string        `json:"to"`
	Pods     int           `json:"pods"`
	Rules    []*RuleChange `json:"rules"`
	Examples []string      `json:"examples"`
}

// A RuleChange is the rules behind a part of a change.
type RuleChange struct {
	From string `json:"from"`
	To   string `json:"to"`
	// These list the rules that set an exit aside under only one of the policies.
	NowIgnoring      []string `json:"nowIgnoring,omitempty"`
	NoLongerIgnoring []string `json:"noLongerIgnoring,omitempty"`
	Pods             int      `json:"pods"`
}

// Add records the two verdicts on one pod, or on one group.
func (r *Diff) Add(name string, old, changed *engine.GroupVerdict) {
	r.Pods++
	from, to := &old.Verdict, &changed.Verdict
	before, after := describe(from, to)
	if before == after && old.Culprit != changed.Culprit {
		before, after = "culprit "+cmp.Or(old.Culprit, "none"), cmp.Or(changed.Culprit, "none")
	}
	if before == after {
		return
	}
	r.Changed++
	group := findOrAdd(&r.Changes, &Change{From: before, To: after}, func(g *Change) string { return g.From + "\n" + g.To })
	group.Pods++
	if len(group.Examples) < maxExamples {
		group.Examples = append(group.Examples, name)
	}
	change := &RuleChange{From: from.Rule, To: to.Rule, NowIgnoring: onlyIn(to, from), NoLongerIgnoring: onlyIn(from, to)}
	findOrAdd(&group.Rules, change, (*RuleChange).String).Pods++
}

func findOrAdd[T any](list *[]*T, item *T, key func(*T) string) *T {
	want := key(item)
	if i := slices.IndexFunc(*list, func(other *T) bool { return key(other) == want }); i >= 0 {
		return (*list)[i]
	}
	*list = append(*list, item)
	return item
}

// describe words the weightiest difference between two verdicts. Prose is no difference.
func describe(from, to *engine.Verdict) (before, after string) {
	for _, aspect := range []func(*engine.Verdict) string{
		func(v *engine.Verdict) string {
			if v.Inconclusive {
				return string(v.Outcome) + " (inconclusive)"
			}
			return string(v.Outcome)
		},
		func(v *engine.Verdict) string { return fmt.Sprintf("%s (%s)", v.Outcome, blame(v)) },
		func(v *engine.Verdict) string { return fmt.Sprintf("%s (%s)", v.Outcome, retry(v.Retry)) },
		func(v *engine.Verdict) string {
			return fmt.Sprintf("%s (in %s)", v.Outcome, cmp.Or(v.Container, "no container"))
		},
		func(v *engine.Verdict) string { return fmt.Sprintf("%s (code %q)", v.Outcome, v.Code) },
		func(v *engine.Verdict) string { return fmt.Sprintf("%s (by %s)", v.Outcome, v.Rule) },
		func(v *engine.Verdict) string {
			return fmt.Sprintf("%s (%s ignored)", v.Outcome, Count(len(v.Ignored), "exit"))
		},
	} {
		if before, after = aspect(from), aspect(to); before != after {
			break
		}
	}
	return before, after
}

func blame(v *engine.Verdict) string {
	switch {
	case v.Cause == "":
		return "no cause"
	case v.Recoverable:
		return fmt.Sprintf("%s, %s, recoverable", v.Cause, v.Origin)
	}
	return fmt.Sprintf("%s, %s, permanent", v.Cause, v.Origin)
}

func retry(r *engine.Retry) string {
	if r == nil || r.Action == engine.ActionStop {
		return "no retry"
	}
	text := fmt.Sprintf("retry after %s", r.After)
	if r.Memory != "" {
		text += " with " + r.Memory
	}
	if r.Remaining != nil {
		text += fmt.Sprintf(", %d more", *r.Remaining)
	}
	return text
}

// onlyIn returns the rules that ignore an exit in a which b does not ignore.
func onlyIn(a, b *engine.Verdict) []string {
	var rules []string
	for _, exit := range a.Ignored {
		if !slices.ContainsFunc(b.Ignored, func(other engine.IgnoredExit) bool { return other.Container == exit.Container }) {
			rules = append(rules, exit.Rule)
		}
	}
	slices.Sort(rules)
	return slices.Compact(rules)
}

// Sort puts the largest changes first.
func (r *Diff) Sort() {
	slices.SortStableFunc(r.Changes, func(a, b *Change) int { return b.Pods - a.Pods })
	for _, group := range r.Changes {
		slices.SortStableFunc(group.Rules, func(a, b *RuleChange) int { return b.Pods - a.Pods })
	}
}

func (c *RuleChange) String() string {
	text := c.From + " → " + c.To
	if c.From == c.To {
		text = c.To
	}
	if len(c.NowIgnoring) > 0 {
		text += ", now ignoring by " + strings.Join(c.NowIgnoring, " and ")
	}
	if len(c.NoLongerIgnoring) > 0 {
		text += ", no longer ignoring by " + strings.Join(c.NoLongerIgnoring, " and ")
	}
	return text
}
