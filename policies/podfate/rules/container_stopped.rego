# METADATA
# title: container_stopped
# description: An event shows that the kubelet told a workload container to stop, and it exited 0.
# custom:
#   causes: [Killed]
#   reason: >-
#     A lost sandbox, a changed image or a resize stops the work and leaves no mark on the pod.
package podfate.rules.container_stopped

import data.podfate.extend.platform
import data.podfate.facts.exits
import data.podfate.facts.kills
import data.podfate.facts.roles

rank := {"level": 4, "tier": 80}

traits := {"bare_stop"}

findings contains {
	"cause": "Killed",
	"container": c.name,
	"message": sprintf("%s: the kubelet stopped it, so its exit code 0 proves nothing", [c.name]),
	"since": exits.finished(c.status.state.terminated),
	"order": c.index,
} if {
	some c in kills.victims(`^Stopping container |definition changed|resize requires restart`)
	roles.of[c.index] == "workload"
	not c.name in platform.idle
	exits.clean(c)
}
