package main_test

import (
	"encoding/json"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"testing"

	"github.com/podfate/podfate/cmd/evaluate/internal/files"
	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/internal/expect"
)

// TestGroupCases holds each group's case against its label, in any order of its members and on either evaluator.
func TestGroupCases(t *testing.T) {
	t.Parallel()
	fast, err := engine.New(t.Context())
	check(t, err)
	reference, err := engine.New(t.Context(), engine.WithReferenceEvaluator())
	check(t, err)
	unreached := map[string]bool{}
	for _, rule := range fast.Policy().Rules {
		if rule.Kind == "group" {
			unreached[rule.ID] = true
		}
	}
	random, reader := rand.New(rand.NewPCG(15, 15)), files.NewReader(nil).WithGroups()
	defer reader.Close()
	for item := range reader.Items([]string{filepath.Join(root, "testdata", "cases", "groups")}) {
		c, err := item.Load()
		if err != nil {
			t.Fatal(item.Source, err)
		}
		group := *c.Whole
		judge := func(e *engine.Engine, g engine.Group) (engine.GroupVerdict, string) {
			verdict, explanation, err := e.ExplainGroup(t.Context(), g)
			if err != nil {
				t.Fatal(c.ID, err)
			}
			text, _ := json.Marshal(verdict)
			parts, _ := json.Marshal(explanation)
			return verdict, string(text) + string(parts)
		}
		verdict, want := judge(fast, group)
		if delete(unreached, verdict.Rule); expect.Compare(verdict, c.Expect) != nil {
			t.Errorf("%s: %v", c.ID, expect.Compare(verdict, c.Expect))
		}
		for _, e := range []*engine.Engine{fast, fast, fast, reference} {
			random.Shuffle(len(group.Members), func(i, j int) { group.Members[i], group.Members[j] = group.Members[j], group.Members[i] })
			if _, got := judge(e, group); got != want {
				t.Errorf("%s: in another order, or on OPA's evaluator:\n%s\nand not\n%s", c.ID, got, want)
			}
		}
		if len(group.Members) == 0 {
			continue
		}
		group.Members = append(slices.Clip(group.Members), engine.Request{})
		if verdict, got := judge(fast, group); verdict.Outcome == engine.OutcomeSucceeded || !verdict.Inconclusive {
			t.Errorf("%s: with a member that cannot be read: %s", c.ID, got)
		}
	}
	if len(unreached) > 0 {
		t.Errorf("no case reaches %v", unreached)
	}
}
