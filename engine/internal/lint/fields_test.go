package policy

import (
	"strings"
	"testing"

	"github.com/podfate/podfate/engine/internal/plan"
)

func TestAPolicyThatCannotBeCheckedGetsAWarning(t *testing.T) {
	p := &Policy{}
	if err := p.checkFields(t.Context(), nil, nil, plan.ErrIllegible); err != nil {
		t.Fatal(err)
	}
	if len(p.Warnings) != 1 || !strings.Contains(p.Warnings[0], "a misspelt field may go unnoticed in the policy") {
		t.Errorf("the warnings are %q", p.Warnings)
	}
}
