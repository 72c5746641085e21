# METADATA
# title: helper_exit
# description: One of the orchestrator's own containers exited non-zero, was OOM-killed or keeps restarting.
# custom:
#   causes: [HelperFailed]
#   reason: >-
#     Inputs were not loaded or outputs not saved, and the user's code is not to blame.
package podfate.rules.helper_exit

import data.podfate.facts.exits
import data.podfate.facts.roles

rank := {"level": 7, "tiebreak": 20}

findings contains exits.blame(c, terminated, "HelperFailed") if {
	some c in roles.helpers
	terminated := exits.last(c)
	_failed(terminated)
	not exits.lost(terminated)
	not exits.excuse(c)
}

findings contains exits.blame_loop(c, "HelperFailed") if {
	some c in roles.helpers
	exits.looping(c)
}

_failed(terminated) if terminated.exitCode != 0

_failed(terminated) if exits.oom(terminated)
