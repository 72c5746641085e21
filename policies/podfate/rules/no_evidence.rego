# METADATA
# title: no_evidence
# description: The pod is Failed, and neither a cause nor an ignored exit explains that.
# custom:
#   causes: [Unknown]
#   reason: >-
#     Success needs proof and permanence needs evidence, so what is left is a recoverable failure.
package podfate.rules.no_evidence

import data.podfate.facts.disruptions
import data.podfate.facts.pod
import data.podfate.facts.stops
import data.podfate.facts.work
import data.podfate.lib.text

rank := {"level": 8, "tier": 3}

traits := {"fallback"}

findings contains object.union(_at, {"cause": "Unknown", "message": _message}) if {
	pod.phase == "Failed"
	not _explained
}

# Once the work is done, any exit that is not 0 is one that a rule ignores.
_explained if {
	work.done
	not disruptions.unexplained
	some c in pod.containers
	c.kind != "ephemeral"
	some state in ["state", "lastState"]
	c.status[state].terminated.exitCode != 0
}

# Dated, the failure is not put down to the clean-up that deletes its pod later.
_at := {"at": stops.last_exit | work.done; stops.deletion > stops.last_exit}

_message := text.detailed(pod.reason, pod.message) if {
	pod.reason != ""
} else := text.otherwise(pod.message, "the pod failed, and its status does not say why")
