# Flyte's reading of a pod in phase Failed, which it always retries.
package podfate.orchestrators.flyte

import data.podfate.facts.pod
import data.podfate.lib.text

_failed := _retryable("System", "Interrupted", _failure_message) if {
	_interrupted
} else := _retryable("User", _failure_code, _failure_message)

_interrupted if pod.reason in {"Shutdown", "Terminated", "NodeShutdown", "NodeAffinity"}

_interrupted if _failure_code == "UnknownError"

_interrupted if {
	some status in _all_statuses
	status.name == _primary
	_killed(_termination(status))
}

# The last container to suggest a code wins.
_failure_code := code if {
	code := array.reverse([_suggested_code(_termination(status)) | some status in _all_statuses])[0]
} else := text.otherwise(pod.reason, "UnknownError")

_suggested_code(terminated) := "OOMKilled" if _oom(terminated)

_suggested_code(terminated) := "Interrupted" if _killed(terminated)

_failure_message := concat("", array.concat(
	[text.otherwise(pod.message, "Pod failed. No message received from kubernetes.")],
	[_exit_line(status.name, _termination(status)) | some status in _all_statuses],
))

# Flyte prefers the run before the last.
_termination(status) := terminated if terminated := status.lastState.terminated

else := status.state.terminated
