package engine

// An Outcome is how a pod's work stands.
type Outcome string

// The outcomes.
const (
	OutcomePending   Outcome = "Pending"
	OutcomeRunning   Outcome = "Running"
	OutcomeSucceeded Outcome = "Succeeded"
	OutcomeFailed    Outcome = "Failed"
)

// An Origin is whose fault a failure is.
type Origin string

// The origins.
const (
	OriginUser    Origin = "User"
	OriginSystem  Origin = "System"
	OriginUnknown Origin = "Unknown"
)

// An Action is what to do about a failure.
type Action string

// The actions.
const (
	ActionRetry Action = "Retry"
	ActionStop  Action = "Stop"
)

// A Cause is what happened to a pod. Custom rules and later policies may name others than the constants.
type Cause string
