# METADATA
# title: kill_signal
# description: A container exited 137 or 143.
# custom:
#   causes: [Killed]
#   reason: >-
#     It may have been the kernel, the kubelet or a person, so neither side takes the blame.
package podfate.rules.kill_signal

import data.podfate.facts.exits

rank := {"level": 7, "tiebreak": 70}

traits := {"bare_stop"}

findings contains exits.blame(c, exits.last(c), "Killed") if {
	some c in exits.failed_for_real
	exits.signalled(exits.last(c))
}
