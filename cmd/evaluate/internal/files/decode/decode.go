// Package decode makes typed objects of JSON. It takes what people really write, refuses what would be misread, and
// says where.
package decode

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

// A Case is a request, with what a case or a line of a decision log adds to one.
type Case struct {
	engine.Request
	ID     string         `json:"id"`
	Note   string         `json:"note"`
	Source string         `json:"source"`
	Expect jsontext.Value `json:"expect"`
	// Items, in the place of a pod, makes it a group's case.
	Items  jsontext.Value `json:"items"`
	Logged jsontext.Value `json:"verdict"`
}

// A Line is where an object begins in its file. It is 0 where the lines within it are not the file's.
type Line int32

// Request decodes one request, case or bare pod in JSON.
func Request(raw []byte) (engine.Request, error) {
	raw = Trimmed(raw)
	o, err := ReadOutline(raw)
	if err != nil {
		return engine.Request{}, Explain(err, 1, raw)
	}
	kind, err := o.KindIn("")
	if err != nil {
		return engine.Request{}, err
	}
	if kind != KindPod && kind != KindRequest {
		return engine.Request{}, fmt.Errorf("this is a %s, not a pod or a request", kind)
	}
	c, err := Item(raw, 1, kind, o.Events)
	return c.Request, err
}

// Trimmed drops a byte-order mark and white space.
func Trimmed(raw []byte) []byte {
	return bytes.TrimSpace(bytes.TrimPrefix(raw, []byte("\ufeff")))
}

// Item decodes a pod or a request, as kind says, which has so many Events.
func Item(raw []byte, line Line, kind string, events Length) (Case, error) {
	if err := checkLimits(raw, kind == KindRequest); err != nil {
		return Case{}, err
	}
	if kind == KindPod {
		pod := &corev1.Pod{}
		if err := Into(raw, line, pod); err != nil {
			return Case{}, err
		}
		return Case{Request: engine.Request{Pod: pod}}, nil
	}
	var c Case
	if events > 0 {
		c.Events = make([]corev1.Event, 0, events) // growing it would take five times its size
	}
	if err := Into(raw, line, &c); err != nil {
		return Case{}, err
	}
	if c.Pod != nil && c.Pod.Kind != "" && c.Pod.Kind != KindPod {
		return Case{}, fmt.Errorf("the request's pod is a %s", c.Pod.Kind)
	}
	return c, nil
}

// Into passes over the fields of a newer Kubernetes, but refuses those that look like slips.
func Into[T any](raw []byte, line Line, into *T) error {
	if json.Unmarshal(raw, into, asPeopleSpell, json.RejectUnknownMembers(true)) == nil {
		return nil
	}
	decoder := jsontext.NewDecoder(bytes.NewBuffer(raw), jsontext.AllowInvalidUTF8(true))
	if slip, ok := errors.AsType[slipError](findSlip(decoder, reflect.TypeFor[T]())); ok { // Unmarshal reports bad syntax
		return slip
	}
	if err := json.Unmarshal(raw, into, asPeopleSpell); err != nil {
		return Explain(err, line, raw)
	}
	keepNewerFields(raw, into)
	return nil
}

// NodeToSurvey decodes no more of a Node than a survey reads, which is a small part.
func NodeToSurvey(raw []byte, line Line, node *corev1.Node) error {
	var part struct {
		Metadata struct {
			Name   string            `json:"name"`
			Labels map[string]string `json:"labels"`
		} `json:"metadata"`
		Spec   corev1.NodeSpec `json:"spec"`
		Status struct {
			Allocatable corev1.ResourceList `json:"allocatable"`
			Capacity    corev1.ResourceList `json:"capacity"`
		} `json:"status"`
	}
	if err := json.Unmarshal(raw, &part, asPeopleSpell); err != nil {
		return Explain(err, line, raw)
	}
	node.Name, node.Labels, node.Spec = part.Metadata.Name, part.Metadata.Labels, part.Spec
	node.Status.Allocatable, node.Status.Capacity = part.Status.Allocatable, part.Status.Capacity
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

// Explain words a decoder's error with the line and the field.
func Explain(err error, line Line, raw []byte) error {
	where := func(pointer jsontext.Pointer, offset int64) string {
		path := dotted(pointer)
		if lines := bytes.Count(raw[:min(int(offset), len(raw))], []byte("\n")); lines > 0 && line > 0 {
			return strings.TrimSpace(fmt.Sprintf("%s (line %d)", path, int(line)+lines))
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

// Remains returns a pod with only the metadata of the one in a pod or a request, or nil.
func Remains(raw []byte) *corev1.Pod {
	type named struct {
		Metadata metav1.ObjectMeta `json:"metadata"`
	}
	var either struct {
		named
		Pod *named `json:"pod"`
	}
	if json.Unmarshal(raw, &either, Loosely) != nil {
		return nil
	}
	return &corev1.Pod{ObjectMeta: cmp.Or(either.Pod, &either.named).Metadata}
}
