// Package lint refuses the policies that would load and then silently do nothing, or do what they must not.
package lint

import (
	"fmt"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/podfate/podfate/engine/internal/bundle"
)

// A Linter checks one policy. Each check returns the first fault that it finds, and adds to Warnings.
type Linter struct {
	// Bundles holds the base policy, and then the add-ons. Data is theirs together.
	Bundles  []*bundle.Bundle
	Data     ast.Object
	Warnings []string
}

func (l *Linter) warn(format string, args ...any) {
	l.Warnings = append(l.Warnings, fmt.Sprintf(format, args...))
}

func errorAt(at *ast.Location, format string, args ...any) error {
	return fmt.Errorf("%s:%d: %s", at.File, at.Row, fmt.Sprintf(format, args...))
}
