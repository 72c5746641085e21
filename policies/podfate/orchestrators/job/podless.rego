# A Job that has no pod: it never got one, or they are gone.
package podfate.orchestrators.job

import data.podfate.decide.last_pod
import data.podfate.decide.refused
import data.podfate.decide.waited
import data.podfate.facts.owners
import data.podfate.scheduling.queues

# METADATA
# title: job_without_pods
# description: A Job has no pod, and its conditions, or its own or its last pod's events, say why.
# custom:
#   kind: group
#   causes:
#     [BadConfig, Unschedulable, AdmissionRejected, DeadlineExceeded, CrashLoop, Evicted, Preempted, Killed, Unknown]
#   reason: >-
#     A quota that is merely full may free up, and a webhook may come back, but a spec that is refused stays so.
podless := object.union_n([
	{"at": owners.time_of(failure) | _finding.outcome == "Failed"},
	{"signature": sprintf("%s in a Job of %s", [_finding.cause, _program]) | _finding.cause},
	_finding,
	{"rule": "job_without_pods", "group": owners.ref("Job", input.job)},
])

_program := object.get(input.job, ["spec", "template", "spec", "containers", 0, "image"], name) if {
	name := object.get(input.job, ["metadata", "name"], "")
}

_finding := {"outcome": "Succeeded"} if {
	batch.outcome == "Succeeded"
} else := object.union(_stopped_as_permanent, {"outcome": "Failed"}) if {
	_stopped_as_permanent
} else := _refused if {
	_refused
} else := waited.explained("Job", {"outcome": "Failed", "cause": "DeadlineExceeded", "message": refusal}) if {
	failure.reason == "DeadlineExceeded"
} else := object.union(last_pod.finding, {"outcome": "Failed", "message": message}) if {
	failure
	message := concat("; ", [refusal, last_pod.finding.message])
} else := {"outcome": "Failed", "cause": "Unknown", "message": refusal, "advice": _gone} if {
	failure
} else := {"outcome": "Running", "inconclusive": true, "advice": "the Job has pods, which were not given"} if {
	input.job.status.active > 0
} else := object.union(queues.kueue(input.job), {"outcome": "Pending", "cause": "Unschedulable"}) if {
	input.job.spec.suspend
	queues.kueue(input.job)
} else := object.union({"outcome": "Pending"}, _unexplained)

_gone := "the Job's pods are gone, so only a watch could have seen why they failed"

default _unexplained := {}

_unexplained := {"needs": [{"evidence": "events"}], "advice": "the Job's events may say why it has no pod"} if {
	not input.events
	not input.job.spec.suspend
}

# A Job that is suspended has stopped trying.
_refused := refused.finding if {
	not failure
	not input.job.spec.suspend
}

_refused := object.union_n([
	object.remove(refused.finding, ["recheckAfter", "ongoing", "at"]),
	{"outcome": "Failed", "message": concat("; ", [refusal, refused.finding.message])},
	{"seenSince": time.format(refused.finding.at) | refused.finding.at > 0},
]) if {
	failure
}
