# METADATA
# title: step_cancelled
# description: A Tekton step was cancelled, and its pod kept.
# custom:
#   causes: [Killed]
#   reason: >-
#     The step's exit 9 is the entrypoint's, and says nothing about the program.
package podfate.rules.step_cancelled

import data.podfate.facts.detect
import data.podfate.facts.exits
import data.podfate.facts.tekton

findings contains object.union(exits.blame(c, exits.last(c), "Killed"), {
	"message": sprintf("%s: the TaskRun was cancelled", [c.name]),
	"advice": "the TaskRun was cancelled or timed out; its status says which",
}) if {
	detect.orchestrator == "tekton"
	some c in exits.failed_for_real
	tekton.cancelled(exits.last(c))
}
