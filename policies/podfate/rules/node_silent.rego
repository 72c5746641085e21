# METADATA
# title: node_silent
# description: The pod's Node has fallen silent, and no container has reported an exit.
# custom:
#   causes: [NodeLost]
#   reason: >-
#     The eviction that follows minutes later is only the clean-up. A real exit shows that the node came back.
package podfate.rules.node_silent

import data.podfate.facts.exits
import data.podfate.facts.node
import data.podfate.facts.roles
import data.podfate.facts.work
import data.podfate.lib.clock

rank := {"level": 4, "tier": 15}

traits := {"from_node"}

findings contains {
	"cause": signal.row.cause,
	"message": sprintf("node %s: %s", [node.name, signal.message]),
	"since": signal.first - (signal.row.lag * clock.second),
	"order": signal.first,
} if {
	some signal in node.signalled
	signal.row.for == "silent"
	signal.first >= max([1, node.arrival])
	not work.done
	not _reported
}

_reported if {
	some c in exits.failed_for_real
	not c.status.state.running
}

_reported if {
	some c in roles.workload
	c.status.state.terminated.exitCode == 0
}
