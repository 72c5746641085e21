# What the pod's Job has done, or is bound to do.
package podfate.orchestrators.job

import data.podfate.facts.events
import data.podfate.facts.pod
import data.podfate.facts.stops
import data.podfate.lib.clock

_events := events.about("Job", object.get(input.job, "metadata", {})) if involved

# The latest event in which Kueue says why it suspended the Job.
stopped := max({[event.last, event] | some event in _events; event.reason == "Stopped"})[1]

# The first of a pair of conditions is set when the controller decides, and the second when the pods are gone.
failure := _conditions(["FailureTarget", "Failed"])[0]

success := _conditions(["SuccessCriteriaMet", "Complete"])[0]

_conditions(types) := [condition |
	involved
	some type in types
	some condition in input.job.status.conditions
	condition.type == type
	condition.status == "True"
]

# When a condition was set, or 0 if it does not say.
default time_of(_) := 0

time_of(condition) := clock.parse(condition.lastTransitionTime)

# The Job's controller took the pod down at that time, and nobody had before. It deletes pods first
# and writes its condition after them, so a deletion may be a little older. A time of 0 is not known.
removed_pod_at(at) if {
	stops.deletion >= at - (30 * clock.second)
} else if {
	not stops.deletion
	_lasted_until(at)
}

_lasted_until(_) if not pod.ended

_lasted_until(at) if {
	at > 0
	stops.last_exit >= at
}

# When the Job was suspended with this pod in it, or 0 if that is not known.
suspended_at := min(times) if {
	times := {at | some at in _suspensions; not _created_after(at); removed_pod_at(at)}
	count(times) > 0
} else := 0 if {
	involved
	stops.deletion
	not tracked
	_was_suspended
}

_suspensions contains time_of(condition) if some condition in _conditions(["Suspended"])

_suspensions contains event.last if {
	some event in _events
	event.reason == "Suspended"
	event.last > 0
}

_created := clock.parse(input.pod.metadata.creationTimestamp)

_created_after(at) if {
	at > 0
	_created > at
}

# The condition is not written yet.
_was_suspended if {
	input.job.spec.suspend
	count(_conditions(["Suspended"])) == 0
}

# A resumed Job keeps only the time of its resumption, and has no live pod from before that.
_was_suspended if {
	some condition in input.job.status.conditions
	condition.reason == "JobResumed"
	_created < time_of(condition)
	stops.deletion <= time_of(condition) + (30 * clock.second)
}

# The controller has yet to count the pod.
tracked if "batch.kubernetes.io/job-tracking" in input.pod.metadata.finalizers
