// Package diff groups the ways in which the verdicts of two policies differ.
package diff

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/podfate/podfate/cmd/evaluate/internal/pipeline"
	"github.com/podfate/podfate/cmd/evaluate/internal/words"
	"github.com/podfate/podfate/engine"
)

const maxExamples = 3

// A Diff is what changes among the pods, and among the groups that they form.
type Diff struct {
	Pods       int       `json:"pods"`
	Changed    int       `json:"changed"`
	Unreadable int       `json:"unreadable,omitempty"`
	Changes    []*Change `json:"changes"`

	Groups        int       `json:"groups,omitempty"`
	GroupsChanged int       `json:"groupsChanged,omitempty"`
	GroupChanges  []*Change `json:"groupChanges,omitempty"`
}

// A Change is the pods, or the groups, that changed in one way.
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

// A difference is that of one pod or group.
type difference struct {
	name, before, after string
	group               engine.GroupRef
	rules               RuleChange
}

// differenceOf returns nil if there is none.
func differenceOf(old, changed *pipeline.Result) *difference {
	from, to := &old.Verdict, &changed.Verdict
	before, after := describe(from, to)
	if before == after && old.Group != nil && changed.Group != nil && old.Group.Culprit != changed.Group.Culprit {
		before, after = "culprit "+cmp.Or(old.Group.Culprit, "none"), cmp.Or(changed.Group.Culprit, "none")
	}
	if before == after {
		return nil
	}
	return &difference{changed.Name(), before, after, to.Group,
		RuleChange{From: from.Rule, To: to.Rule, NowIgnoring: onlyIn(to, from), NoLongerIgnoring: onlyIn(from, to)}}
}

func (d *difference) addTo(changes *[]*Change) {
	change := findOrAdd(changes, &Change{From: d.before, To: d.after}, func(c *Change) string { return c.From + "\n" + c.To })
	if change.Pods++; len(change.Examples) < maxExamples {
		change.Examples = append(change.Examples, d.name)
	}
	findOrAdd(&change.Rules, &d.rules, (*RuleChange).String).Pods++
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
			return fmt.Sprintf("%s (%s ignored)", v.Outcome, words.Count(len(v.Ignored), "exit"))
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
	if r.AvoidNode != "" { // its name would make each node a change of its own
		text += " on another node"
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

// sortChanges puts the largest first.
func sortChanges(changes []*Change) {
	slices.SortStableFunc(changes, func(a, b *Change) int { return b.Pods - a.Pods })
	for _, change := range changes {
		slices.SortStableFunc(change.Rules, func(a, b *RuleChange) int { return b.Pods - a.Pods })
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
