# METADATA
# title: step_cancelled
# description: A Tekton step was cancelled, and its pod kept.
# custom:
#   causes: [Killed]
#   reason: >-
#     The step's exit 9 is the entrypoint's, and says nothing about the program.
package podfate.orchestrators.tekton.rules.step_cancelled

import data.podfate.facts.exits
import data.podfate.orchestrators.tekton

rank := {"level": 7, "tiebreak": 31}

findings contains object.union(exits.blame(c, exits.last(c), "Killed"), {
	"message": sprintf("%s: the TaskRun was cancelled", [c.name]),
	"advice": "the TaskRun was cancelled or timed out; its status says which",
}) if {
	some c in tekton.cancelled
}
