# Flyte's reading of a pod in phase Pending: the first condition that decides wins.
package podfate.orchestrators.flyte

import data.podfate.facts.pod
import data.podfate.lib.clock
import data.podfate.lib.text

default _pending := {"phase": "Queued"}

_pending := [_by_condition(condition) | some condition in pod.conditions][0]

_by_condition(condition) := {"phase": "Queued"} if condition.type == "Unschedulable"

_by_condition(condition) := {"phase": "Queued"} if {
	condition.type == "PodScheduled"
	condition.status == "False"
}

_by_condition(condition) := _not_ready(condition, text.reason(_first_waiting)) if {
	condition.type == "Ready"
	condition.status == "False"
}

_first_waiting := array.concat(
	[status.state.waiting | some status in pod.init_statuses],
	[status.state.waiting | some status in pod.statuses; not status.ready],
)[0]

_graces := {"CreateContainerError": "3m0s", "CreateContainerConfigError": "0s", "ImagePullBackOff": "3m0s"}

_not_ready(condition, reason) := {"phase": "Initializing"} if {
	reason in {"ErrImagePull", "ContainerCreating", "PodInitializing"}
} else := {"phase": "Initializing"} if {
	clock.now - clock.parse(condition.lastTransitionTime) < time.parse_duration_ns(_graces[reason])
} else := _start_failure(
	reason,
	concat("|", [text.reason(condition), reason]),
	concat("|", array.concat(
		[sprintf("Grace period [%s] exceeded", [grace]) | grace := _graces[reason]],
		[text.message(condition), text.message(_first_waiting)],
	)),
)

_start_failure(reason, code, message) := _permanent("User", code, message) if {
	reason in {"CreateContainerError", "CreateContainerConfigError", "InvalidImageName"}
} else := _retryable("User", code, message) if {
	reason == "ImagePullBackOff"
	not contains(text.message(_first_waiting), "429 Too Many Requests")
} else := _retryable("System", code, message)
