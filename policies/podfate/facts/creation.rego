# An owner that is judged without a pod: the pods that it made, and why it can make no more.
package podfate.facts.creation

import data.podfate.facts.events
import data.podfate.facts.owners
import data.podfate.lib.clock
import data.podfate.lib.text

owner := input.job

owner := input.owners[0] if not input.job

kind := "Job" if input.job

else := owner.kind

# The events of the last pod that it made, which outlast the pod.
last_pod_events := events.about("Pod", text.compact({
	"name": trim_prefix(_last_made[1], "Created pod: "),
	"namespace": object.get(owner, ["metadata", "namespace"], ""),
}))

# The last refusal counts, unless a pod was made after it. A Deployment has that of its ReplicaSet as a condition.
refusal := event if {
	event := max({[refused.last, refused] | some refused in _events; refused.reason == "FailedCreate"})[1]
	count([made | some made in _made; made.last >= event.last; not _lacks_pods]) == 0
	not _has_all_pods
} else := {"message": message, "first": owners.time_of(condition)} if {
	some condition in owner.status.conditions
	[condition.type, condition.status, condition.reason] == ["ReplicaFailure", "True", "FailedCreate"]
	message := text.otherwise(text.message(condition), "FailedCreate")
}

deleted_a_pod if "SuccessfulDelete" in {event.reason | some event in _events}

has_pods if {
	some field in ["active", "replicas", "currentNumberScheduled"]
	is_number(owner.status[field]) # a CronJob lists what is active
	owner.status[field] > 0
}

_events := events.about(kind, object.get(owner, "metadata", {}))

_made := [event | some event in _events; event.reason == "SuccessfulCreate"]

_last_made := max({[event.last, event.message] | some event in _made})

# It makes pods in batches, so some may be made in the second in which others are refused.
_lacks_pods if {
	some condition in owner.status.conditions
	[condition.type, condition.status] == ["ReplicaFailure", "True"]
}

# It has not come again, though these try at least every 17 minutes. A Job may have given up, which its status tells.
refusal_is_old if {
	not input.job
	not _lacks_pods
	refusal.last > 0
	clock.now - refusal.last > 2400 * clock.second
}

_has_all_pods if object.get(owner, ["status", "replicas"], 0) >= owner.spec.replicas

_has_all_pods if {
	wanted := {object.get(input.job.spec, "parallelism", 1)} | {left |
		left := input.job.spec.completions - object.get(input.job.status, "succeeded", 0)
	}
	input.job.status.active >= min(wanted)
}

_has_all_pods if owner.status.currentNumberScheduled >= owner.status.desiredNumberScheduled
