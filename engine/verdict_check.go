package engine

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/podfate/podfate/engine/internal/policy"
	"github.com/podfate/podfate/internal/mask"
)

// An answer is a verdict as the policy gives it. A nil one is undefined.
type answer struct {
	Verdict
	// Error is what the policy says in the place of a verdict.
	Error string `json:"error"`
	// Stated tells a recoverable that is false from none.
	Stated *bool `json:"recoverable"`
	// altered says that a text of the verdict was not fit to show.
	altered bool
}

// verdict returns it checked, and fit to show.
func (a *answer) verdict(p *policy.Policy, m mask.Masker) (Verdict, error) {
	if err := a.problem(p); err != nil {
		return Verdict{}, err
	}
	a.Revision, a.Recoverable = p.Revision, a.Stated != nil && *a.Stated
	makeSafe, message := safe(m), a.Message
	a.eachText(func(text *string) {
		given := *text
		makeSafe(text)
		a.altered = a.altered || *text != given
	})
	if repeatsHidden(a.Signature, message, a.Message) {
		a.Signature = a.Rule
	}
	return a.Verdict, nil
}

// repeatsHidden reports whether a signature has a part of a message that masking has taken out. A signature has # for
// its numbers, so a credential in it may no longer be known for one.
func repeatsHidden(signature, message, masked string) bool {
	return message != masked && slices.ContainsFunc(strings.Split(signature, "#"), func(part string) bool {
		return strings.Contains(message, part) && !strings.Contains(masked, part)
	})
}

// problem returns why it is no verdict. Silence is never success, so what is undefined or misshapen is an error.
func (a *answer) problem(p *policy.Policy) error {
	if a == nil {
		return fmt.Errorf("%w: %s: data.podfate.verdict is undefined", ErrPolicy, p.Name)
	}
	if a.Error != "" {
		return fmt.Errorf("%w: %s: %s", ErrPolicy, p.Name, a.Error)
	}
	if err := a.check(a.Stated != nil); err != nil {
		return fmt.Errorf("%w: %s: data.podfate.verdict is misshapen: %w", ErrPolicy, p.Name, err)
	}
	return nil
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
