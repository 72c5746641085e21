package policy

import (
	"bytes"
	"encoding/json"
	"reflect"
	"slices"
	"sync"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/podfate/podfate/engine/internal/convert"
	"github.com/podfate/podfate/engine/internal/input"
	"github.com/podfate/podfate/engine/internal/source"
)

var inputSchema = sync.OnceValue(func() *convert.Schema { return convert.SchemaOf(reflect.TypeFor[input.Document]()) })

// vetted reports whether the Rego is, byte for byte, that of the embedded policy and no more. That
// passed every check before it was released, and repeating them would double the time to start.
func vetted(parts []Part, builtin *source.Source) bool {
	var files [][]byte
	for _, part := range parts {
		files = append(files, part.Source.Rego()...)
	}
	return slices.EqualFunc(files, builtin.Rego(), bytes.Equal)
}

func schemaSet() (*ast.SchemaSet, error) {
	text, err := json.Marshal(inputSchema())
	if err != nil {
		return nil, err
	}
	var schema any
	if err := json.Unmarshal(text, &schema); err != nil {
		return nil, err
	}
	schemas := ast.NewSchemaSet()
	schemas.Put(ast.SchemaRootRef, schema)
	return schemas, nil
}
