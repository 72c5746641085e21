# Why the pod has no node: a message with both sides, what to change, and whose fault it is.
package podfate.scheduling.diagnosis

import data.podfate.facts.disruptions
import data.podfate.facts.pod
import data.podfate.lib.clock
import data.podfate.lib.rows
import data.podfate.lib.text
import data.podfate.scheduling.nodes
import data.podfate.scheduling.queues
import data.podfate.scheduling.reasons
import data.podfate.scheduling.scheduler
import data.podfate.tables.autoscalers

finding := queues.finding

finding := _of_the_scheduler if not queues.finding

_of_the_scheduler := _preempting if {
	_nominated
	not _autoscaler
	scheduler.nearest
} else := reasons.finding if {
	about_claims
} else := object.union(_of_the_nodes, _with_autoscaler)

# The scheduler looks at no node while a claim is missing or unbound.
about_claims if scheduler.nearest == "claim"

# The wait may end with no change to the pod.
passes if finding.origin == "System"

passes if {
	reasons.full
	not nodes.finding
}

# The Nodes could say more.
about_nodes if {
	scheduler.nearest
	not about_claims
	not queues.finding
	not pod.ended
}

_of_the_nodes := nodes.finding if {
	scheduler.nearest
} else := object.union(nodes.absent, {"message": message}) if {
	reasons.crowded
	message := sprintf("%s; %s", [reasons.finding.message, nodes.absent.message])
} else := object.union(reasons.finding, {"origin": "Unknown"}) if {
	reasons.crowded
	_some_may_be_absent
} else := reasons.finding

_some_may_be_absent if {
	not nodes.surveyed
	some reason in ["cordon", "taint"]
	scheduler.reasons[reason]
}

_nominated := input.pod.status.nominatedNodeName

_preempting := {
	"message": sprintf("it is to run on %s, once the pods that it preempts have gone", [_nominated]),
	"advice": "wait for those pods to end",
	"origin": "System",
	"signature": "waiting for preemption",
}

# An autoscaler may add a kind of node that is not there now, so nobody is blamed until the events have been read.
_with_autoscaler := {
	"message": sprintf("%s; an autoscaler set out to add a node for it, and none has come", [_of_the_nodes.message]),
	"advice": "see the autoscaler's log for why its node did not join; the pod is not at fault",
	"origin": "System",
} if {
	_autoscaler.answer == "adding"
	_autoscaler.at > 0
	pod.seen_at - _autoscaler.at > _longest_provisioning
} else := {
	"message": sprintf("%s; an autoscaler is adding a node for it", [_of_the_nodes.message]),
	"advice": "wait for that node",
	"origin": "System",
} if {
	_autoscaler.answer == "adding"
} else := {
	"message": sprintf("%s; the autoscaler would add a node, but cannot", [_of_the_nodes.message]),
	"advice": text.detailed("wait, or have the autoscaler's limit or its cloud's quota raised", _autoscaler.message),
	"origin": "System",
} if {
	_autoscaler.answer == "hindered"
} else := {"message": sprintf("%s; nor can the autoscaler add a node that would do", [_of_the_nodes.message])} if {
	_autoscaler.answer == "refuses"
} else := {"origin": "Unknown"} if {
	_of_the_nodes.origin == "User"
	not input.events
} else := {}

# After this long, both the cluster autoscaler and Karpenter give up on a node.
_longest_provisioning := 900 * clock.second

_autoscaler := max({[event.last, 0 - place, {"answer": answer, "message": event.message, "at": event.last}] |
	some event in scheduler.events
	place := min({index | some index, row in autoscalers; rows.fits(row, lower(disruptions.said(event)))})
	answer := autoscalers[place].answer
})[2]
