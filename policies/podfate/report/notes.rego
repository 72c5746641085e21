# Notes on evidence that is missing, or nearly right.
package podfate.report.notes

import data.podfate.compare.repetition
import data.podfate.decide.alone
import data.podfate.decide.decision
import data.podfate.extend.orchestrator
import data.podfate.extend.platform
import data.podfate.facts.declarations
import data.podfate.facts.description
import data.podfate.facts.events
import data.podfate.facts.exits
import data.podfate.facts.files
import data.podfate.facts.node
import data.podfate.facts.pod
import data.podfate.facts.roles
import data.podfate.lib.text
import data.podfate.logs.block
import data.podfate.logs.last_run
import data.podfate.logs.reason
import data.podfate.logs.tail
import data.podfate.logs.terminal
import data.podfate.report.needs
import data.podfate.report.node_hints
import data.podfate.report.retry
import data.podfate.scheduling.scheduler

sentences contains "the pod's events may say more; add them with `kubectl get pods,events -o json | evaluate`" if {
	needs.events
	not events.unavailable
	not _to_compare[0]
}

sentences contains sprintf("to compare it with the cluster, give `kubectl get %s -o json`", [concat(",", kinds)]) if {
	_to_compare[0]
	kinds := array.flatten(["pods", _to_compare, "events"])
}

sentences contains sprintf("the scheduler says: %s", [scheduler.tally]) if {
	"no_node" in alone.traits
	scheduler.nearest
}

sentences contains "its Node may say more; add it with `kubectl get pods,nodes,events -o json | evaluate`" if {
	{"evidence": "node"} in needs.evidence
	not needs.events
}

sentences contains "its owners may say more; add them to the input, as with `kubectl get pods,jobs,KIND -o json`" if {
	{"evidence": "owners"} in needs.evidence
	input.events
	not alone.is_inconclusive
	not orchestrator.wants_owner
}

sentences contains "its log may say more; add it with --log FILE" if {
	decision.finding.cause
	not alone.cause.advice_names_log
	not decision.finding.advice
	some need in needs.evidence
	need.evidence == "logs"
}

sentences contains sprintf("node %s shows trouble that may have to do with this (%s)", [node.name, first]) if {
	first := split(min(node_hints.messages), "\n")[0]
}

sentences contains sprintf("the log of `%s` ends in an error, which a script may have swallowed: %s", [
	tail.container.name,
	terminal.line,
]) if {
	input.logs
	"untroubled" in alone.traits
	not alone.in_progress
	not decision.finding.logLine
	reason.best.part == "error"
	block.final
}

sentences contains sprintf("the log of `%s` was passed over, since the pod has no such container", [log.container]) if {
	some log in input.logs
	log.container != ""
	not log.container in pod.names
}

sentences contains sprintf("the kubelet has lost the log of `%s`, and sent its own error", [tail.container.name]) if {
	last_run.lost(tail.given)
}

sentences contains description.note

sentences contains repetition.note if {
	alone.finding.cause
	not alone.is_inconclusive
}

sentences contains platform.description.advice if decision.finding.cause == "NonZeroExit"

sentences contains note if some note in orchestrator.notes

sentences contains sprintf("%s, so it will not run this work again", [orchestrator.refusal]) if {
	retry.plan.reason == orchestrator.refusal
}

# One restart is no cause, and nor are a bystander's.
sentences contains sprintf("a restart followed %s", [text.exit(c.name, object.remove(ended, ["message"]))]) if {
	alone.in_progress
	some c in pod.containers
	ended := c.status.lastState.terminated
	ended.exitCode != 0
}

sentences contains "the pod has no status, so it may be a manifest; get it with `kubectl get pod NAME -o json`" if {
	pod.given
	pod.phase == ""
	pod.reason == ""
	count(array.flatten([pod.init_statuses, pod.statuses, pod.conditions])) == 0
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
	sprintf("to declare a failure, the message of `%s` needs a kind (RECOVERABLE or NON_RECOVERABLE)", [c.name]),
	`inside "error", with USER or SYSTEM for any origin and text for message;`,
	"see `evaluate declare`",
]) if {
	count(declarations.findings) == 0
	some c in roles.counted
	message := exits.last(c).message
	startswith(message, "{")
	_tries_to_declare(json.unmarshal(message))
}

_tries_to_declare(document) if count(object.keys(document.error) & {"kind", "origin"}) > 0

_tries_to_declare(document) if upper(document.kind) in {"RECOVERABLE", "NON_RECOVERABLE"}

_to_compare := [{"nodes": "nodes", "storage": "pvc,pv,sc,quota"}[need.evidence] | some need in needs.evidence]
