# METADATA
# title: helper_unfinished
# description: The pod is Failed and its workload exited 0, but a helper never ended.
# custom:
#   causes: [HelperFailed]
#   reason: >-
#     Until the helper exits 0, nothing shows that the outputs were saved.
package podfate.rules.helper_unfinished

import data.podfate.extend.platform
import data.podfate.facts.pod
import data.podfate.facts.roles
import data.podfate.facts.work

rank := {"level": 8, "tier": 2}

findings contains {
	"cause": "HelperFailed",
	"container": c.name,
	"message": sprintf("%s: the pod failed before this container ended", [c.name]),
	"order": c.index,
} if {
	pod.phase == "Failed"
	work.finished
	some c in roles.helpers
	not c.status.state.terminated
	not c.name in platform.idle
}
