# METADATA
# title: non_zero_exit
# description: A counted container exited non-zero.
# custom:
#   causes: [NonZeroExit]
#   reason: >-
#     The program reported a failure, and nothing shows that it must recur.
package podfate.rules.non_zero_exit

import data.podfate.facts.exits

rank := {"level": 7, "tiebreak": 80}

findings contains exits.blame(c, exits.last(c), "NonZeroExit") if some c in exits.failed_for_real
