# The parts of a status that `kubectl describe` leaves out, or that were cut from its text, where the rest shows them.
package podfate.facts.restored

import data.podfate.facts.events
import data.podfate.lib.text

# It was cut out, or kubectl printed Terminating in its place. That a pod has ended is never supposed.
phase := input.pod.status.phase if {
	input.pod.status.phase != ""
} else := "Running" if {
	some status in statuses
	_has_run(status)
} else := "Pending" if {
	input.pod.metadata.deletionTimestamp
}

init_statuses := [_status(status) | some status in input.pod.status.initContainerStatuses]

statuses := [_by_events] if {
	_by_events
} else := [_status(status) | some status in input.pod.status.containerStatuses]

conditions := [_condition(condition) | some condition in input.pod.status.conditions] if {
	input.pod.status.conditions
} else := [_condition({"type": "PodScheduled", "status": "False"}) | _last_step.reason == "FailedScheduling"]

containers_cut if {
	not input.pod.spec.containers[0]
	not input.pod.spec.initContainers[0]
}

_has_run(status) if status.state.running

_has_run(status) if status.lastState.terminated

_has_run(status) if {
	status.state.terminated
	input.pod.metadata.deletionTimestamp
}

# These objects are spelled out, since object.union would hide a custom rule's misspelt field from the engine.
_status(status) := {
	"name": object.get(status, "name", ""), "image": object.get(status, "image", ""),
	"containerID": object.get(status, "containerID", ""),
	"ready": object.get(status, "ready", false), "restartCount": object.get(status, "restartCount", 0),
	"state": _state(status, "state", object.get(status, "state", {})),
	"lastState": _state(status, "lastState", object.get(status, "lastState", {})),
}

# A status cannot lack an exit code, so the reader lists the states that did. 137 is only the usual one.
_state(status, key, state) := {"waiting": {"reason": state.waiting.reason, "message": _start_error(status)}} if {
	state.waiting
} else := {"terminated": {
	"reason": "OOMKilled", "exitCode": 137, "message": text.message(state.terminated),
	"startedAt": object.get(state.terminated, "startedAt", null),
	"finishedAt": object.get(state.terminated, "finishedAt", null),
}} if {
	state.terminated.reason == "OOMKilled"
	concat("/", [status.name, key]) in split(input.pod.metadata.annotations["podfate.io/no-exit-code"], " ")
} else := state

# kubectl prints no waiting message. The kubelet reports a failed pull in other words than these.
_start_error(status) := messages[count(messages) - 1] if {
	endswith(status.state.waiting.reason, "Error")
	not status.state.waiting.message
	messages := array.concat(
		[last.message | last := status.lastState.terminated; last.reason == "StartError"],
		[trim_prefix(event.message, "Error: ") |
			some event in events.own
			event.reason == "Failed"
			regex.match(`(?s)^Error: .* `, event.message)
			events.concerns(event, status)
		],
	)
}

_condition(condition) := object.union(condition, {"lastTransitionTime": input.pod.status.startTime}) if {
	[condition.type, condition.status] == ["PodScheduled", "True"]
} else := object.union_n([condition, {"reason": "Unschedulable", "message": event.message}, since]) if {
	[condition.type, condition.status] == ["PodScheduled", "False"]

	# kubectl sorts by a time that the scheduler's events lack, so their ages go before their order.
	event := max({[own.last, at, own] | some at, own in events.own; own.reason == "FailedScheduling"})[2]
	since := {"lastTransitionTime": time.format(event.first) | event.first > 0}
} else := condition

# A pod of which only the events are left is in the state that the last of them report. kubectl sorts them by time.
_only_events if {
	containers_cut
	not input.pod.status.containerStatuses
	object.get(input.pod.status, "phase", "") in {"", "Pending"}
	count(events.own) > 0
}

_last_step := array.reverse([event | _only_events; some event in events.own; _is_step(event)])[0]

_is_step(event) if event.reason in {"FailedScheduling", "Scheduled", "Started"}

_is_step(event) if regex.match(`^Error: (ErrImage\w+|ImagePullBackOff|InvalidImageName)$`, event.message)

_by_events := {"name": _last_step.container, "state": {"waiting": {"reason": reason}}} if {
	startswith(_last_step.message, "Error: ")
	reason := trim_prefix(_last_step.message, "Error: ")
} else := {"name": "", "state": {"waiting": {"reason": "ContainerCreating"}}} if {
	_only_events
	not _last_step.reason == "FailedScheduling"
	not _last_step.reason == "Started"
}
