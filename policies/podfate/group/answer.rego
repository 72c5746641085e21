# Assembles the verdict on a group. A part that is undefined is left out.
package podfate.group.answer

import data.podfate.extend.orchestrator
import data.podfate.group.advice
import data.podfate.group.blame
import data.podfate.group.decision
import data.podfate.group.finding
import data.podfate.group.members
import data.podfate.group.result
import data.podfate.group.steps
import data.podfate.report.retry

problems contains sprintf("the members are of different groups: %s", [concat(", ", array.slice(names, 0, 3))]) if {
	count(_groups) > 1
	not _one_job_in_parts
	names := [concat(" ", [ref.kind, trim_prefix(concat("/", [object.get(ref, "namespace", ""), ref.name]), "/")]) |
		some ref in _groups
	]
}

fields[key] := value if {
	some key, value in _finding
	not key in {"advice", "inconclusive", "at", "avoidNode", "group", "needs"}
}

fields["group"] := _named

fields["step"] := blame.culprit.place.step.name if _finding.culprit == members.name(blame.culprit)

fields["final"] if result.owner

fields["intended"] if {
	finding.cancelled
	not decision.by_custom_rule
}

fields["members"] := count(members.current)

fields["collateral"] := count(_collateral)

fields["inconclusive"] if _inconclusive

fields["platform"] := min({member.platform | some member in members.current})

fields["at"] := _finding.at if is_string(_finding.at)

fields["at"] := time.format(_finding.at) if {
	is_number(_finding.at)
	_finding.at > 0
}

fields["retry"] := retry.planned(_finding, _circumstances) if _finding.outcome == "Failed"

fields["advice"] := advice.sentences if count(advice.sentences) > 0

fields["needs"] := advice.needs if count(advice.needs) > 0

fields["recheckAfter"] := advice.recheck_after

# Each member that was given, with the part that it played and why.
parts := [object.union_n([
	object.filter(member, ["outcome", "cause"]),
	{"pod": name, "part": part, "why": why},
	{"replaced": true | not member in _standing},
]) |
	some [name, member] in sort([[members.name(member), member] | some member in members.given])
	[part, why] := _part(member)
]

_finding := decision.finding

_named := object.get(finding.builtin, "group", _group)

_groups := {_ref(member) | some member in members.given}

_ref(member) := ref if {
	ref := member.group
} else := object.union({"kind": "Pod", "name": ""}, object.remove(object.get(member, "pod", {}), ["uid"]))

# Without the object that ties them, a platform's pods may go by the names of their own parts.
_one_job_in_parts if {
	count({ref.kind | some ref in _groups}) == count(_groups)
	count({[member.platform, object.get(member.group, "namespace", "")] | some member in members.given}) == 1
	every member in members.given {
		member.platform
	}
}

default _group := {}

_group := max(_groups)

_inconclusive if _finding.inconclusive

_inconclusive if {
	not decision.by_custom_rule
	count(result.why_inconclusive) > 0
}

_collateral := [] if {
	not _finding.cause
} else := blame.victims if {
	count(blame.suspects) > 0
	not _ruled_by_culprit
} else := [member |
	some member in blame.troubled
	members.name(member) != _finding.culprit
	not blame.apart(member)
] if {
	_ruled_by_culprit
} else := []

_ruled_by_culprit if {
	_finding.culprit
	not blame.independent
}

_circumstances["changes"] := _changes

_circumstances["inconclusive"] if _inconclusive

_circumstances["refusal"] := _refusal

_circumstances[key] := finding.representative.place.counted[key] if {
	not input.budget
	some key in ["retries", "seen"]
}

_refusal := result.owner.message if {
	members.current[0].place.batch
} else := sprintf("the %s has ended", [_named.kind]) if {
	not input.budget
	_run_has_failed
} else := finding.representative.place.refusal

_run_has_failed if steps.record.outcome == "Failed"

_run_has_failed if orchestrator.run_record.outcome == "Failed"

default _changes := {}

# A node is to be avoided only where one member's is at fault.
_changes := finding.representative.place.changes if {
	blame.culprit.cause == _finding.cause
} else := object.filter(finding.representative.place.changes, ["memory"]) if {
	finding.representative.cause == _finding.cause
}

_standing := {member | some member in members.current}

_collateral_names := {members.name(member) | some member in _collateral}

_part(member) := ["neither", "a later pod or attempt has taken its place"] if {
	not member in _standing
} else := ["culprit", _why_culprit(member)] if {
	members.name(member) == _finding.culprit
} else := ["victim", _why_victim(member)] if {
	members.name(member) in _collateral_names
} else := ["neither", "it is not in trouble"] if {
	not member.cause
} else := ["neither", "the group succeeded all the same"] if {
	_finding.outcome == "Succeeded"
} else := ["victim", _why_victim(member)] if {
	member.place.victim
} else := ["neither", "its platform replaces such a pod"] if {
	member.place.role == "replaceable"
	not _finding.cause == member.cause
} else := ["neither", "it failed by itself, at another time"] if {
	blame.apart(member)
} else := ["neither", "nothing shows that its trouble came first"]

default _why_victim(_) := "the culprit's failure explains its own"

_why_victim(member) := {
	"lost_peer": "it lost a peer",
	"waiting": "it was only waiting for another pod",
	"removed": "its owner removed it",
	"deleted": "it was deleted",
}[member.place.victim]

_why_culprit(member) := "the launcher says that a rank died there" if {
	finding.representative.place.accuses
	finding.representative != member
} else := "it failed first" if {
	count(blame.suspects) > 1
} else := "no other member's failure explains its own"
