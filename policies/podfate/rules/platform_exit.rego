# METADATA
# title: platform_exit
# description: A container's exit code has a meaning on the pod's platform.
# custom:
#   causes: [NonZeroExit, OutOfMemory, MissingDependency, DeadlineExceeded, BadCommand, Killed, Crashed, HelperFailed]
#   reason: >-
#     The platform's own program chose the code, so it says more than that something failed.
package podfate.rules.platform_exit

import data.podfate.extend.platform
import data.podfate.facts.exits
import data.podfate.facts.roles
import data.podfate.lib.rows
import data.podfate.lib.text

rank := {"level": 7, "tiebreak": 15}

findings contains object.union_n([
	exits.blame(c, object.union({"message": object.get(row, "meaning", "")}, exits.last(c)), cause),
	object.filter(row, ["origin", "advice"]),
]) if {
	table := platform.description.exits
	some c in exits.failed_for_real
	row := [candidate | some candidate in table; _fits(candidate, c, exits.last(c))][0]
	cause := object.get(row, "cause", "NonZeroExit")
	not _only_a_crash_loop(c, cause)
}

_fits(row, c, terminated) if {
	_about(row, c)
	_has_code(row, terminated)
	rows.admits(row, lower(text.message(terminated)))
}

_about(row, c) if {
	some pattern in row.containers
	glob.match(pattern, null, c.name)
}

_about(row, c) if {
	not row.containers
	roles.of[c.index] == "workload"
}

_has_code(row, terminated) if terminated.exitCode in row.codes

_has_code(row, terminated) if {
	not row.codes
	not exits.signalled(terminated)
}

_only_a_crash_loop(c, "NonZeroExit") if exits.looping(c)
