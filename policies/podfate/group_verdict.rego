# The public face of the policy, for groups of pods.
package podfate

import data.podfate.group.finding
import data.podfate.group.place
import data.podfate.group.report
import data.podfate.group.roster
import data.podfate.group.ruling

# METADATA
# description: The verdict on a group, whose input has those of its pods under `members`.
# entrypoint: true
group_verdict := answered if {
	judged := [one | some request in input.members; one := member with input as object.union(_shared, request)]
	failures := [one | some one in judged; one.error]
	count(failures) == 0
	answered := judged_group with input as object.union(input, {"members": judged})
} else := [one | some request in input.members; one := verdict with input as object.union(_shared, request); one.error][0]

_shared := object.filter(input, ["now"])

# METADATA
# description: A pod's verdict, with what that on its group must know. An engine asks this of each member in turn.
# entrypoint: true
member := verdict if {
	verdict.error
} else := object.union(object.remove(verdict, ["orchestrator", "ignored"]), {"place": place.facts})

# METADATA
# description: The verdict on a group whose `members` have been judged.
# entrypoint: true
judged_group := {"error": concat("; ", report.problems), "invalid": true} if {
	count(report.problems) > 0
} else := {"error": concat("; ", ruling.problems)} if {
	count(ruling.problems) > 0
} else := report.fields

# METADATA
# description: The part that each member of such a group played.
# entrypoint: true
group_explanation := {"members": report.parts}

# For custom findings on groups: the verdicts of the members that count, each with its role.
group_members := [object.union(object.remove(one, ["place"]), {"role": one.place.role}) | some one in roster.current]

# For the same: the built-in finding on the group, with its outcome.
group_diagnosis := finding.builtin
