# Whether to retry a failure, when, and with what changed.
package podfate.retry

import data.podfate.causes
import data.podfate.decision
import data.podfate.facts.node
import data.podfate.hints
import data.podfate.lib.clock
import data.podfate.orchestrator
import data.podfate.settings

plan := _plan if decision.finding.outcome == "Failed"

_plan := {"action": "Stop", "reason": "the result is not known"} if {
	decision.inconclusive
} else := {"action": "Stop"} if {
	not decision.finding.recoverable
} else := {"action": "Stop", "reason": orchestrator.refusal} if {
	orchestrator.refusal
} else := {"action": "Stop", "budget": _budget, "remaining": 0} if {
	_spent >= _limit
} else := object.union({"action": "Retry", "budget": _budget, "remaining": (_limit - _spent) - 1}, _changes)

default _budget := "User"

_budget := "System" if decision.finding.origin == "System"

_limit := limit if limit := input.budget[lower(_budget)].limit

else := settings.values.retry[lower(_budget)]

default _spent := 0

_spent := input.budget[lower(_budget)].spent

_changes["after"] := clock.duration(_wait) if _wait > 0

_changes["memory"] := more_memory if decision.finding.cause == "OOMKilled"

# regal ignore:prefer-snake-case
_changes["avoidNode"] := name if {
	name := decision.finding.avoidNode
	name != ""
} else := node.name if {
	causes[decision.finding.cause].avoid_node
} else := node.name if {
	count(hints.messages) > 0
}

_backoff := settings.values.retry.backoff

# Rego has no power. The exponent stops at 1000, where any factor from 1.03 is far past a cap.
_wait := min([
	time.parse_duration_ns(_backoff.cap),
	product(array.concat(
		[time.parse_duration_ns(_backoff.base)],
		[_backoff.factor | some step in numbers.range(0, min([_spent, 1000])); step > 0],
	)),
])

# The limit of the blamed container. After a resize, the status has the one that was in force.
# A container with no limit of its own is held to the pod's.
memory_limit := array.concat(
	[holder.resources.limits.memory | some holder in [decision.blamed.status, decision.blamed.spec]],
	[input.pod.spec.resources.limits.memory | decision.blamed],
)[0]

# Rounding to bytes first keeps a factor such as 1.1 from adding a whole Mi by its binary error.
more_memory := sprintf("%dMi", [ceil(bytes / 1048576)]) if {
	bytes := round(units.parse(memory_limit) * settings.values.retry.memory_factor)
	bytes > 0
}
