# Assembles the verdict. A part that is undefined is left out.
package podfate.answer

import data.podfate.advice
import data.podfate.decision
import data.podfate.facts.bystanders
import data.podfate.facts.exits
import data.podfate.facts.pod
import data.podfate.facts.roles
import data.podfate.group.membership
import data.podfate.lib.text
import data.podfate.moment
import data.podfate.needs
import data.podfate.orchestrator
import data.podfate.outcome
import data.podfate.permanence
import data.podfate.platform
import data.podfate.retry
import data.podfate.signature
import data.podfate.stuck

fields := object.union(judgement, _pod_only)

# The part that the verdict on a group goes by too.
judgement[key] := value if {
	some key, value in decision.finding
	not key in {"advice", "inconclusive", "avoidNode", "signature"}
}

judgement["inconclusive"] if decision.inconclusive

judgement["signature"] := signature.text

judgement["at"] := time.format(moment.at) if decision.finding.cause

judgement["needs"] := needs.evidence if count(needs.evidence) > 0

judgement["group"] := membership.ref

judgement["platform"] := platform.name

judgement["pod"] := _identity if count(_identity) > 0

_pod_only["ignored"] := _ignored if count(_ignored) > 0

_pod_only["retry"] := retry.plan

# regal ignore:prefer-snake-case
_pod_only["restsOn"] := permanence.rests_on if permanence.holds

# regal ignore:prefer-snake-case
_pod_only["neverStarts"] if {
	permanence.holds
	permanence.never_starts
}

# regal ignore:prefer-snake-case
judgement["seenSince"] := time.format(stuck.since) if not pod.ended

# The next verdict on the pod builds on the built-in finding, whatever a custom rule has made of it.
judgement["diagnosis"] := object.filter(data.podfate.diagnosis, kept) if {
	decision.by_custom_rule
	kept := ["outcome", "cause", "message", "container", "rule"]
}

judgement["advice"] := advice.sentences if count(advice.sentences) > 0

# regal ignore:prefer-snake-case
judgement["recheckAfter"] := outcome.recheck_after if decision.finding.outcome in {"Pending", "Running"}

_pod_only["orchestrator"] := text.compact(object.union_n([
	orchestrator.record,
	{"name": orchestrator.name},
	{"ifMarked": orchestrator.if_marked | permanence.holds},
])) if {
	pod.given
}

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
