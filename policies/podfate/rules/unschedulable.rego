# METADATA
# title: unschedulable
# description: The scheduler finds no node for the pod.
# custom:
#   causes: [Unschedulable]
#   reason: >-
#     The request may be too large or the cluster merely full, and an autoscaler may yet add a node.
#     Only a scheduler that says the pod can never fit makes it the user's, and permanent.
package podfate.rules.unschedulable

import data.podfate.facts.disruptions
import data.podfate.facts.pod
import data.podfate.facts.work
import data.podfate.lib.rows
import data.podfate.lib.text
import data.podfate.tables.wordings

rank := {"level": 8, "tier": 1}

findings contains object.union(_blame(condition), {
	"cause": "Unschedulable",
	"message": text.detailed(reason, text.message(condition)),
}) if {
	some condition in pod.conditions
	[condition.type, condition.status] == ["PodScheduled", "False"]
	reason := _reason(condition)
	reason != "SchedulingGated" # other schedulers have reasons of their own
	not work.done
}

_reason(condition) := reason if {
	reason := condition.reason
} else := "Unschedulable" if {
	input.described
}

default _blame(_) := {}

_blame(condition) := {"origin": "User", "recoverable": false} if {
	rows.cause(wordings.scheduling, disruptions.said(condition))
}
