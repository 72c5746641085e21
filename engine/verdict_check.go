package engine

import (
	"errors"
	"fmt"
	"slices"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/podfate/podfate/engine/internal/convert"
	"github.com/podfate/podfate/engine/internal/plan"
)

var errorKey, recoverableKey = ast.StringTerm("error"), ast.StringTerm("recoverable")

// readVerdict turns a policy's result into a verdict. Silence is never success, so what is
// undefined or misshapen is an error.
func readVerdict(result *ast.Term) (Verdict, error) {
	if result == nil {
		return Verdict{}, errors.New("data.podfate.verdict is undefined")
	}
	if problem := plan.Get(result, errorKey); problem != nil {
		if text, ok := problem.Value.(ast.String); ok {
			return Verdict{}, errors.New(string(text))
		}
	}
	var v Verdict
	err := convert.Decode(result, &v)
	if err == nil {
		recoverable := plan.Get(result, recoverableKey)
		err = v.check(recoverable != nil && recoverable.Value != ast.NullValue)
	}
	if err != nil {
		return Verdict{}, fmt.Errorf("data.podfate.verdict is misshapen: %w", err)
	}
	return v, nil
}

func (v *Verdict) check(hasRecoverable bool) error {
	switch {
	case !slices.Contains([]Outcome{OutcomePending, OutcomeRunning, OutcomeSucceeded, OutcomeFailed}, v.Outcome):
		return fmt.Errorf("outcome %q is none of Pending, Running, Succeeded, Failed", v.Outcome)
	case v.Rule == "":
		return errors.New("it names no rule")
	case v.Outcome == OutcomeFailed && v.Cause == "":
		return errors.New("it is Failed, with no cause")
	case v.Outcome == OutcomeSucceeded && v.Cause != "":
		return fmt.Errorf("it is Succeeded, with the cause %q", v.Cause)
	case v.Cause != "" && !slices.Contains([]Origin{OriginUser, OriginSystem, OriginUnknown}, v.Origin):
		return fmt.Errorf("origin %q is none of User, System, Unknown", v.Origin)
	case v.Cause != "" && !hasRecoverable:
		return errors.New("it has a cause, but does not say whether that is recoverable")
	case v.Retry != nil && v.Retry.Action != ActionRetry && v.Retry.Action != ActionStop:
		return fmt.Errorf("retry.action %q is neither Retry nor Stop", v.Retry.Action)
	}
	return nil
}
