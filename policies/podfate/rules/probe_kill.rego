# METADATA
# title: probe_kill
# description: An event shows that a liveness or startup probe had a container killed.
# custom:
#   causes: [ProbeFailed]
#   reason: >-
#     The exit code, even 0, only shows how the program took the signal. A failed probe without a
#     kill proves nothing.
package podfate.rules.probe_kill

import data.podfate.facts.exits
import data.podfate.facts.kills

rank := {"level": 7, "tiebreak": 40}

findings contains exits.blame(c, exits.last(c), "ProbeFailed") if {
	some c in kills.victims(`failed (liveness|startup) probe`)
}
