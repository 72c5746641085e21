package convert

import (
	"encoding/json"

	"github.com/open-policy-agent/opa/v1/ast"
)

// Whole converts all of v, by way of its JSON.
func Whole(v any) (*ast.Term, error) {
	text, err := json.Marshal(v)
	if err != nil {
		return nil, err
	}
	value, err := Parse(text)
	return ast.NewTerm(value), err
}
