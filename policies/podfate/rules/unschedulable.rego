# METADATA
# title: unschedulable
# description: No node fits the pod, a claim has no volume, a gate or a queue holds it, or no scheduler looks at it.
# custom:
#   causes: [Unschedulable]
#   reason: >-
#     The request may be too large or the cluster merely full, and an autoscaler may yet add a node.
#     Only a scheduler that says the pod can never fit makes it the user's, and permanent.
package podfate.rules.unschedulable

import data.podfate.facts.disruptions
import data.podfate.facts.work
import data.podfate.lib.rows
import data.podfate.lib.text
import data.podfate.scheduling.diagnosis
import data.podfate.scheduling.queues
import data.podfate.scheduling.scheduler
import data.podfate.tables.wordings

rank := {"level": 8, "tier": 1}

traits := {"no_node"}

findings contains object.union(_finding, {"cause": "Unschedulable"}) if {
	_waits
	not work.done
}

_waits if scheduler.condition.reason

_waits if {
	input.described
	scheduler.condition
}

_waits if {
	not input.pod.spec.nodeName
	queues.finding
}

_finding := {"message": _as_said, "origin": "User", "recoverable": false} if {
	rows.cause(wordings.scheduling, disruptions.said(scheduler.condition))
} else := diagnosis.finding if {
	diagnosis.finding
} else := {"message": _as_said}

_as_said := text.detailed(object.get(scheduler.condition, "reason", "Unschedulable"), text.message(scheduler.condition))
