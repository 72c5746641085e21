package cli

import (
	"context"
	"fmt"

	"github.com/podfate/podfate/cmd/evaluate/internal/pipeline"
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

// finalStatus goes by the worst state, and by a verdict's only if that is asked for.
func finalStatus(ctx context.Context, counts map[pipeline.State]int, byOutcome bool) error {
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case counts[pipeline.Unusable] > 0:
		return exitUnusable
	case !byOutcome:
	case counts[pipeline.FailedPermanently] > 0:
		return exitPermanent
	case counts[pipeline.FailedRecoverably] > 0:
		return exitRecoverable
	case counts[pipeline.Unfinished] > 0:
		return exitUnfinished
	}
	return nil
}
