# METADATA
# title: step_skipped
# description: A Tekton step was skipped after a failure that the pod no longer shows.
# custom:
#   causes: [Unknown]
#   reason: >-
#     A skipped step exits 1 without having run, so it is blamed only when nothing else is left.
package podfate.orchestrators.tekton.rules.step_skipped

import data.podfate.facts.exits
import data.podfate.orchestrators.tekton

rank := {"level": 7, "tier": 2}

findings contains object.remove(exits.blame(c, exits.last(c), "Unknown"), ["at"]) if {
	some c in exits.failed
	c.index in tekton.skipped
}
