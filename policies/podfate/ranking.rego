# The one place that chooses among the findings of the rules.
#
# A finding has a `cause` and a `message`, and may have what else a verdict says about a cause.
# These fields of it are for the policy alone:
#
#   order       sorts the findings of one tier
#   at          when the failure happened
#   since       when the disruption began
#   by_kubelet  the disruption is the kubelet's, which does not say when it began
#   blocked     the indexes of the containers that cannot start
#   fallback    the finding stands only if there is no other
package podfate.ranking

import data.podfate.causes
import data.podfate.facts.disruptions
import data.podfate.facts.exits
import data.podfate.facts.roles
import data.podfate.facts.stops
import data.podfate.facts.work
import data.podfate.rules
import data.podfate.settings

# The first tier with a finding wins. Within a tier, `order` decides, and then this list.
tiers := [
	{"level": 1, "rules": ["error_document"]},
	{"level": 1, "rules": ["termination_document"]},
	{"level": 2, "rules": ["custom"]},
	{"level": 3, "rules": ["error_text"]},
	{"level": 3, "rules": ["bad_error_file"]},
	{"level": 4, "rules": ["pod_status"]},
	{"level": 4, "rules": ["disruption_condition"]},
	{"level": 4, "rules": ["disruption_event"]},
	{"level": 4, "rules": ["node_not_ready"]},
	{"level": 4, "rules": ["job_deadline", "job_suspended", "job_finished"]},
	{"level": 4, "rules": ["workflow_deadline"]},
	{"level": 4, "rules": ["deletion"]},
	{"level": 4, "rules": ["container_stopped"]},
	{"level": 5, "rules": ["oom_kill"]},
	{"level": 6, "rules": ["image_pull", "container_config", "container_start", "command_never_ran", "pod_setup"]},
	{"level": 7, "rules": [
		"executor_error", "helper_exit", "step_timeout", "step_cancelled", "probe_kill",
		"crash", "crash_loop", "kill_signal", "non_zero_exit",
	]},
	{"level": 7, "rules": ["status_lost"]},
	{"level": 7, "rules": ["step_skipped"]},
	{"level": 8, "rules": ["unschedulable"]},
	{"level": 8, "rules": ["helper_unfinished"]},
	{"level": 8, "rules": ["no_evidence"]},
]

_place[id] := {"level": tier.level, "tier": index, "position": position} if {
	some index, tier in tiers
	some position, id in tier.rules
}

# The built-in findings, best first, each as [level, tier, order, position, rule, finding].
ranked := [] if {
	_succeeded_regardless
} else := sort([_promoted(entry) | some entry in _proposed]) if {
	_disruption_began
} else := _proposed

winner := public(ranked[0])

# A container's own declaration is the only thing that outranks a custom rule.
outranks_custom if ranked[0][0] == 1

# A finding as verdicts and custom rules see it.
public(entry) := object.union_n([
	object.filter(causes[entry[5].cause], ["origin", "recoverable"]),
	object.remove(entry[5], ["order", "at", "since", "by_kubelet", "blocked", "fallback"]),
	{"rule": entry[4]},
])

_proposed := sort([[place.level, place.tier, object.get(finding, "order", 0), place.position, id, finding] |
	some id
	finding := rules[id].findings[_]
	place := _place[id]
])

_disruptions := [entry[5] | some entry in _proposed; entry[0] == 4]

# Known only if the leading disruption can be dated, by itself or by another finding of its cause.
_disruption_began := min(_starts) if {
	_leader_dated
} else := min(_starts | {stops.by_kubelet}) if {
	_disruptions[0].by_kubelet
}

_leader_dated if {
	some dated in _disruptions
	dated.cause == _disruptions[0].cause
	dated.since
}

_starts := {finding.since | some finding in _disruptions}

# A failure in an earlier second was not the disruption's doing.
_promoted(entry) := array.concat([3.5], array.slice(entry, 1, 6)) if {
	entry[5].at < _disruption_began
} else := entry

# Nothing but disruptions was found, and the work did not suffer from them.
_succeeded_regardless if {
	count(_disruptions) > 0
	work.done
	every entry in _proposed {
		_harmless(entry)
	}
	_uninterrupted
}

_harmless(entry) if entry[0] == 4

# A disruption explains a Failed phase. A bare deletion does not, since failed pods are deleted too.
_harmless(entry) if {
	entry[5].fallback
	not disruptions.unexplained
	some disruption in _disruptions
	disruption.cause != "Killed"
}

_uninterrupted if settings.values.disruption.trust_exit_zero

_uninterrupted if {
	_disruption_began
	count(roles.workload) > 0
	every c in roles.workload {
		not exits.restart_was_due(c)
		exits.finished(c.status.state.terminated) < _disruption_began
	}
}
