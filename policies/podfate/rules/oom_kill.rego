# METADATA
# title: oom_kill
# description: A workload or init container was killed for want of memory, or a sidecar was and the workload failed.
# custom:
#   causes: [OOMKilled]
#   reason: >-
#     The kernel may kill a child and leave the container to exit 0, so the reason counts and the
#     code does not. A bare 137 can be any kill.
package podfate.rules.oom_kill

import data.podfate.facts.exits
import data.podfate.facts.roles
import data.podfate.facts.starts

rank := {"level": 5}

findings contains exits.blame(c, _oom(c), "OOMKilled") if {
	some c in roles.counted
	roles.of[c.index] in {"workload", "init"}
}

findings contains object.union(starts.blame(c, "OOMKilled"), {"order": exits.order(c)}) if {
	some c in roles.counted
	roles.of[c.index] in {"workload", "init"}
	starts.runtime_cause(starts.runtime_error(c)) == "OOMKilled"
}

# It is the workload's failure that makes this one count, so the later of the two dates it.
findings contains object.union(finding, {"at": max([finding.at, _work_failed_at])}) if {
	some c in roles.counted
	roles.of[c.index] == "sidecar"
	finding := exits.blame(c, _oom(c), "OOMKilled")
}

_work_failed_at := min({exits.finished(exits.last(c)) | some c in exits.failed; roles.of[c.index] == "workload"})

_oom(c) := c.status.state.terminated if {
	exits.oom(c.status.state.terminated)
} else := c.status.lastState.terminated if {
	c.status.state.waiting
	exits.oom(c.status.lastState.terminated)
} else := exits.last(c) if {
	exits.oom(exits.last(c))
}
