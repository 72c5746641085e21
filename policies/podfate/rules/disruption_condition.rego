# METADATA
# title: disruption_condition
# description: A true DisruptionTarget condition, or one of Kueue's, marks the pod for removal.
# custom:
#   causes: [Evicted, Preempted, NodeShutdown, NodeLost, StorageLimitExceeded, DeadlineExceeded, Killed]
#   reason: >-
#     Drains, taints and preemptions delete the pod and leave no other trace in its status.
package podfate.rules.disruption_condition

import data.podfate.facts.disruptions
import data.podfate.facts.pod
import data.podfate.lib.clock
import data.podfate.rules.disruption_event

rank := {"level": 4, "tier": 20}

findings contains object.union_n([disruptions.removal(condition), _since(condition), {"order": condition.type}]) if {
	some condition in pod.conditions
	condition.type in {"DisruptionTarget", "TerminationTarget", "TerminatedByKueue", "KueueFailureRecovery"}
	condition.status == "True"
	not _event_says_more(condition)
}

# A description has no reasons.
_event_says_more(condition) if {
	not condition.reason
	count(disruption_event.findings) > 0
}

default _since(_) := {}

# The kubelet holds its own condition back until the containers have ended, so that time is no start.
_since(condition) := {"by_kubelet": true} if {
	condition.reason == "TerminationByKubelet"
} else := {"since": clock.parse(condition.lastTransitionTime)}
