# METADATA
# title: command_never_ran
# description: A container's first output says that its command could not be executed.
# custom:
#   causes: [BadCommand, HelperFailed, RuntimeFault]
#   reason: >-
#     A script exits 126 or 127 for any command in it, at any time, so the code alone proves
#     nothing.
package podfate.rules.command_never_ran

import data.podfate.extend.orchestrator
import data.podfate.facts.exits
import data.podfate.facts.starts
import data.podfate.lib.rows
import data.podfate.tables.wordings

rank := {"level": 6, "tiebreak": 4}

# The wordings are matched against "[exit code] message".
findings contains starts.blame(c, cause) if {
	some c in exits.failed_for_real
	not starts.runtime_error(c)
	terminated := exits.last(c)
	cause := rows.cause(_table, sprintf("[%d] %s", [terminated.exitCode, trim_space(terminated.message)]))
}

_table := array.concat(wordings.exec, orchestrator.exec_wordings)
