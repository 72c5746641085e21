# Assembles the verdict. A part that is undefined is left out.
package podfate.report.answer

import data.podfate.compare.changes
import data.podfate.compare.repetition
import data.podfate.compare.revision
import data.podfate.compare.stopping
import data.podfate.decide.alone
import data.podfate.decide.decision
import data.podfate.decide.outcome
import data.podfate.decide.ranking
import data.podfate.decide.stuck
import data.podfate.extend.orchestrator
import data.podfate.extend.platform
import data.podfate.facts.bystanders
import data.podfate.facts.exits
import data.podfate.facts.pod
import data.podfate.facts.roles
import data.podfate.facts.stops
import data.podfate.group.membership
import data.podfate.lib.text
import data.podfate.report.advice
import data.podfate.report.failed_at
import data.podfate.report.needs
import data.podfate.report.permanence
import data.podfate.report.retry
import data.podfate.report.signature

fields := object.union(judgement, _pod_only)

# The part that the verdict on a group goes by too.
judgement[key] := value if {
	some key, value in decision.finding
	not key in {"advice", "inconclusive", "avoidNode", "signature"}
}

judgement["inconclusive"] if alone.is_inconclusive

judgement["signature"] := object.get(decision.finding, "signature", signature.text)

judgement["changed"] := changes.listed if {
	input.history
	decision.finding.cause
	not repetition.recovered
	count(changes.listed) > 0
}

judgement["recovered"] if repetition.recovered

judgement["blamedNode"] := retry.blamed_node

_pod_only["repeats"] := repetition.repeats if repetition.repeats > 0

_pod_only["stoppable"] if stopping.allowed

# A queue also suspends work whose node it has lost, which has another cause.
_pod_only["intended"] if {
	"suspended" in alone.traits
	decision.finding.cause in {"Preempted", "Killed"}
}

judgement["at"] := time.format(failed_at.ns) if decision.finding.cause

judgement["needs"] := needs.evidence if count(needs.evidence) > 0

judgement["group"] := membership.ref

judgement["platform"] := platform.name

judgement["pod"] := _identity if count(_identity) > 0

_pod_only["ignored"] := _ignored if count(_ignored) > 0

_pod_only["retry"] := retry.plan

_pod_only["restsOn"] := permanence.rests_on if permanence.holds

_pod_only["neverStarts"] if permanence.never_starts

judgement["seenSince"] := time.format(_seen_since) if not pod.ended

judgement["ongoing"] if {
	decision.finding.outcome == "Failed"
	ranking.blocked
	not pod.ended
	not input.deleted
	not stops.deletion
}

# The next verdict on the pod builds on the built-in finding, whatever a custom rule or a comparison has made of it.
judgement["diagnosis"] := object.filter(data.podfate.diagnosis, kept) if {
	_overruled
	kept := ["outcome", "cause", "message", "container", "rule"]
}

judgement["advice"] := advice.sentences if count(advice.sentences) > 0

judgement["recheckAfter"] := outcome.recheck_after if decision.finding.outcome in {"Pending", "Running"}

_pod_only["orchestrator"] := text.compact(object.union_n([
	orchestrator.record,
	{"name": orchestrator.name},
	{"ifMarked": orchestrator.if_marked | permanence.holds},
])) if {
	pod.given
}

_seen_since := stuck.since

_seen_since := failed_at.loop_began if not stuck.since

_overruled if alone.by_custom_rule

_overruled if revision.changes

_identity := text.compact({
	"namespace": pod.namespace,
	"name": pod.name,
	"uid": object.get(input, ["pod", "metadata", "uid"], ""),
})

_ignored := [entry |
	some c in pod.containers
	code := c.status.state.terminated.exitCode
	not decision.finding.container == c.name
	reason := _set_aside(c)
	entry := object.union({"container": c.name, "exitCode": code}, reason)
	entry.exitCode != 0
]

_set_aside(c) := bystanders.reason(c) if roles.of[c.index] == "bystander"

else := exits.excuse(c)
