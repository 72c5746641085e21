# METADATA
# title: crash_loop
# description: A container is in a loop of restarts, or a native sidecar is before any workload has started.
# custom:
#   causes: [CrashLoop]
#   reason: >-
#     A container that keeps ending is in trouble whatever its exit code, and a looping native
#     sidecar holds up all that follows it.
package podfate.rules.crash_loop

import data.podfate.facts.exits
import data.podfate.facts.pod
import data.podfate.facts.roles
import data.podfate.facts.work

rank := {"level": 7, "tiebreak": 60}

findings contains exits.blame_loop(c, "CrashLoop") if {
	some c in pod.containers
	exits.looping(c)
	_matters(c)
}

_matters(c) if roles.of[c.index] != "bystander"

_matters(c) if {
	c.kind == "native"
	not work.began
}
