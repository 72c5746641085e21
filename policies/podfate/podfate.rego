# The public face of the policy. Every package below this one is private.
package podfate

import data.podfate.compare.attempt
import data.podfate.decide.catalogue
import data.podfate.decide.decision
import data.podfate.decide.outcome
import data.podfate.decide.ranking
import data.podfate.extend.custom
import data.podfate.extend.orchestrator
import data.podfate.extend.platform
import data.podfate.extend.settings
import data.podfate.facts.bystanders
import data.podfate.facts.pod
import data.podfate.facts.roles
import data.podfate.group.answer as group_answer
import data.podfate.group.decision as group_decision
import data.podfate.group.finding as group_finding
import data.podfate.group.member_facts
import data.podfate.group.members
import data.podfate.logs.extensions
import data.podfate.logs.sharpening
import data.podfate.next.attempt as next
import data.podfate.report.answer

# METADATA
# description: The verdict, or an error while the settings or a custom rule cannot be used.
# entrypoint: true
verdict := {"error": concat("; ", _problems)} if count(_problems) > 0

else := answer.fields

_problems := (settings.problems | custom.problems) | ranking.problems

# METADATA
# description: What an engine asks once, with no input.
# entrypoint: true
about := {
	"orchestrators": orchestrator.names,
	"ranking": catalogue.ranking,
	"keys": custom.keys,
	"compares": true,
	"problems": union({settings.problems, catalogue.problems, platform.problems, extensions.problems}),
	"warnings": extensions.warnings,
}

# For custom rules: every container, with its role before custom ignores.
containers := [{"name": c.name, "status": c.status, "role": roles.builtin[c.index]} | some c in pod.containers]

# For custom findings: the built-in winning finding, with the outcome that it leads to.
diagnosis := object.union(ranking.winner, {"outcome": outcome.builtin})

# The same, once the log has sharpened it. An empty advice stands for that of the cause.
log_diagnosis := {key: value |
	some key, value in object.union(diagnosis, sharpening.changes)
	[key, value] != ["advice", ""]
} if {
	count(sharpening.changes) > 0
} else := diagnosis

# METADATA
# description: The reasoning behind the verdict.
# entrypoint: true
explanation := {
	"containers": [object.union(_set_aside_by(c), {"name": c.name, "role": roles.of[c.index]}) |
		some c in pod.containers
	],
	"outranked": [object.filter(finding, {"rule", "cause", "container", "message"}) |
		some finding in decision.outranked
	],
}

_set_aside_by(c) := {key: bystanders.reason(c)[key] | some key in ["rule", "why"]}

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
} else := object.union(answer.judgement, {"place": member_facts.place})

# METADATA
# description: All of a pod's answers, for an engine that wants them from one evaluation.
# entrypoint: true
judged_pod := {"verdict": verdict, "member": member, "attempt": attempt.fields}

# METADATA
# description: A pod's verdict, with what the `history` of other pods is made of.
# entrypoint: true
compared_pod := {"verdict": verdict, "attempt": attempt.fields}

# METADATA
# description: The verdict on a group whose `members` have been judged.
# entrypoint: true
judged_group := {"error": concat("; ", group_answer.problems), "invalid": true} if {
	count(group_answer.problems) > 0
} else := {"error": concat("; ", group_decision.problems)} if {
	count(group_decision.problems) > 0
} else := group_answer.fields

# METADATA
# description: The part that each member of such a group played.
# entrypoint: true
group_explanation := {"members": group_answer.parts}

# METADATA
# description: What a pod that is about to be made should get, after the attempt under `last`.
# entrypoint: true
next_attempt := next.fields

# For custom findings on groups: the verdicts of the members that count, each with its role.
group_members := [object.union(object.remove(one, ["place"]), {"role": one.place.role}) | some one in members.current]

# For the same: the built-in finding on the group, with its outcome.
# The union shows the compiler that it is an object.
group_diagnosis := object.union(group_finding.builtin, {})
