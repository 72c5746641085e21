# Sharpens the winning finding by the log of the container that it blames.
package podfate.logs.sharpening

import data.podfate.decide.catalogue
import data.podfate.decide.ranking
import data.podfate.extend.settings
import data.podfate.facts.exits
import data.podfate.facts.stops
import data.podfate.lib.text
import data.podfate.logs.block
import data.podfate.logs.reason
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
#     An exit code says only that something failed. Behind a kill or a segmentation fault a log is
#     context, unless it ends in an error that a runtime dies of. It never changes the outcome.
changes := object.union_n([_quoted, _message, _sharper]) if {
	relevant
	reason.lines
} else := {}

traits := {"from_log" | changes.rule}

# The log is worth reading for the winning finding.
relevant if {
	ranking.ranked[0].level == catalogue.levels.exit
	ranking.winner.container == tail.container.name
	causes[ranking.winner.cause].read_log
	not _deleted
}

# A deletion explains a kill, and a rollout has many.
_deleted if {
	_killed
	stops.deletion
}

_killed if ranking.winner.exitCode in {137, 139, 143}

_killed if ranking.winner.cause in {"ProbeFailed", "Killed"}

# What a program printed before it was killed is a reason only if it printed nothing more.
_quoted := terminal.context if {
	_killed
	not _ends_in_an_error
} else := terminal.quoted

_ends_in_an_error if {
	block.final
	reason.best.part != "output"
}

default _message := {}

_message := {"message": sprintf("%s; its log ends in: %s", [ranking.winner.message, _quoted.logLine])} if {
	_killed
	not tail.in_message
} else := {"message": text.exit(tail.container.name, object.union(ended, {"message": _quoted.logLine}))} if {
	ended := exits.last(tail.container)
	not tail.own_message(tail.container)
}

default _sharper := {}

_sharper := object.union_n([{"rule": "log_error", "advice": ""}, terminal.finding, _distrust]) if {
	_replaceable
	not reason.from_other_run
}

_replaceable if ranking.winner.cause == "NonZeroExit"

# A runtime aborts for these, but an abort after any other error is a crash all the same.
_replaceable if {
	ranking.winner.cause == "Crashed"
	ranking.winner.exitCode == 134
	causes[terminal.finding.cause].aborts
}

# A runtime that says so has itself killed, or hangs until something does.
_replaceable if {
	ranking.winner.cause == "Killed"
	causes[terminal.finding.cause].aborts
	terminal.fatal
}

# A helper works with the rights of the user's service account.
_replaceable if {
	ranking.winner.cause == "HelperFailed"
	terminal.finding.cause == "AccessDenied"
	contains(terminal.line, "system:serviceaccount:")
}

_distrust := {"recoverable": true | not settings.values.logs.trust_permanent}
