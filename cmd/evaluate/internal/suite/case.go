package suite

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/podfate/podfate/cmd/evaluate/internal/read"
	"github.com/podfate/podfate/engine"
)

// RunCase evaluates one case, and compares the fields that it expects.
func RunCase(ctx context.Context, e *engine.Engine, item read.Item) Result {
	c, err := item.Load()
	result := Result{Name: cmp.Or(c.ID, item.Source), Location: item.Source}
	if err == nil {
		err = run(ctx, e, &c)
	}
	if err != nil {
		result.Failure = err.Error()
	}
	return result
}

func run(ctx context.Context, e *engine.Engine, c *read.Case) error {
	if c.Expect.Kind() != '{' || !asserts(c.Expect) {
		return errors.New(`the case expects nothing: give it an "expect" with part of a verdict`)
	}
	if unknown := unknownFields("expect", c.Expect, everyField); len(unknown) > 0 {
		return fmt.Errorf("unknown field %s", strings.Join(unknown, ", "))
	}
	verdict, err := e.Evaluate(ctx, c.Request)
	if err != nil {
		return err
	}
	got, err := verdict.MarshalJSON()
	if err != nil {
		return err
	}
	if misses := compare("", got, c.Expect); len(misses) > 0 {
		return errors.New(strings.Join(misses, "\n"))
	}
	return nil
}

// everyField is a verdict in which no field is left out.
var everyField, _ = engine.Verdict{
	Pod:   engine.PodRef{Namespace: "-", Name: "-", UID: "-"},
	Cause: "-", Origin: "-", Code: "-", Message: "-", Container: "-", ExitCode: new(int32),
	Ignored: []engine.IgnoredExit{{Why: "-"}},
	Retry:   &engine.Retry{Reason: "-", Budget: "-", Remaining: new(int), After: 1, Memory: "-", AvoidNode: "-"},
	Advice:  []string{"-"}, RecheckAfter: 1,
	Orchestrator: &engine.OrchestratorRecord{Outcome: "-", Phase: "-", Origin: "-", Recoverable: new(bool), Code: "-", Message: "-"},
}.MarshalJSON()

// parts returns the members of an object or the items of an array. Anything else has neither.
func parts(value jsontext.Value) (members map[string]jsontext.Value, items []jsontext.Value) {
	_, _ = json.Unmarshal(value, &members), json.Unmarshal(value, &items)
	return members, items
}

// asserts reports whether an expectation holds any value, and not only empty objects.
func asserts(want jsontext.Value) bool {
	members, _ := parts(want)
	return want.Kind() != '{' || slices.ContainsFunc(slices.Collect(maps.Values(members)), asserts)
}

func unknownFields(path string, want, model jsontext.Value) []string {
	members, items := parts(want)
	modelMembers, modelItems := parts(model)
	var unknown []string
	for _, name := range slices.Sorted(maps.Keys(members)) {
		if field, known := modelMembers[name]; known {
			unknown = append(unknown, unknownFields(path+"."+name, members[name], field)...)
		} else {
			unknown = append(unknown, path+"."+name)
		}
	}
	for i, item := range items {
		if len(modelItems) > 0 {
			unknown = append(unknown, unknownFields(fmt.Sprintf("%s.%d", path, i), item, modelItems[0])...)
		}
	}
	return unknown
}

// compare returns a line for each expected value that the verdict does not have.
func compare(path string, got, want jsontext.Value) []string {
	gotMembers, gotItems := parts(got)
	wantMembers, wantItems := parts(want)
	var misses []string
	switch {
	case want.Kind() == '{':
		for _, name := range slices.Sorted(maps.Keys(wantMembers)) {
			misses = append(misses, compare(path+"."+name, gotMembers[name], wantMembers[name])...)
		}
	case want.Kind() == '[' && len(gotItems) == len(wantItems):
		for i := range wantItems {
			misses = append(misses, compare(fmt.Sprintf("%s.%d", path, i), gotItems[i], wantItems[i])...)
		}
	case !equal(path, canonical(got), canonical(want)):
		misses = append(misses, fmt.Sprintf("%s: got %s, want %s", path[1:], canonical(got), canonical(want)))
	}
	return misses
}

const absent = "nothing"

// canonical spells a value in one way only. An empty string equals an absent field.
func canonical(value jsontext.Value) string {
	value = value.Clone()
	if value.Canonicalize() != nil || string(value) == `""` || value.Kind() == 'n' {
		return absent
	}
	return string(value)
}

// equal lets a duration be written as 10m for 10m0s.
func equal(path, got, want string) bool {
	if path == ".recheckAfter" || path == ".retry.after" {
		if d, err := time.ParseDuration(strings.Trim(want, `"`)); err == nil {
			want = `"` + d.String() + `"`
		}
	}
	return got == want
}
