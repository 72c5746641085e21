# Sharpens the winning finding by the log of the container that it blames.
package podfate.logs.sharpening

import data.podfate.decide.ranking
import data.podfate.extend.settings
import data.podfate.facts.exits
import data.podfate.lib.text
import data.podfate.logs.tail
import data.podfate.logs.terminal
import data.podfate.tables.causes

# METADATA
# title: log_error
# description: The log of a container that exited non-zero ends in an error of a known kind.
# custom:
#   kind: refinement
#   causes:
#     - MissingDependency
#     - InvalidCode
#     - BadUsage
#     - BadCommand
#     - OutOfMemory
#     - GpuOutOfMemory
#     - GpuFault
#     - GpuUnavailable
#     - DiskFull
#     - DependencyUnavailable
#     - AccessDenied
#     - PeerLost
#     - ResultTooLarge
#     - MissingOutput
#     - HelperFailed
#   reason: >-
#     An exit code says only that something failed. A log never explains a kill or a segmentation
#     fault, which leave no last words, and never changes the outcome.
changes := object.union_n([{"logLine": terminal.line}, _message, _sharper]) if {
	tail.raw
	relevant
} else := {}

traits := {"from_log" | changes.rule}

# The log is worth reading for the winning finding.
relevant if {
	ranking.ranked[0].level == 7
	ranking.winner.container == tail.container.name
	not ranking.winner.exitCode in {137, 139, 143}
	causes[ranking.winner.cause].read_log
}

default _message := {}

_message := {"message": text.exit(tail.container.name, object.union(ended, {"message": terminal.line}))} if {
	ended := exits.last(tail.container)
	not tail.own_message(tail.container)
}

default _sharper := {}

_sharper := object.union_n([{"rule": "log_error", "advice": ""}, terminal.finding, _distrust]) if _replaceable

_replaceable if ranking.winner.cause == "NonZeroExit"

# A runtime aborts for these, but an abort after any other error is a crash all the same.
_replaceable if {
	ranking.winner.cause == "Crashed"
	ranking.winner.exitCode == 134
	causes[terminal.finding.cause].aborts
}

_distrust := {"recoverable": true | not settings.values.logs.trust_permanent}
