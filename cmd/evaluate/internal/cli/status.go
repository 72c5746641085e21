package cli

import (
	"context"
	"fmt"

	"github.com/podfate/podfate/cmd/evaluate/internal/report"
	"github.com/podfate/podfate/engine"
)

// An exitStatus, as an error, ends the program with nothing more to say.
type exitStatus int

const (
	exitUnusable    exitStatus = 1
	exitUsage       exitStatus = 2
	exitRecoverable exitStatus = 10
	exitPermanent   exitStatus = 11
	exitUnfinished  exitStatus = 12
	exitInterrupted exitStatus = 130
)

func (s exitStatus) Error() string { return fmt.Sprintf("exit status %d", int(s)) }

func statusOf(r *report.Result) exitStatus {
	switch v := &r.Verdict; {
	case r.Err != nil:
		return exitUnusable
	case v.Outcome == engine.OutcomeSucceeded:
		return 0
	case v.Outcome != engine.OutcomeFailed:
		return exitUnfinished
	case v.Recoverable:
		return exitRecoverable
	default:
		return exitPermanent
	}
}

func finalStatus(ctx context.Context, seen map[exitStatus]int, byOutcome bool) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	for _, status := range []exitStatus{exitUnusable, exitPermanent, exitRecoverable, exitUnfinished} {
		if seen[status] > 0 && (byOutcome || status == exitUnusable) {
			return status
		}
	}
	return nil
}
