// Package expect holds a verdict against the part of one that a case expects.
package expect

import (
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/podfate/podfate/internal/jsonfields"
)

// Check refuses an expectation that asserts nothing, or names a field that no V has.
func Check[V json.Marshaler](want jsontext.Value) error {
	if want.Kind() != '{' || !asserts(want) {
		return errors.New(`the case expects nothing: give it an "expect" with part of a verdict`)
	}
	if unknown := unknownFields("expect", want, reflect.TypeFor[V]()); len(unknown) > 0 {
		return fmt.Errorf("unknown field %s", strings.Join(unknown, ", "))
	}
	return nil
}

// Compare returns an error with a line for each expected value that the verdict does not have.
func Compare(verdict json.Marshaler, want jsontext.Value) error {
	got, err := verdict.MarshalJSON()
	if misses := compare("", got, want); err == nil && len(misses) > 0 {
		return errors.New(strings.Join(misses, "\n"))
	}
	return err
}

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

func unknownFields(path string, want jsontext.Value, t reflect.Type) (unknown []string) {
	members, items := parts(want)
	t = jsonfields.Indirect(t)
	for _, name := range slices.Sorted(maps.Keys(members)) {
		if field, known := jsonfields.Named(t)[name]; known {
			unknown = append(unknown, unknownFields(path+"."+name, members[name], field.Type)...)
		} else {
			unknown = append(unknown, path+"."+name)
		}
	}
	for i, item := range items {
		if t.Kind() == reflect.Slice {
			unknown = append(unknown, unknownFields(fmt.Sprintf("%s.%d", path, i), item, t.Elem())...)
		}
	}
	return unknown
}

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

// equal lets a duration be written as 10m for 10m0s, and a mark that is left out as false.
func equal(path, got, want string) bool {
	if want == "false" && got == absent && !strings.HasSuffix(path, ".recoverable") { // which is no mark: it comes with every cause
		return true
	}
	if path == ".recheckAfter" || path == ".retry.after" {
		if d, err := time.ParseDuration(strings.Trim(want, `"`)); err == nil {
			want = `"` + d.String() + `"`
		}
	}
	return got == want
}
