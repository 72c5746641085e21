package lint

import (
	"strings"
	"testing"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/podfate/podfate/engine/internal/eval"
	"github.com/podfate/podfate/engine/internal/eval/plan"
)

func TestAPolicyThatCannotBeCheckedGetsAWarning(t *testing.T) {
	compiler := ast.MustCompileModules(nil)
	p := &Linter{}
	if err := p.Fields(compiler, nil, eval.Plan{}, plan.ErrIllegible); err != nil {
		t.Fatal(err)
	}
	if len(p.Warnings) != 1 || !strings.Contains(p.Warnings[0], "a misspelt field may go unnoticed in the policy") {
		t.Errorf("the warnings are %q", p.Warnings)
	}
}
