package convert

import (
	"encoding/json"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/podfate/podfate/engine/internal/plan"
)

// Whole converts all of v, by way of its JSON.
func Whole(v any) (*ast.Term, error) {
	text, err := json.Marshal(v)
	if err != nil {
		return nil, err
	}
	return Parse(text)
}

// JSON is the way back, for a value that may be lazy.
func JSON(term *ast.Term) ([]byte, error) {
	value, err := ast.JSON(plan.Solid(term).Value)
	if err != nil {
		return nil, err
	}
	return json.Marshal(value)
}
