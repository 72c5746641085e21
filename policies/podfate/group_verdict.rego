# The public face of the policy, for groups of pods.
package podfate

import data.podfate.answer
import data.podfate.group.finding
import data.podfate.group.place
import data.podfate.group.report
import data.podfate.group.roster
import data.podfate.group.ruling

# METADATA
# description: The verdict on a group, whose input has those of its pods under `members`.
# entrypoint: true
group_verdict := failures[0] if {
	failures := [one | some one in _judged; one.error]
} else := answered if {
	answered := judged_group with input as object.union(input, {"members": _judged})
}

_judged := [_judge(request) | some request in input.members]

_judge(request) := one if {
	one := member with input as object.union(object.filter(input, ["now"]), request)
}

# METADATA
# description: A pod's verdict, with what that on its group must know. An engine asks this of each member in turn.
# entrypoint: true
member := verdict if {
	count(_problems) > 0
} else := object.union(answer.judgement, {"place": place.facts})

# METADATA
# description: Both of a pod's answers, for an engine that wants them from one evaluation.
# entrypoint: true
judged_pod := {"verdict": verdict, "member": member}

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
