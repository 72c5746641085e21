# Whether to retry a failure, when, and with what changed.
package podfate.report.retry

import data.podfate.compare.repetition
import data.podfate.decide.alone
import data.podfate.decide.decision
import data.podfate.extend.orchestrator
import data.podfate.extend.settings
import data.podfate.facts.node
import data.podfate.lib.clock
import data.podfate.report.node_hints

plan := planned(decision.finding, _circumstances) if decision.finding.outcome == "Failed"

# The plan for a finding. The circumstances have the `changes` that a retry should make, and may have
# `inconclusive`, a `refusal` that says why the work will not be run again, the `retries` of an owner that decides
# them, and the origins of the attempts that were `seen` before.
planned(finding, circumstances) := {"action": "Stop", "reason": "the result is not known"} if {
	circumstances.inconclusive
} else := {"action": "Stop"} if {
	not finding.recoverable
} else := {"action": "Stop", "reason": circumstances.refusal} if {
	circumstances.refusal != ""
} else := _by_the_owner(_budget(finding.origin), circumstances) if {
	circumstances.retries
} else := _within(_budget(finding.origin), _spent(_budget(finding.origin), circumstances), circumstances.changes)

# The node is at fault, whether or not the work will be run again.
blamed_node := node.name if {
	decision.finding.origin == "System"
	_avoids_by_cause
}

changes["memory"] := more_memory if decision.finding.cause == "OOMKilled"

changes["avoidNode"] := _avoided

_avoided := name if {
	name := decision.finding.avoidNode
	name != ""
} else := node.name if {
	alone.cause.avoid_node
} else := node.name if {
	count(node_hints.messages) > 0
}

_circumstances["changes"] := changes

_circumstances["inconclusive"] if alone.is_inconclusive

_circumstances["refusal"] := _refusal

_circumstances["retries"] := counted.retries

_circumstances["seen"] := counted.seen

# A request that brings a budget is from whoever decides the retries.
counted["retries"] := orchestrator.retries if not input.budget

counted["seen"] := [other.origin | some other in repetition.earlier] if input.history.task

_refusal := orchestrator.refusal

_refusal := "a later attempt has succeeded" if {
	repetition.recovered
	not orchestrator.refusal
}

_avoids_by_cause if alone.cause.avoid_node

_avoids_by_cause if decision.finding.avoidNode == node.name

_by_the_owner(_, circumstances) := {"action": "Stop", "by": retries.by, "reason": reason} if {
	retries := circumstances.retries
	retries.left <= 0
	reason := object.get(retries, "reason", sprintf("the %s has no retry left", [retries.by]))
}

_by_the_owner(budget, circumstances) := object.union_n([
	{"action": "Retry", "by": retries.by, "budget": budget, "remaining": retries.left - 1},
	{"after": clock.duration(wait) | wait := retries.after},
	circumstances.changes,
]) if {
	retries := circumstances.retries
	retries.left > 0
}

default _budget(_) := "User"

_budget("System") := "System"

_within(budget, spent, changed) := {"action": "Stop", "budget": budget, "remaining": 0} if {
	spent >= _limit(budget)
} else := object.union_n([
	{"action": "Retry", "budget": budget, "remaining": (_limit(budget) - spent) - 1},
	{"after": clock.duration(wait) | wait := _wait(spent); wait > 0},
	changed,
])

_limit(budget) := limit if limit := input.budget[lower(budget)].limit

else := settings.values.retry[lower(budget)]

_spent(budget, _) := object.get(input.budget, [lower(budget), "spent"], 0) if input.budget

_spent(budget, circumstances) := count([origin | some origin in circumstances.seen; _budget(origin) == budget]) if {
	not input.budget
}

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
	[holder.resources.limits.memory | some holder in [alone.blamed.status, alone.blamed.spec]],
	[input.pod.status.resources.limits.memory | alone.blamed],
	[input.pod.spec.resources.limits.memory | alone.blamed],
])[0]

# Rounding to bytes first keeps a factor such as 1.1 from adding a whole Mi by its binary error.
more_memory := sprintf("%dMi", [ceil(bytes / 1048576)]) if {
	bytes := round(units.parse(memory_limit) * settings.values.retry.memory_factor)
	bytes > 0
}
