# What the exits in an Argo pod mean.
package podfate.orchestrators.argo

import data.podfate.facts.exits
import data.podfate.facts.pod
import data.podfate.facts.roles
import data.podfate.lib.rows
import data.podfate.orchestrators

# METADATA
# title: sidecar_stopped
# description: Exit 137 or 143 of a user's sidecar in an Argo pod is ignored.
# custom:
#   kind: ignore
#   reason: Argo stops sidecars with a signal once the main containers have ended.
excuses[c.index] := {"rule": "sidecar_stopped", "why": "Argo stops sidecars with a signal when the work ends"} if {
	some c in roles.counted
	roles.of[c.index] == "sidecar"
	exits.signalled(exits.last(c))
}

executor_cause(terminated) := rows.cause(orchestrators.argo.wordings.executor, terminated.message)

precedence[c.index] := exits.precedence.setup if {
	_setup_failed
	some c in pod.containers
	c.name == "supervisor"
	not _missed_output(c) # then the work ran, and the 65 is its own
}

# When one member of a containerSet fails, Argo signals the others, and those that depend on it give up.
precedence[c.index] := exits.precedence.follower if {
	count(roles.workload) > 1
	some c in roles.workload
	c.name != "supervisor"
	_followed_another(exits.last(c))
}

_missed_output(c) if executor_cause(exits.last(c)) == "MissingOutput"

_followed_another(terminated) if exits.finished(terminated) > _first_failure

_followed_another(terminated) if {
	exits.signalled(terminated)
	exits.finished(terminated) == _first_failure
}

_followed_another(terminated) if {
	terminated.exitCode == 64
	regex.match(`dependency "[^"]*" (exited with non-zero code|died without)`, terminated.message)
}

_first_failure := min({exits.finished(exits.last(c)) | some c in roles.workload; exits.last(c).exitCode != 0})
