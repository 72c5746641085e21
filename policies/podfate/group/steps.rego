# A group that is a run of steps, such as a Workflow. Its owner knows the result, and its pods know why.
package podfate.group.steps

import data.podfate.extend.orchestrator
import data.podfate.group.members
import data.podfate.group.recorded
import data.podfate.lib.clock

applies if members.current[0].place.step

# What its owner has recorded, if that is given.
record := orchestrator.run_record if {
	input.owners
	applies
} else := max({[count(member.place.step.run), member.place.step.run] | some member in members.current})[1]

# Its owner may yet retry a step, or start another.
unfinished if {
	record == {}
	not input.deleted
}

# The one that the owner names, or else the first to fail. It is undefined if the pod of that step is gone.
culprit := [member | some member in _troubled; member.place.step.name == record.step][0] if {
	record.step
} else := min({[object.get(member.place, "at", clock.never), members.name(member), member] |
	some member in _troubled
})[2] if {
	not record.step
}

# METADATA
# title: run_misjudged
# description: An orchestrator failed a run over a step whose work was done.
# custom:
#   kind: group
#   causes: [RunFailed]
#   reason: If that step was all of the run, its work is done. Otherwise the later steps never ran.
finding := {
	"rule": "run_misjudged",
	"outcome": "Succeeded",
	"orchestrator": {"name": _misjudged.place.step.is_all, "outcome": "Failed", "message": record.message},
} if {
	done_all_the_same
} else := {
	"rule": "run_misjudged",
	"outcome": "Failed",
	"cause": "RunFailed",
	"origin": "System",
	"recoverable": true,
	"step": step,
	"message": sprintf("the work of step %s was done, but it was recorded as failed, which stopped the run", [step]),
	"signature": "a step that was done, and recorded as failed",
	"advice": "retry the run from that step",
} if {
	step := object.get(_misjudged.place.step, "name", members.name(_misjudged))
	object.get(record, "step", step) == step
} else := _as_recorded

done_all_the_same if {
	_misjudged.place.step.is_all
	count(members.current) == 1
	not input.unreadable
}

_troubled := [member | applies; some member in members.current; member.cause; not member.place.victim == "removed"]

_unexplained if {
	record.outcome == "Failed"
	not culprit
}

_misjudged := [member | _unexplained; some member in members.current; member.place.step.misjudged][0]

# METADATA
# title: run_recorded
# description: A run has failed, and no pod shows why, but its owner has recorded the step and its message.
# custom:
#   kind: group
#   reason: Pods are collected long before their Workflows are.
_as_recorded := object.union(recorded.finding(members.current[0].group.kind, record), {"rule": "run_recorded"}) if {
	_unexplained
	not _removed_with_cause
}

# Such as a deadline of the whole run, which each pod that it stopped shows.
_removed_with_cause if {
	not record.step
	some member in members.current
	member.cause
}
