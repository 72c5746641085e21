# METADATA
# title: container_start
# description: The runtime cannot create or start a container.
# custom:
#   causes:
#     [BadCommand, BadConfig, ImageUnavailable, OOMKilled, RegistryUnavailable, RuntimeFault, HelperFailed, Unknown]
#   reason: >-
#     Broken hooks and shims also say "no such file or directory", so the infrastructure's wordings
#     are tried before the user's.
package podfate.rules.container_start

import data.podfate.facts.starts
import data.podfate.lib.rows
import data.podfate.lib.text
import data.podfate.tables.wordings

rank := {"level": 6, "tiebreak": 3}

findings contains starts.blame(c, starts.runtime_cause(message)) if {
	some c in starts.needed
	message := starts.runtime_error(c)
}

# For an error that it has no name for, the kubelet gives the error's own text as the reason.
findings contains starts.blame_with(c, _raw_cause(message), text.detailed(c.name, message)) if {
	some c in starts.waiting
	regex.match(`[\s:]`, c.status.state.waiting.reason)
	message := text.otherwise(text.message(c.status.state.waiting), c.status.state.waiting.reason)
}

default _raw_cause(_) := "Unknown"

_raw_cause(message) := [rows.cause(table, message) | some table in [wordings.config, wordings.pull]][0]
