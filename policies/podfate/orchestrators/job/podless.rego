# A Job that has no pod: it never got one, or they are gone.
package podfate.orchestrators.job

import data.podfate.extend.settings
import data.podfate.facts.owners
import data.podfate.lib.clock
import data.podfate.lib.rows
import data.podfate.orchestrators.job.wordings as tables

# METADATA
# title: job_without_pods
# description: A Job has no pod, and its conditions, its FailedCreate events or the controller's event say why.
# custom:
#   kind: group
#   causes: [BadConfig, Unschedulable, AdmissionRejected, DeadlineExceeded, Unknown]
#   reason: >-
#     A quota that is merely full may free up, and a webhook may come back, but a spec that is refused stays so.
podless := object.union(_finding, {"rule": "job_without_pods", "group": owners.ref("Job", input.job)})

_finding := {"outcome": "Succeeded"} if {
	batch.outcome == "Succeeded"
} else := object.union(_stopped_as_permanent, {"outcome": "Failed"}) if {
	_stopped_as_permanent
} else := object.union(_refused, _timing(_refused.cause)) if {
	_refused
} else := {"outcome": "Failed", "cause": "DeadlineExceeded", "message": refusal} if {
	failure.reason == "DeadlineExceeded"
} else := {"outcome": "Failed", "cause": "Unknown", "message": refusal, "advice": _gone} if {
	failure
} else := {"outcome": "Running", "inconclusive": true, "advice": "the Job has pods, which were not given"} if {
	input.job.status.active > 0
} else := object.union({"outcome": "Pending"}, _unexplained)

_gone := "the Job's pods are gone, so only a watch could have seen why they failed"

default _unexplained := {}

_unexplained := {"needs": [{"evidence": "events"}], "advice": "the Job's events may say why it has no pod"} if {
	not input.events
	not input.job.spec.suspend
}

# The last refusal counts, unless a pod was made after it.
_refusal := event if {
	event := max({[candidate.last, candidate] | some candidate in _events; candidate.reason == "FailedCreate"})[1]
	count([made | some made in _events; made.reason == "SuccessfulCreate"; made.last >= event.last]) == 0
}

_refused := {"cause": _cause, "message": _refusal.message, "advice": _advice[_cause], "at": _refusal.first}

_cause := "BadConfig" if {
	_beyond_quota
} else := cause if {
	cause := rows.cause(tables.creation, _refusal.message)
} else := "Unknown"

_advice := {
	"BadConfig": "the API server refuses the Job's pods; mend the template, or what the message names",
	"Unschedulable": "the namespace's quota is full; the Job goes on when there is room",
	"AdmissionRejected": "the API server could not admit the Job's pods; the Job keeps trying",
	"Unknown": "the Job cannot make its pods, and keeps trying",
}

# The pod alone asks for more than the whole quota.
_beyond_quota if {
	pattern := `requested: (\S+), used: \S+, limited: (\S+)`
	[_, requested, limited] := regex.find_all_string_submatch_n(pattern, _refusal.message, 1)[0]
	some resource, amount in _amounts(requested)
	amount > _amounts(limited)[resource]
}

_amounts(list) := {name: units.parse(amount) | some pair in split(list, ","); [name, amount] := split(pair, "=")}

# As for a container that cannot start, there is a grace period in which to make what is missing.
_timing(cause) := {"outcome": "Failed"} if {
	failure
} else := {"outcome": "Pending"} if {
	cause != "BadConfig"
} else := {"outcome": "Pending", "recheckAfter": clock.duration(_grace_ends - clock.now)} if {
	_grace_ends > clock.now
} else := {"outcome": "Failed"}

_grace_ends := _refusal.first + time.parse_duration_ns(settings.values.grace.start)
