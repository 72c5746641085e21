# METADATA
# title: disruption_event
# description: An event says that the pod was evicted or preempted.
# custom:
#   causes: [Evicted, Preempted, NodeShutdown, NodeLost, StorageLimitExceeded, DeadlineExceeded]
#   reason: >-
#     Batch schedulers and autoscalers remove pods without setting a condition.
package podfate.rules.disruption_event

import data.podfate.facts.disruptions
import data.podfate.facts.events
import data.podfate.facts.pod
import data.podfate.facts.stops
import data.podfate.lib.rows
import data.podfate.tables.wordings

rank := {"level": 4, "tier": 30}

findings contains object.union_n([disruptions.removal(event), _since(event), {"order": event.first}]) if {
	some event in events.own
	rows.cause(wordings.removal_event, disruptions.said(event))
	not _cancelled(event)
	not _outlived(event)
}

_since(event) := {"since": event.first | event.first > 0}

# A pod that is preempted while it waits to be bound is only queued again.
_outlived(event) if {
	event.last > 0
	event.last < pod.scheduled_at
}

# The taint manager takes a mark back if the node recovers, but it cannot take back a deletion.
_cancelled(event) if {
	not stops.terminating
	event.reason == "TaintManagerEviction"
	_last_cancelled >= event.last
}

# A disruption budget may refuse the autoscaler.
_cancelled(event) if {
	not stops.terminating
	event.reason == "ScaleDown"
	some failed in events.own
	failed.reason == "ScaleDownFailed"
	failed.last >= event.last
}

_last_cancelled := max({event.last | some event in events.own; startswith(event.message, "Cancelling deletion")})
