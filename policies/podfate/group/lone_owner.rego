# An owner other than a Job that is given without pods, so that only its own status and events can speak.
package podfate.group.lone_owner

import data.podfate.decide.refused
import data.podfate.extend.orchestrator
import data.podfate.extend.platform
import data.podfate.facts.owners
import data.podfate.group.recorded
import data.podfate.group.result
import data.podfate.lib.text

# METADATA
# title: owner_without_pods
# description: An owner without its pods has recorded its result, or has events that say why it cannot make them.
# custom:
#   kind: group
#   causes: [RunFailed, BadConfig, Unschedulable, AdmissionRejected, Unknown]
#   reason: Pods are collected, and the lack of a failed one is no success.
finding := object.union({"rule": "owner_without_pods", "group": _group}, _result)

_group := object.union(owners.ref(_owner.kind, _owner), orchestrator.recorded_run) if {
	orchestrator.run_record
	orchestrator.recorded_run
} else := owners.ref(_owner.kind, _owner)

_owner := input.owners[0]

_result := recorded.finding(_group.kind, orchestrator.run_record) if {
	orchestrator.run_record.outcome == "Failed"
} else := {"outcome": "Succeeded"} if {
	orchestrator.run_record.outcome == "Succeeded"
} else := {
	"outcome": "Failed",
	"cause": "RunFailed",
	"origin": "Unknown",
	"message": text.detailed(sprintf("the %s has failed", [_owner.kind]), max(_failures)),
	"advice": "its pods would say why, but none that failed was given",
} if {
	count(_failures) > 0
} else := {"outcome": "Succeeded"} if {
	result.owner.outcome == "Succeeded"
} else := refused.finding if {
	refused.finding
} else := {"outcome": "Running", "inconclusive": true, "advice": "its pods were not given"}

# What the status says, in each of the ways in which it tells of a failure.
_failures contains text.message(condition) if {
	some condition in _owner.status.conditions
	[condition.type, condition.status] in {["Failed", "True"], ["Succeeded", "False"]}
}

_failures contains text.message(_owner.status) if _owner.status.phase in {"Failed", "Error"}

_failures contains owners.field(_owner, object.get(described.owner, "message", "")) if {
	some described in platform.descriptions
	_owner.kind in described.owner.kinds
	final := array.concat(described.owner.failed, object.get(described.owner, "succeeded", []))
	[state | some state in owners.states(_owner, described.owner); state in final][0] in described.owner.failed
}
