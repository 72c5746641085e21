# What Tekton records in a TaskRun's Succeeded condition, quirks included.
package podfate.orchestrators.tekton

import data.podfate.facts.pod
import data.podfate.lib.text

record := {"outcome": _outcome, "phase": _condition[0], "code": _condition[1], "message": _condition[2]}

_outcome := outcome if {
	outcome := {"True": "Succeeded", "False": "Failed"}[_condition[0]]
} else := "Pending" if {
	pod.phase == "Pending"
} else := "Running"

# The condition as [status, reason, message].
_condition := ["False", _failure_reason, _failure_message] if {
	_over
	_failed
} else := ["True", "Succeeded", "All Steps have completed executing"] if {
	_over
} else := _pending if {
	pod.phase == "Pending"
} else := ["Unknown", "Running", "Not all Steps in the Task have finished executing"]

_mains := [c.status | some c in pod.containers; c.kind == "regular"; c.status.name]

_steps := [status | some status in _mains; _is_step(status.name)]

_is_sidecar(name) if startswith(name, "sidecar-")

_oom(status) if status.state.terminated.reason == "OOMKilled"

_non_zero(status) if status.state.terminated.exitCode != 0

_over if {
	_steps_over
	not _native_sidecars_linger
}

_steps_over if pod.ended

_steps_over if _oom(_steps[_])

_steps_over if {
	pod.phase == "Running"
	_all_ended(_mains, array.concat(_steps, [status | some status in _mains; status.name == _results_sidecar]))
}

_native_sidecars_linger if {
	some spec in input.pod.spec.initContainers
	spec.restartPolicy == "Always"
	_is_sidecar(spec.name)
	not _inits_over
}

_inits_over if pod.phase == "Failed"

_inits_over if {
	pod.phase in {"Running", "Succeeded"}
	_all_ended(pod.init_statuses, pod.init_statuses)
}

_all_ended(listed, awaited) if {
	count(listed) > 0
	every status in awaited {
		status.state.terminated
	}
}

_failed if pod.phase == "Failed"

_failed if _oom(_steps[_])

_failed if _non_zero(_steps[_])

_init_sidecars := [status | some status in pod.init_statuses; _is_sidecar(status.name)]

_other_inits := [status | some status in pod.init_statuses; not _is_sidecar(status.name)]

_main_sidecars := [status | some status in _mains; _is_sidecar(status.name)]

_culprit := array.flatten([
	[{"reason": "SidecarOOM", "status": s, "init": true} | some s in _init_sidecars; _oom(s)],
	[{"reason": "InitContainerOOM", "status": s, "init": true} | some s in _other_inits; _oom(s)],
	[{"reason": "SidecarFailed", "status": s, "init": true} | some s in _init_sidecars; _non_zero(s)],
	[{"reason": "InitContainerFailed", "status": s, "init": true} | some s in _other_inits; _non_zero(s)],
	[{"reason": "SidecarOOM", "status": s} | some s in _main_sidecars; _oom(s)],
	[{"reason": "StepOOM", "status": s} | some s in _steps; _oom(s)],
	[{"reason": "SidecarFailed", "status": s} | some s in _main_sidecars; _non_zero(s)],
	[{"reason": "StepFailed", "status": s} | some s in _steps; _non_zero(s)],
])[0]

_failure_reason := "FailureIgnored" if {
	input.pod.metadata.annotations["pipeline.tekton.dev/pipeline-task-on-error"] == "continue"
} else := "PodEvicted" if {
	pod.reason == "Evicted"
} else := _culprit.reason if {
	_culprit
} else := "Failed"

_failure_message := pod.message if {
	pod.reason == "Evicted"
} else := concat("", ["init container failed, ", _exit_text(_culprit.status)]) if {
	_culprit.init
} else := message if {
	message := _exit_text(_culprit.status)
} else := pod.message if {
	pod.message != ""
} else := "OOMKilled" if {
	some status in array.concat(_steps, _main_sidecars)
	_oom(status)
} else := "build failed for unspecified reasons."

_exit_text(status) := sprintf("%q exited because the step exceeded the specified timeout limit", [status.name]) if {
	timed_out(status.state.terminated)
} else := text.detailed(
	sprintf("%q exited with code %d", [status.name, status.state.terminated.exitCode]),
	text.reason(status.state.terminated),
) if {
	_non_zero(status)
}
