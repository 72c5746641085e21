# Notes on evidence that is missing, or nearly right.
package podfate.notes

import data.podfate.decision
import data.podfate.doubts
import data.podfate.facts.exits
import data.podfate.facts.files
import data.podfate.facts.pod
import data.podfate.facts.roles
import data.podfate.lib.text
import data.podfate.orchestrator
import data.podfate.platform
import data.podfate.retry
import data.podfate.rules.termination_document

sentences contains "the pod's events may say more; add them with `kubectl get pods,events -o json | evaluate`" if {
	not input.events
	_events_would_tell
}

sentences contains platform.traits.advice if decision.finding.cause == "NonZeroExit"

sentences contains note if some note in orchestrator.notes

sentences contains sprintf("%s, so it will not run this work again", [orchestrator.refusal]) if {
	retry.plan.reason == orchestrator.refusal
}

# Between two crashes a container looks healthy, and a bystander's crashes are never a cause.
sentences contains sprintf("a restart followed %s", [text.exit(c.name, object.remove(ended, ["message"]))]) if {
	decision.finding.rule == "in_progress"
	some c in pod.containers
	ended := c.status.lastState.terminated
	ended.exitCode != 0
}

sentences contains "the pod has no status, so it may be a manifest; get it with `kubectl get pod NAME -o json`" if {
	pod.given
	pod.phase == ""
	pod.reason == ""
	count(pod.init_statuses) + count(pod.statuses) == 0
	not input.pod.status.conditions
}

sentences contains sprintf("%s is not a phase; kubectl's STATUS column shows reasons, so use -o json", [pod.phase]) if {
	not pod.phase in {"", "Pending", "Running", "Succeeded", "Failed", "Unknown"}
}

sentences contains sprintf("%s holds JSON, but an error file must be protobuf; write it with `evaluate declare`", [
	file.name,
]) if {
	some file in input.errorFiles
	not files.document(file)
	is_object(json.unmarshal(file.text).error)
}

sentences contains sprintf("%s is an error document but for a stray newline at its end; write it without echo", [
	file.name,
]) if {
	some file in input.errorFiles
	not files.document(file)
	file.strayNewline
}

sentences contains concat(" ", [
	sprintf("to declare a failure, the message of `%s` needs a kind (RECOVERABLE or NON_RECOVERABLE),", [c.name]),
	"USER or SYSTEM for any origin, and strings for code and message; see `evaluate declare`",
]) if {
	count(termination_document.findings) == 0
	some c in roles.counted
	message := exits.last(c).message
	startswith(message, "{")
	error := json.unmarshal(message).error
	count(object.keys(error) & {"kind", "origin"}) > 0
}

_events_would_tell if {
	decision.finding.cause in {"Killed", "Unknown"}
	not doubts.inconclusive
}

_events_would_tell if {
	decision.finding.rule == "in_progress"
	some c in pod.containers
	c.status.state.waiting.reason == "ContainerCreating"
}

# A deletion with no grace left may have begun before the work ended.
_events_would_tell if {
	decision.finding.outcome == "Succeeded"
	input.pod.metadata.deletionGracePeriodSeconds == 0
}
