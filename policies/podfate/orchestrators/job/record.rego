# What the Job controller does with a pod. For a failed one that takes the Job's podFailurePolicy.
package podfate.orchestrators.job

import data.podfate.facts.owners
import data.podfate.facts.pod
import data.podfate.facts.stops
import data.podfate.lib.exit_codes
import data.podfate.lib.text
import data.podfate.orchestrators.kubernetes

record := {"outcome": kubernetes.outcome, "phase": "Ignore"} if {
	_let_go
} else := object.union({"outcome": "Failed"}, _action) if {
	involved
	_counts_as_failed
} else := {"outcome": "Succeeded", "phase": "Succeeded"} if {
	pod.phase == "Succeeded"
} else := {"outcome": kubernetes.outcome}

# A Job that is suspended, or has met its success policy, stops tracking its live pods.
_let_go if _live_at(suspended_at)

_let_go if {
	success.reason == "SuccessPolicy"
	stops.deletion
	owners.removed_pod_at(owners.time_of(success))
	_live_at(min([owners.time_of(success), stops.deletion]))
}

_counts_as_failed if pod.phase == "Failed"

# A pod that is being deleted is written off at once, whatever it exits with later.
_counts_as_failed if {
	not input.job.spec.podReplacementPolicy == "Failed"
	not input.job.spec.podFailurePolicy
	_live_at(stops.deletion)
}

# So is each live pod of a Job that fails.
_counts_as_failed if {
	stops.deletion
	_live_at(owners.time_of(failure))
}

_live_at(_) if not pod.ended

_live_at(at) if stops.last_exit >= at

default _action := {"phase": "Count"}

_action := [_taken(rule.action, _match(rule), index) | some index, rule in input.job.spec.podFailurePolicy.rules][0]

_taken("FailJob", match, index) := {
	"phase": "FailJob",
	"recoverable": false,
	"message": sprintf("%s matching FailJob rule at index %d", [match, index]),
}

_taken("FailIndex", _, _) := {"phase": "FailIndex", "recoverable": false}

_taken("Ignore", _, _) := {"phase": "Ignore", "recoverable": true}

_taken("Count", _, _) := {"phase": "Count"}

# The first container or condition that a rule matches, in the controller's words.
_match(rule) := array.concat(
	[sprintf("Container %s for pod %s/%s failed with exit code %d", [status.name, pod.namespace, pod.name, code]) |
		some status in array.concat(pod.statuses, pod.init_statuses)
		code := status.state.terminated.exitCode
		code != 0
		object.get(rule.onExitCodes, "containerName", null) in {status.name, null}
		exit_codes.match(rule.onExitCodes, code)
	],
	[sprintf("Pod %s/%s has condition %s", [pod.namespace, pod.name, condition.type]) |
		some condition in pod.conditions
		some pattern in rule.onPodConditions
		pattern.type == condition.type
		text.otherwise(object.get(pattern, "status", ""), "True") == condition.status
	],
)[0]
