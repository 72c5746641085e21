package lint

import (
	"maps"
	"path"
	"reflect"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podfate/podfate/engine/internal/eval/plan"
	"github.com/podfate/podfate/internal/jsonfields"
)

// A Schema is a JSON Schema, as far as types need one.
type Schema struct {
	Dialect              string             `json:"$schema,omitempty"`
	Ref                  string             `json:"$ref,omitempty"`
	Type                 string             `json:"type,omitempty"`
	Properties           map[string]*Schema `json:"properties,omitempty"`
	AdditionalProperties *Schema            `json:"additionalProperties,omitempty"`
	Items                *Schema            `json:"items,omitempty"`
	Definitions          map[string]*Schema `json:"definitions,omitempty"`
}

// SchemaOf describes the JSON of a struct type. Deriving it from the linked Kubernetes types keeps
// it true to whichever version of them a program is built with.
func SchemaOf(t reflect.Type) *Schema {
	defs := definitions{}
	schema := defs.object(t)
	schema.Dialect, schema.Definitions = "http://json-schema.org/draft-07/schema#", defs
	return schema
}

// inSomeVersions has the fields that the policy reads, and that only some versions of the Kubernetes types have.
var inSomeVersions = map[reflect.Type][]string{reflect.TypeFor[corev1.PodSpec](): {"workloadRef", "schedulingGroup"}}

type definitions map[string]*Schema

func (d definitions) of(t reflect.Type) *Schema {
	switch t {
	case reflect.TypeFor[metav1.Time](), reflect.TypeFor[metav1.MicroTime](), reflect.TypeFor[time.Time](),
		reflect.TypeFor[time.Duration](), reflect.TypeFor[[]byte]():
		return &Schema{Type: "string"}
	}
	switch t.Kind() {
	case reflect.Pointer:
		return d.of(t.Elem())
	case reflect.String:
		return &Schema{Type: "string"}
	case reflect.Bool:
		return &Schema{Type: "boolean"}
	case reflect.Int, reflect.Int32, reflect.Int64:
		return &Schema{Type: "integer"}
	case reflect.Slice:
		return &Schema{Type: "array", Items: d.of(t.Elem())}
	case reflect.Map:
		return &Schema{Type: "object", AdditionalProperties: d.of(t.Elem())}
	case reflect.Struct:
		// The JSON of a quantity, an IntOrString or managed fields has nothing to do with its struct.
		if jsonfields.SelfMarshaling(t) && strings.HasPrefix(t.PkgPath(), "k8s.io/") {
			return &Schema{}
		}
		name := path.Base(path.Dir(t.PkgPath())) + "." + t.Name()
		if d[name] == nil {
			d[name] = d.object(t)
		}
		return &Schema{Ref: "#/definitions/" + name}
	default:
		return &Schema{}
	}
}

func (d definitions) object(t reflect.Type) *Schema {
	schema := &Schema{Type: "object", Properties: map[string]*Schema{}}
	for _, name := range inSomeVersions[t] {
		schema.Properties[name] = &Schema{}
	}
	for _, f := range jsonfields.Of(t) {
		schema.Properties[f.Name] = d.of(f.Type)
	}
	return schema
}

// Members returns the names that the objects at a path can have. It reports false if they can have
// any, or if the path itself does not exist. In the path, plan.AnyKey stands for every key or index.
func (s *Schema) Members(path []string) (names []string, closed bool) {
	places := []*Schema{s}
	for _, key := range path {
		var next []*Schema
		for _, place := range places {
			if place.Type == "" {
				return nil, false
			}
			for _, inner := range place.under(key) {
				if name, isRef := strings.CutPrefix(inner.Ref, "#/definitions/"); isRef {
					inner = s.Definitions[name]
				}
				next = append(next, inner)
			}
		}
		places = next
	}
	for _, place := range places {
		if place.Type == "" || place.AdditionalProperties != nil {
			return nil, false
		}
		names = slices.AppendSeq(names, maps.Keys(place.Properties))
	}
	return names, len(places) > 0
}

func (s *Schema) under(key string) []*Schema {
	inner := []*Schema{s.AdditionalProperties, s.Properties[key]}
	if key == plan.AnyKey {
		inner = append(slices.AppendSeq(inner, maps.Values(s.Properties)), s.Items)
	}
	return slices.DeleteFunc(inner, func(schema *Schema) bool { return schema == nil })
}
