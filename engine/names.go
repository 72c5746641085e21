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

// A Cause is what happened to a pod. Custom rules and later policies may name others than these.
type Cause string

// The causes of the built-in policy.
const (
	CauseDeclared             Cause = "Declared"
	CauseErrorText            Cause = "ErrorText"
	CauseBadErrorFile         Cause = "BadErrorFile"
	CauseNonZeroExit          Cause = "NonZeroExit"
	CauseCrashed              Cause = "Crashed"
	CauseOOMKilled            Cause = "OOMKilled"
	CauseProbeFailed          Cause = "ProbeFailed"
	CauseKilled               Cause = "Killed"
	CauseCrashLoop            Cause = "CrashLoop"
	CauseBadCommand           Cause = "BadCommand"
	CauseBadConfig            Cause = "BadConfig"
	CauseImageUnavailable     Cause = "ImageUnavailable"
	CauseDeadlineExceeded     Cause = "DeadlineExceeded"
	CauseStorageLimitExceeded Cause = "StorageLimitExceeded"
	CauseUnschedulable        Cause = "Unschedulable"
	CauseRegistryUnavailable  Cause = "RegistryUnavailable"
	CauseRuntimeFault         Cause = "RuntimeFault"
	CauseEvicted              Cause = "Evicted"
	CausePreempted            Cause = "Preempted"
	CauseNodeShutdown         Cause = "NodeShutdown"
	CauseNodeLost             Cause = "NodeLost"
	CauseAdmissionRejected    Cause = "AdmissionRejected"
	CauseMissingInput         Cause = "MissingInput"
	CauseMissingOutput        Cause = "MissingOutput"
	CauseHelperFailed         Cause = "HelperFailed"
	CauseUnknown              Cause = "Unknown"
)
