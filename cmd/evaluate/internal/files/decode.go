package files

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podfate/podfate/engine"
)

// Request decodes one request, case or bare pod in JSON.
func Request(raw []byte) (engine.Request, error) {
	raw = trimmed(raw)
	at := place{file: &file{}, line: 1}
	o, err := readOutline(raw)
	if err != nil {
		return engine.Request{}, explain(err, at, raw)
	}
	kind, err := o.kind("")
	if err != nil {
		return engine.Request{}, err
	}
	if kind != kindPod && kind != kindRequest {
		return engine.Request{}, fmt.Errorf("this is a %s, not a pod or a request", kind)
	}
	c, err := decodeItem(entry{at: at, kind: kind, events: o.Events}, raw)
	return c.Request, err
}

func trimmed(raw []byte) []byte {
	return bytes.TrimSpace(bytes.TrimPrefix(raw, []byte(byteOrderMark)))
}

func decodeItem(e entry, raw []byte) (testCase, error) {
	if err := checkLimits(raw, e.kind == kindRequest); err != nil {
		return testCase{}, err
	}
	if e.kind == kindPod {
		pod := &corev1.Pod{}
		if err := decode(raw, e.at, pod); err != nil {
			return testCase{}, err
		}
		return testCase{Request: engine.Request{Pod: pod}}, nil
	}
	var c testCase
	if e.events > 0 {
		c.Events = make([]corev1.Event, 0, e.events) // growing it would take five times its size
	}
	if err := decode(raw, e.at, &c); err != nil {
		return testCase{}, err
	}
	if c.Pod != nil && c.Pod.Kind != "" && c.Pod.Kind != kindPod {
		return testCase{}, fmt.Errorf("the request's pod is a %s", c.Pod.Kind)
	}
	return c, nil
}

// decode passes over the fields of a newer Kubernetes, but refuses those that look like slips.
func decode[T any](raw []byte, at place, into *T) error {
	if json.Unmarshal(raw, into, decoding, json.RejectUnknownMembers(true)) == nil {
		return nil
	}
	if slip := findSlip(raw, reflect.TypeFor[T]()); slip != nil {
		return slip
	}
	if err := json.Unmarshal(raw, into, decoding); err != nil {
		return explain(err, at, raw)
	}
	return nil
}

// anyEvent has the fields of an Event in both of its APIs.
type anyEvent struct {
	*coreEvent
	Regarding                *corev1.ObjectReference `json:"regarding"`
	Note                     string                  `json:"note"`
	ReportingController      string                  `json:"reportingController"`
	DeprecatedSource         corev1.EventSource      `json:"deprecatedSource"`
	DeprecatedFirstTimestamp metav1.Time             `json:"deprecatedFirstTimestamp"`
	DeprecatedLastTimestamp  metav1.Time             `json:"deprecatedLastTimestamp"`
	DeprecatedCount          int32                   `json:"deprecatedCount"`
}

type coreEvent corev1.Event

// readEvent reads an event of core/v1 or events.k8s.io/v1 as one of core/v1.
func readEvent(decoder *jsontext.Decoder, event *corev1.Event) error {
	either := anyEvent{coreEvent: (*coreEvent)(event)}
	err := json.UnmarshalDecode(decoder, &either)
	if either.Regarding != nil {
		event.APIVersion = "v1"
		event.InvolvedObject = *either.Regarding
		event.Message, event.ReportingController = either.Note, either.ReportingController
		event.Source, event.Count = either.DeprecatedSource, either.DeprecatedCount
		event.FirstTimestamp, event.LastTimestamp = either.DeprecatedFirstTimestamp, either.DeprecatedLastTimestamp
	}
	return err
}

// explain words a decoder's error with the line and the field.
func explain(err error, at place, raw []byte) error {
	where := func(pointer jsontext.Pointer, offset int64) string {
		path := dotted(pointer)
		if lines := bytes.Count(raw[:min(int(offset), len(raw))], []byte("\n")); lines > 0 && !at.file.yaml {
			return strings.TrimSpace(fmt.Sprintf("%s (line %d)", path, int(at.line)+lines))
		}
		return cmp.Or(path, "its top")
	}
	if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		return fmt.Errorf("invalid JSON at %s: %w", where(syntax.JSONPointer, syntax.ByteOffset), syntax.Err)
	}
	semantic, ok := errors.AsType[*json.SemanticError](err)
	switch {
	case !ok:
		return err
	case semantic.Err != nil && !errors.Is(semantic.Err, strconv.ErrSyntax):
		return fmt.Errorf("%s: %w", where(semantic.JSONPointer, semantic.ByteOffset), semantic.Err)
	}
	return fmt.Errorf("%s must be %s", where(semantic.JSONPointer, semantic.ByteOffset), typeName(semantic.GoType))
}

func typeName(t reflect.Type) string {
	switch t.Kind() {
	case reflect.String:
		return "a string (in YAML, put it in quotes)"
	case reflect.Bool:
		return "true or false"
	case reflect.Slice:
		return "a list"
	case reflect.Struct, reflect.Map:
		return "an object"
	default:
		return "a whole number"
	}
}
