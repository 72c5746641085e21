# Tekton's reading of a pod in phase Pending.
package podfate.orchestrators.tekton

import data.podfate.facts.pod
import data.podfate.lib.text

_pending := ["Unknown", "ExceededNodeResources", "TaskRun Pod exceeded available resources"] if {
	some condition in pod.conditions
	condition.reason == "Unschedulable"
	contains(condition.message, "Insufficient")
} else := ["Unknown", "Pending", "Waiting for subPath directory creation to complete"] if {
	some status in _mains
	_subpath_wait(status.state.waiting)
} else := ["False", "CreateContainerConfigError", "Failed to create pod due to config error"] if {
	some waiting in _waits
	waiting.reason == "CreateContainerConfigError"
	not _subpath_wait(waiting)
} else := ["Unknown", "PullImageFailed", _waiting_text] if {
	some waiting in _waits
	waiting.reason in {
		"ImagePullBackOff", "ErrImagePull", "ErrImageNeverPull",
		"ImageInspectError", "RegistryUnavailable", "InvalidImageName",
	}
} else := ["Unknown", "Pending", _waiting_text]

_waits := [status.state.waiting | some status in array.concat(pod.init_statuses, _mains)]

_subpath_wait(waiting) if {
	waiting.reason == "CreateContainerConfigError"
	contains(waiting.message, "failed to create subPath directory")
}

_waiting_text := array.flatten([
	[sprintf("build step %q is pending with reason %q", [status.name, status.state.waiting.message]) |
		some status in _mains
	],
	[sprintf("pod status %q:%q; message: %q", [condition.type, condition.status, text.message(condition)]) |
		some condition in pod.conditions
		condition.status != "True"
	],
	[text.otherwise(pod.message, "Pending")],
])[0]
