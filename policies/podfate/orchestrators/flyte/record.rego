# What Flyte v2 records for a task's pod, quirks included.
package podfate.orchestrators.flyte

import data.podfate.facts.pod
import data.podfate.lib.text

record := object.union(_result, _meanings[_result.phase])

_meanings := {
	"Queued": {"outcome": "Pending"},
	"Initializing": {"outcome": "Pending"},
	"Running": {"outcome": "Running"},
	"Undefined": {"outcome": "Running"},
	"Success": {"outcome": "Succeeded"},
	"RetryableFailure": {"outcome": "Failed", "recoverable": true},
	"PermanentFailure": {"outcome": "Failed", "recoverable": false},
}

_retryable(origin, code, message) := {"phase": "RetryableFailure", "origin": origin, "code": code, "message": message}

_permanent(origin, code, message) := {"phase": "PermanentFailure", "origin": origin, "code": code, "message": message}

# Error files are read after a success only.
_result := _from_error_files if {
	_by_phase.phase == "Success"
	count(input.errorFiles) > 0
} else := _retryable("System", "UnexpectedObjectDeletion", message) if {
	input.pod.metadata.deletionTimestamp
	_meanings[_by_phase.phase].outcome in {"Pending", "Running"}
	message := sprintf("object [%s/%s] terminated unexpectedly in the background", [pod.namespace, pod.name])
} else := _by_phase

_by_phase := _succeeded if {
	pod.phase == "Succeeded"
} else := _failed if {
	pod.phase == "Failed"
} else := _pending if {
	pod.phase == "Pending"
} else := {"phase": "Undefined"} if {
	pod.phase == "Unknown"
} else := {"phase": "Queued"} if {
	pod.phase == "Unschedulable"
} else := _by_primary if {
	_primary
} else := _succeeded if {
	count(pod.statuses) > 0
	not _busy_or_failed
} else := {"phase": "Running"}

_all_statuses := array.flatten([pod.init_statuses, pod.statuses, pod.ephemeral_statuses])

_oom(terminated) if contains(terminated.reason, "OOMKilled")

_killed(terminated) if {
	terminated.exitCode in {137, 247}
	not _oom(terminated)
}

_exit_line(name, terminated) := sprintf("\r\n[%s] terminated with ExitCode 0.", [name]) if {
	terminated.exitCode == 0
} else := _long_exit_line(name, terminated)

_long_exit_line(name, terminated) := sprintf(
	"\r\n[%s] terminated with exit code (%d). Reason [%s]. Message: \n%s.",
	[name, terminated.exitCode, text.reason(terminated), text.message(terminated)],
)

default _succeeded := {"phase": "Success"}

_succeeded := _retryable("User", "OOMKilled", "Pod reported success despite being OOMKilled") if {
	some status in _all_statuses
	_oom(status.state.terminated)
}

_busy_or_failed if {
	some status in array.concat(pod.init_statuses, pod.statuses)
	_unsettled(status.state)
}

_unsettled(state) if _busy(state)

_unsettled(state) if state.terminated.exitCode != 0

_busy(state) if state.waiting

_busy(state) if state.running

_primary_state := [status.state | some status in pod.statuses; status.name == _primary][0]

_by_primary := {"phase": "Running"} if {
	_busy(_primary_state)
} else := _primary_ended(_primary_state.terminated) if {
	_primary_state.terminated
} else := {"phase": "Running"} if {
	some spec in input.pod.spec.containers
	spec.name == _primary
} else := _permanent(
	"User", "PrimaryContainerNotFound",
	sprintf("Primary container [%s] not found in pod's container statuses", [_primary]),
)

_primary_ended(terminated) := {"phase": "Success"} if {
	terminated.exitCode == 0
	not _oom(terminated)
} else := _retryable("System", text.reason(terminated), _long_exit_line(_primary, terminated)) if {
	_killed(terminated)
} else := _retryable("User", text.reason(terminated), _long_exit_line(_primary, terminated))
