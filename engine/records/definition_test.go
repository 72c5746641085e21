package records

import (
	"maps"
	"os"
	"reflect"
	"strings"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"
)

const definitionHead = `# Generated from engine/records by make generate. Helm installs it and never upgrades it: kubectl apply does that.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: histories.podfate.io
spec:
  group: podfate.io
  scope: Namespaced
  names: {kind: History, listKind: HistoryList, singular: history, plural: histories}
  versions:
    - name: v1alpha1
      served: true
      storage: true
      additionalPrinterColumns:
        - {name: Last run, type: string, jsonPath: ".runs[0].name"}
        - {name: Outcome, type: string, jsonPath: .result}
        - {name: Cause, type: string, jsonPath: ".runs[0].cause"}
        - {name: Origin, type: string, jsonPath: ".runs[0].origin"}
        - {name: Ended, type: date, jsonPath: ".runs[0].ended"}
        - {name: Last success, type: date, jsonPath: .lastSuccess.at}
        - {name: Series, type: string, jsonPath: .series, priority: 1}
        - {name: Message, type: string, jsonPath: ".runs[0].message", priority: 1}
      schema:
        openAPIV3Schema:
`

type property struct {
	Type       string               `json:"type"`
	Format     string               `json:"format,omitempty"`
	Properties map[string]*property `json:"properties,omitempty"`
	Items      *property            `json:"items,omitempty"`
	Values     *property            `json:"additionalProperties,omitempty"`
	MaxItems   int                  `json:"maxItems,omitempty"`
}

func propertyOf(t reflect.Type) *property {
	switch {
	case t == reflect.TypeFor[time.Time]():
		return &property{Type: "string", Format: "date-time"}
	case t == reflect.TypeFor[metav1.ObjectMeta]():
		return &property{Type: "object"}
	case t.Kind() == reflect.Pointer:
		return propertyOf(t.Elem())
	case t.Kind() == reflect.Slice:
		return &property{Type: "array", Items: propertyOf(t.Elem())}
	case t.Kind() == reflect.Map:
		return &property{Type: "object", Values: propertyOf(t.Elem())}
	case t.Kind() != reflect.Struct:
		return &property{Type: map[reflect.Kind]string{
			reflect.String: "string", reflect.Bool: "boolean", reflect.Int: "integer", reflect.Int64: "integer", reflect.Float64: "number",
		}[t.Kind()]}
	}
	p := &property{Type: "object", Properties: map[string]*property{}}
	for field := range t.Fields() {
		if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); name != "" {
			p.Properties[name] = propertyOf(field.Type)
		} else {
			maps.Copy(p.Properties, propertyOf(field.Type).Properties)
		}
	}
	return p
}

// The API server drops each field that the definition lacks.
func TestDefinitionIsCurrent(t *testing.T) {
	const file = "../../deploy/podfate/crds/histories.yaml"
	schema := propertyOf(reflect.TypeFor[History]())
	schema.Properties["runs"].MaxItems = MaxRuns
	text, err := yaml.Marshal(schema)
	check(t, err)
	want := definitionHead
	for line := range strings.Lines(string(text)) {
		want += "          " + line
	}
	if os.Getenv("UPDATE") != "" {
		check(t, os.WriteFile(file, []byte(want), 0o600))
	}
	if got, err := os.ReadFile(file); err != nil || string(got) != want {
		t.Errorf("%s is stale (%v); run make generate", file, err)
	}
}
