package engine

import (
	"time"

	"k8s.io/apimachinery/pkg/types"
)

// A Verdict says whether a pod's work succeeded, whose fault a failure is, and whether a retry can help.
type Verdict struct {
	Pod     PodRef  `json:"pod,omitzero"`
	Outcome Outcome `json:"outcome"`
	// Inconclusive says that the evidence cannot show the work's result. Outcome is then the best reading
	// of the pod, Advice says what would settle it, and nothing should act on it.
	Inconclusive bool `json:"inconclusive,omitempty"`
	// Cause is set when the pod has failed, or is unfinished and visibly in trouble. Origin,
	// Recoverable and Message are set with it.
	Cause       Cause  `json:"cause,omitempty"`
	Origin      Origin `json:"origin,omitempty"`
	Recoverable bool   `json:"recoverable,omitempty"`
	// RestsOn says what shows a failure to be permanent. A custom rule's finding may not say.
	RestsOn Basis `json:"restsOn,omitempty"`
	// NeverStarts says that a pod which has failed permanently will wait for ever, so that deleting it costs no work.
	NeverStarts bool `json:"neverStarts,omitempty"`
	// SeenSince is how long Events or earlier verdicts show a pod that cannot start, or loops, to have had this same trouble.
	SeenSince time.Time `json:"seenSince,omitzero"`
	// Ongoing says that Kubernetes still tries to start work that has failed.
	Ongoing bool `json:"ongoing,omitempty"`
	// Stoppable says that a permanent failure may stop its run: its history was given, and nothing in that speaks against it.
	Stoppable bool `json:"stoppable,omitempty"`
	// Intended says that the stop was meant: the pod's owner was suspended, or a group was deleted before it had ended.
	Intended bool `json:"intended,omitempty"`
	// Recovered says that the task of a failed attempt has since succeeded.
	Recovered bool `json:"recovered,omitempty"`
	// Repeats counts the earlier attempts at the task that failed alike.
	Repeats int `json:"repeats,omitempty"`
	// Changed is what differs from the last success of the pod's series. It need not be the cause.
	Changed []Change `json:"changed,omitempty"`
	// BlamedNode is the node that is at fault, if one is.
	BlamedNode string `json:"blamedNode,omitempty"`
	// Code is that of an error file or a declared failure.
	Code    string `json:"code,omitempty"`
	Message string `json:"message,omitempty"`
	// LogLine is the line of the log that a person would quote, cut to 300 characters, with credentials masked.
	LogLine string `json:"logLine,omitempty"`
	// LogExcerpt is at most 10 such lines in the log's order, with LogLine among them. Without a LogLine, it is how the log ends.
	LogExcerpt []string `json:"logExcerpt,omitempty"`
	// At is when the failure happened or the trouble began, unless that is not known.
	At time.Time `json:"at,omitzero"`
	// Signature is equal for the failures of one incident. It is set with Cause.
	Signature string `json:"signature,omitempty"`
	// Container and ExitCode name the container to blame, where there is one.
	Container string `json:"container,omitempty"`
	ExitCode  *int32 `json:"exitCode,omitempty"`
	// Rule is the id of the deciding rule.
	Rule    string        `json:"rule"`
	Ignored []IgnoredExit `json:"ignored,omitempty"`
	// Diagnosis is the built-in finding, where a custom rule or a comparison has decided in its place. The next verdict builds on it.
	Diagnosis *Diagnosis `json:"diagnosis,omitempty"`
	// Retry is set when the pod has failed.
	Retry *Retry `json:"retry,omitempty"`
	// Advice says what to do, and what evidence is missing.
	Advice []string `json:"advice,omitempty"`
	// Needs is the evidence that was not given and could change the verdict. Fetch it, and evaluate again.
	Needs []Need `json:"needs,omitempty"`
	// RecheckAfter, unless zero, is how soon the clock alone will change podfate's answer.
	RecheckAfter time.Duration `json:"recheckAfter,omitempty"`
	// Platform is the layer above the orchestrator, such as spark, if there is one.
	Platform string `json:"platform,omitempty"`
	// Group is the job that the pod is a member of, if any.
	Group GroupRef `json:"group,omitzero"`
	// Orchestrator is what the pod's orchestrator records, which may differ. It is nil without a pod.
	Orchestrator *OrchestratorRecord `json:"orchestrator,omitempty"`
	// Recorded is when the controller gave this verdict, if it is read from a record because its evidence is gone.
	Recorded time.Time `json:"recorded,omitzero"`

	// Revision identifies the policy, add-ons and settings that gave the verdict.
	Revision string `json:"revision"`
}

