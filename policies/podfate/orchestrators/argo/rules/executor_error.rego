# METADATA
# title: executor_error
# description: Argo's executor says that an input or output is not there, that it lacks a right, or that it failed.
# custom:
#   causes: [MissingInput, MissingOutput, AccessDenied, HelperFailed]
#   reason: >-
#     The executor runs in the helpers and in the user's container alike, so only its message says whose
#     fault an exit is.
package podfate.orchestrators.argo.rules.executor_error

import data.podfate.facts.exits
import data.podfate.facts.roles
import data.podfate.orchestrators.argo

rank := {"level": 7, "tiebreak": 10}

findings contains exits.blame(c, exits.last(c), cause) if {
	some c in exits.failed_for_real
	_executor_exited(c)
	cause := argo.executor_cause(exits.last(c))
}

_executor_exited(c) if roles.of[c.index] == "helper"

_executor_exited(c) if exits.last(c).exitCode in {64, 65}
