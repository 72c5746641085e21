# METADATA
# title: step_timeout
# description: A Tekton step ran past its time-out.
# custom:
#   causes: [DeadlineExceeded]
#   reason: >-
#     The step exits 1 like any other failure, but the same limit would stop it again.
package podfate.orchestrators.tekton.rules.step_timeout

import data.podfate.facts.exits
import data.podfate.orchestrators.tekton

rank := {"level": 7, "tiebreak": 30}

findings contains exits.blame(c, exits.last(c), "DeadlineExceeded") if {
	some c in exits.failed_for_real
	tekton.timed_out(exits.last(c))
}