// TroubleGoesOn reports whether there is trouble that is not over.
func (v *Verdict) TroubleGoesOn() bool {
	return v.Cause != "" && (v.Ongoing || v.Outcome != OutcomeFailed)
}

// BlamesNode reports whether its incident is that of its BlamedNode.
func (v *Verdict) BlamesNode() bool { return v.BlamedNode != "" && v.Signature == "node "+v.BlamedNode }

// A Change is one difference between two specs. Either side may be empty.
type Change struct {
	What string `json:"what"`
	From string `json:"from"`
	To   string `json:"to"`
}

// A Basis is what shows a failure to be permanent.
type Basis string

// The bases, strongest first.
const (
	// BasisSpec is a spec that could work in no cluster, such as a malformed image name.
	BasisSpec Basis = "spec"
	// BasisStatus is what the kubelet reported, or the work declared.
	BasisStatus Basis = "status"
	// BasisRepetition is one error that has come again and again.
	BasisRepetition Basis = "repetition"
	// BasisLog is a line of a log, which a passing fault can print too.
	BasisLog Basis = "log"
	// BasisRecord is what the controller recorded, which the pod's namespace can edit.
	BasisRecord Basis = "record"
	// BasisSighting is one sight of a pod that cannot start, with nothing to show that its trouble lasts.
	BasisSighting Basis = "sighting"
)

// A Diagnosis is what the built-in rules found.
type Diagnosis struct {
	Outcome   Outcome `json:"outcome"`
	Cause     Cause   `json:"cause,omitempty"`
	Message   string  `json:"message,omitempty"`
	Container string  `json:"container,omitempty"`
	Rule      string  `json:"rule"`
}

// A PodRef names the pod that a verdict is about.
type PodRef struct {
	Namespace string    `json:"namespace,omitempty"`
	Name      string    `json:"name,omitempty"`
	UID       types.UID `json:"uid,omitempty"`
}

// A Need is evidence to fetch.
type Need struct {
	Evidence Evidence `json:"evidence"`
	// Pod names the member that needs it, in the verdict on a group.
	Pod string `json:"pod,omitempty"`
	// Container and Previous say which log.
	Container string `json:"container,omitempty"`
	Previous  bool   `json:"previous,omitempty"`
	// Location is the URL under which error files are stored. The pod's author chose it.
	Location string `json:"location,omitempty"`
}

// Evidence names a field of a Request.
type Evidence string

// The evidence that a verdict can need. The Node, the owners and the claims come with their Events, and a Job is an owner here.
const (
	EvidenceLogs       Evidence = "logs"
	EvidenceErrorFiles Evidence = "errorFiles"
	EvidenceEvents     Evidence = "events"
	EvidenceNode       Evidence = "node"
	EvidenceOwners     Evidence = "owners"
	EvidenceHistory    Evidence = "history"
	// EvidenceNodes is met by a request's Fit.
	EvidenceNodes   Evidence = "nodes"
	EvidenceStorage Evidence = "storage"
)

// An IgnoredExit is a non-zero exit that was set aside.
type IgnoredExit struct {
	Container string `json:"container"`
	ExitCode  int32  `json:"exitCode"`
	Rule      string `json:"rule"`
	Why       string `json:"why,omitempty"`
}

// A Retry says whether to run failed work again, and how.
type Retry struct {
	Action Action `json:"action"`
	// Reason says why not, where neither permanence nor a budget does: the pod's owner will not run
	// the work again, or the verdict is inconclusive.
	Reason string `json:"reason,omitempty"`
	// By is the kind of the owner that decides the retries, where the request brought no budget. Remaining and After are then its own.
	By string `json:"by,omitempty"`
	// Budget is the side that is charged, and Remaining what it has left after this retry. A
	// permanent failure has neither.
	Budget    Origin        `json:"budget,omitempty"`
	Remaining *int          `json:"remaining,omitempty"`
	After     time.Duration `json:"after,omitempty"`
	// Memory is the limit to try after an OOM kill, as a Kubernetes quantity.
	Memory    string `json:"memory,omitempty"`
	AvoidNode string `json:"avoidNode,omitempty"`
}

// An OrchestratorRecord is an orchestrator's own judgement, as far as that system has these fields.
type OrchestratorRecord struct {
	Name        string  `json:"name"`
	Outcome     Outcome `json:"outcome,omitempty"`
	Phase       string  `json:"phase,omitempty"`
	Origin      Origin  `json:"origin,omitempty"`
	Recoverable *bool   `json:"recoverable,omitempty"`
	Code        string  `json:"code,omitempty"`
	Message     string  `json:"message,omitempty"`
	// IfMarked is the action of a Job's podFailurePolicy on a permanent failure that has the controller's mark.
	IfMarked string `json:"ifMarked,omitempty"`
}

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
