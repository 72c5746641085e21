# METADATA
# title: marked_permanent
# description: The controller marked the pod as a permanent failure before any container had failed, and deleted it.
# custom:
#   causes: [ImageUnavailable, BadConfig, BadCommand]
#   reason: >-
#     The deletion wipes out why the pod could not start, and leaves a status that looks like a lost node's.
#     The mark keeps the cause, which may be any.
package podfate.rules.marked_permanent

import data.podfate.facts.exits
import data.podfate.facts.mark
import data.podfate.facts.pod
import data.podfate.facts.stops
import data.podfate.facts.work

rank := {"level": 4, "tier": 5}

findings contains object.union_n([mark.recorded, _blamed, {"blocked": _unstarted}]) if {
	mark.recorded
	_removed
	not work.done
	not _failed_before
}

_removed if stops.deletion

_removed if pod.ended

# Only the deletion can have ended a container that ran beside those that waited.
_failed_before if {
	some c in exits.failed_for_real
	not _ended_after_the_mark(c)
}

_failed_before if count(_unstarted) == 0

_ended_after_the_mark(c) if exits.finished(exits.last(c)) > mark.at

_unstarted := [c.index | some c in pod.containers; _never_ran(c)]

_never_ran(c) if not exits.has_run(c)

_never_ran(c) if {
	exits.lost(c.status.state.terminated)
	not exits.restarted(c)
}

_blamed := {"container": name | name := split(mark.recorded.message, ": ")[0]; name in pod.names}
