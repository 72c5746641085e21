# Whether to retry a failure, when, and with what changed.
package podfate.report.retry

import data.podfate.decide.decision
import data.podfate.extend.orchestrator
import data.podfate.extend.settings
import data.podfate.facts.node
import data.podfate.lib.clock
import data.podfate.report.node_hints

plan := planned(decision.finding, _circumstances) if decision.finding.outcome == "Failed"

# The plan for a finding. The circumstances have the `changes` that a retry should make, and may have
# `inconclusive`, or a `refusal` that says why the work will not be run again.
planned(finding, circumstances) := {"action": "Stop", "reason": "the result is not known"} if {
	circumstances.inconclusive
} else := {"action": "Stop"} if {
	not finding.recoverable
} else := {"action": "Stop", "reason": circumstances.refusal} if {
	circumstances.refusal != ""
} else := _within(_budget(finding.origin), circumstances.changes)

changes["memory"] := more_memory if decision.finding.cause == "OOMKilled"

changes["avoidNode"] := _avoided

_avoided := name if {
	name := decision.finding.avoidNode
	name != ""
} else := node.name if {
	decision.cause.avoid_node
} else := node.name if {
	count(node_hints.messages) > 0
}

_circumstances["changes"] := changes

_circumstances["inconclusive"] if decision.is_inconclusive

_circumstances["refusal"] := orchestrator.refusal

default _budget(_) := "User"

_budget("System") := "System"

_within(budget, changed) := {"action": "Stop", "budget": budget, "remaining": 0} if {
	_spent(budget) >= _limit(budget)
} else := object.union_n([
	{"action": "Retry", "budget": budget, "remaining": (_limit(budget) - _spent(budget)) - 1},
	{"after": clock.duration(wait) | wait := _wait(_spent(budget)); wait > 0},
	changed,
])

_limit(budget) := limit if limit := input.budget[lower(budget)].limit

else := settings.values.retry[lower(budget)]

default _spent(_) := 0

_spent(budget) := input.budget[lower(budget)].spent

_backoff := settings.values.retry.backoff

# Rego has no power. The exponent stops at 1000, where any factor from 1.03 is far past a cap.
_wait(0) := _first_wait

_wait(spent) := min([
	time.parse_duration_ns(_backoff.cap),
	product(array.concat([_first_wait], [_backoff.factor | some _ in numbers.range(1, min([spent, 1000]))])),
]) if {
	spent > 0
}

_first_wait := min([time.parse_duration_ns(_backoff.cap), time.parse_duration_ns(_backoff.base)])

# The limit of the blamed container, or else the pod's. After a resize, a status has the one that was in force.
memory_limit := array.flatten([
	[holder.resources.limits.memory | some holder in [decision.blamed.status, decision.blamed.spec]],
	[input.pod.status.resources.limits.memory | decision.blamed],
	[input.pod.spec.resources.limits.memory | decision.blamed],
])[0]

# Rounding to bytes first keeps a factor such as 1.1 from adding a whole Mi by its binary error.
more_memory := sprintf("%dMi", [ceil(bytes / 1048576)]) if {
	bytes := round(units.parse(memory_limit) * settings.values.retry.memory_factor)
	bytes > 0
}
