package decode

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
	"github.com/go-json-experiment/json/jsontext"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/internal/jsonfields"
)

// A slipError is an unknown field that is a mistake rather than a novelty: one that is misspelt or misplaced, or any
// at all in the parts of a request that are ours.
type slipError struct{ error }

// findSlip reads a value of a type, up to the first slip.
func findSlip(decoder *jsontext.Decoder, t reflect.Type) error {
	t = jsonfields.Indirect(t)
	switch kind := decoder.PeekKind(); {
	case kind == '[' && t.Kind() == reflect.Slice:
		return eachEntry(decoder, func(string) error { return findSlip(decoder, t.Elem()) })
	case kind != '{' || t.Kind() != reflect.Struct || t == reflect.TypeFor[unstructured.Unstructured]():
		return decoder.SkipValue()
	}
	fields := knownFields(t)
	var given, unknown []string
	err := eachEntry(decoder, func(name string) error {
		if field, known := fields[name]; known {
			given = append(given, name)
			return findSlip(decoder, field.Type)
		}
		unknown = append(unknown, name)
		return decoder.SkipValue()
	})
	for _, name := range unknown {
		if flaw := flawOf(name, t, given); flaw != "" && err == nil {
			return slipError{fmt.Errorf("%.200s %s", dotted(decoder.StackPointer()+"/"+jsontext.Pointer(name)), flaw)}
		}
	}
	return err
}

var (
	// The fields that a verdict rests on, and the objects that wrong indentation moves them into.
	decisive = []string{
		"status", "phase", "conditions", "containerStatuses", "initContainerStatuses",
		"state", "lastState", "terminated", "waiting", "running", "exitCode", "reason",
	}
	surroundings = []reflect.Type{
		reflect.TypeFor[corev1.Pod](), reflect.TypeFor[corev1.PodSpec](), reflect.TypeFor[corev1.PodStatus](),
		reflect.TypeFor[corev1.Container](), reflect.TypeFor[corev1.ContainerStatus](), reflect.TypeFor[corev1.ContainerState](),
	}
	separators = strings.NewReplacer("_", "", "-", "", " ", "")
)

func flawOf(name string, t reflect.Type, given []string) string {
	plain := strings.ToLower(separators.Replace(name))
	for _, known := range slices.Sorted(maps.Keys(knownFields(t))) {
		// Kubernetes does add near twins, as podIPs beside podIP, but then both are there.
		near := len(known) >= 5 && len(plain) < 64 && !slices.Contains(given, known) &&
			levenshtein.ComputeDistance(plain, strings.ToLower(known)) <= 1+len(known)/8
		if near || plain == strings.ToLower(known) {
			return fmt.Sprintf("is not a field; did you mean %s?", known)
		}
	}
	switch {
	case slices.Contains(decisive, name) && slices.Contains(surroundings, t):
		return "is in the wrong place; check the nesting"
	case t == reflect.TypeFor[Case]() || t.PkgPath() == reflect.TypeFor[engine.Request]().PkgPath():
		return "is an unknown field"
	}
	return ""
}

// knownFields returns what the JSON of a type may hold, which for an Event is the fields of both its APIs.
func knownFields(t reflect.Type) map[string]jsonfields.Field {
	if t == reflect.TypeFor[corev1.Event]() {
		t = reflect.TypeFor[anyEvent]()
	}
	return jsonfields.Named(t)
}
