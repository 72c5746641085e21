package bundle

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"
)

// OneLine words the errors of OPA's parser or compiler without their source excerpts.
func OneLine(err error) error {
	errs, ok := errors.AsType[ast.Errors](err)
	if !ok {
		return err
	}
	lines := make([]string, len(errs))
	for i, e := range errs {
		lines[i] = e.Message
		if e.Location != nil {
			lines[i] = fmt.Sprintf("%s:%d: %s", e.Location.File, e.Location.Row, e.Message)
		}
		if detail, ok := e.Details.(*ast.RefErrInvalidDetail); ok && len(detail.OneOf) > 0 {
			lines[i] += fmt.Sprintf(" (%v is none of %v)", detail.Ref[detail.Pos], detail.OneOf)
		}
	}
	// What shows up in the embedded policy is only an echo of a fault in the user's files.
	if own := slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return strings.HasPrefix(line, builtinName+"/") }); len(own) > 0 {
		lines = own
	}
	return errors.New(strings.Join(slices.Compact(lines), "; "))
}
