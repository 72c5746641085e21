# What the pod's Job has done, or is bound to do.
package podfate.orchestrators.job

import data.podfate.facts.events
import data.podfate.facts.exits
import data.podfate.facts.owners
import data.podfate.facts.pod
import data.podfate.facts.restarts
import data.podfate.facts.roles
import data.podfate.facts.stops
import data.podfate.lib.clock

_events := events.about("Job", object.get(input.job, "metadata", {})) if involved

# The latest event in which Kueue says why it suspended the Job.
stopped := max({[event.last, event] | some event in _events; event.reason == "Stopped"})[1]

# The first of a pair of conditions is set when the controller decides, and the second when the pods are gone.
failure := condition if {
	condition := _conditions(["FailureTarget", "Failed"])[0]
} else := _as_condition({
	"BackoffLimitExceeded", "DeadlineExceeded", "PodFailurePolicy",
	"FailedIndexes", "MaxFailedIndexesExceeded",
})

success := condition if {
	condition := _conditions(["SuccessCriteriaMet", "Complete"])[0]
} else := {"lastTransitionTime": input.job.status.completionTime} if {
	involved
	described
}

# kubectl describes neither a Job's conditions nor its podFailurePolicy.
described if input.job.metadata.annotations["podfate.io/described"]

_as_condition(reasons) := [{"reason": event.reason, "message": event.message} |
	described
	some event in _events
	event.reason in reasons
][0]

_conditions(types) := [condition |
	involved
	some type in types
	some condition in input.job.status.conditions
	condition.type == type
	condition.status == "True"
]

# When the Job was suspended with this pod in it, or 0 if that is not known.
suspended_at := min(times) if {
	times := {at | some at in _suspensions; owners.removed_this_pod_at(at)}
	count(times) > 0
} else := 0 if {
	involved
	stops.deletion
	not tracked
	_was_suspended
}

_suspensions contains owners.time_of(condition) if some condition in _conditions(["Suspended"])

_suspensions contains event.last if {
	some event in _events
	event.reason == "Suspended"
	event.last > 0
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
	pod.created_at < owners.time_of(condition)
	stops.deletion <= owners.time_of(condition) + (30 * clock.second)
}

# The controller has yet to count the pod.
tracked if "batch.kubernetes.io/job-tracking" in input.pod.metadata.finalizers

# The containers whose restarts have spent the last of the Job's retries.
restarted_too_often := [c |
	failure.reason == "BackoffLimitExceeded"
	owners.removed_pod_at(owners.time_of(failure))
	some c in roles.counted
	ended := c.status.lastState.terminated
	ended.exitCode != 0
	not exits.lost(ended)
	not _done_before_the_failure(c)
	owners.time_of(failure) - exits.finished(ended) < restarts.long_run * clock.second
]

_done_before_the_failure(c) if {
	exits.clean(c)
	exits.finished(c.status.state.terminated) < owners.time_of(failure)
}
