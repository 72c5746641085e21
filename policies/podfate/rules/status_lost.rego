# METADATA
# title: status_lost
# description: A container's status is a placeholder for one that was lost.
# custom:
#   causes: [NodeLost]
#   reason: >-
#     The 137 of ContainerStatusUnknown and the 255 of Unknown are made up by the node, so any real
#     exit says more.
package podfate.rules.status_lost

import data.podfate.facts.exits
import data.podfate.facts.pod
import data.podfate.facts.roles

rank := {"level": 7, "tier": 1}

findings contains exits.blame(c, exits.last(c), "NodeLost") if {
	some c in exits.failed
	exits.lost(exits.last(c))
	not exits.last(c).reason == "RestartingAllContainers" # the kubelet removed it on purpose
}

# A kubelet that finds a container gone may put the placeholder in its last state, and never restart it.
findings contains exits.blame(c, c.status.lastState.terminated, "NodeLost") if {
	pod.phase == "Failed"
	some c in roles.counted
	c.status.state.waiting
	exits.lost(c.status.lastState.terminated)
}
