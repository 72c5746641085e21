# METADATA
# title: container_config
# description: The kubelet cannot assemble a container's configuration.
# custom:
#   causes: [BadConfig, RuntimeFault, Unknown]
#   reason: >-
#     A missing Secret and a kubelet that timed out fetching one share their waiting reason. Only
#     the first is permanent.
package podfate.rules.container_config

import data.podfate.facts.starts
import data.podfate.lib.rows
import data.podfate.lib.text
import data.podfate.tables.wordings

rank := {"level": 6, "tiebreak": 2}

findings contains starts.blame(c, _cause(c.status.state.waiting)) if {
	some c in starts.waiting
	c.status.state.waiting.reason == "CreateContainerConfigError"
}

default _cause(_) := "Unknown"

# A description drops the message, and most of them name a missing Secret or ConfigMap.
_cause(waiting) := cause if {
	cause := rows.cause(wordings.config, text.message(waiting))
} else := "BadConfig" if {
	input.described
	not waiting.message
}
