# METADATA
# title: node_not_ready
# description: An event says that the pod's node is not ready, and no workload container has reported an exit.
# custom:
#   causes: [NodeLost]
#   reason: >-
#     A node that reports a real exit, or later starts a container or finds the pod ready, has come back.
package podfate.rules.node_not_ready

import data.podfate.facts.disruptions
import data.podfate.facts.events
import data.podfate.facts.exits
import data.podfate.facts.node
import data.podfate.facts.pod
import data.podfate.facts.roles
import data.podfate.facts.starts
import data.podfate.lib.clock

rank := {"level": 4, "tier": 40}

findings contains {"cause": "NodeLost", "message": disruptions.message(event)} if {
	some event in events.own
	event.reason == "NodeNotReady"
	not _node_reported
	not _recovered(event)
}

_node_reported if pod.phase == "Succeeded"

_node_reported if {
	some c in roles.workload
	terminated := exits.last(c)
	not exits.lost(terminated)
	not c.status.state.running
}

_recovered(event) if {
	event.last > 0
	starts.progress > event.last
}

_recovered(event) if {
	event.last > 0
	pod.condition_since("Ready", "True") > event.last
}

# A pod that is still in its init containers does not become ready with its node.
_recovered(event) if {
	event.last > 0
	node.ready_since > event.last
	some c in pod.containers
	c.status.state.running
}

# A description dates no condition, but it was the node controller that made this one false.
_recovered(_) if {
	input.described
	pod.has_condition("Ready", "True")
}

_recovered(event) if {
	event.last > 0
	some c in exits.failed_for_real
	clock.parse(exits.last(c).finishedAt) > event.last
}
