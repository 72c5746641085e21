# What Argo Workflows records for a step's pod: the node's phase and message, quirks included.
package podfate.orchestrators.argo

import data.podfate.facts.pod
import data.podfate.lib.text

record := {"outcome": _outcome, "phase": _node[0], "message": _node[1]}

_outcome := "Failed" if _node[0] == "Error"

else := _node[0]

# The node as [phase, message].
_node := _failed if {
	pod.phase == "Failed"
} else := ["Pending", _pending_message] if {
	pod.phase == "Pending"
} else := ["Pending", ""] if {
	pod.phase == "Running"
	_daemon_unready
} else := ["Failed", ""] if {
	pod.phase == "Succeeded"
	_daemon
} else := [pod.phase, ""] if {
	pod.phase in {"Running", "Succeeded"}
} else := ["Error", sprintf("Unexpected pod phase for %s: %s", [pod.name, pod.phase])]

_daemon_unready if {
	_daemon
	some status in pod.statuses
	not status.ready
}

default _pending_message := ""

_pending_message := text.detailed(text.reason(state), text.message(state)) if {
	state := array.concat(
		[status.state.waiting | some status in pod.statuses],
		[condition | some condition in pod.conditions; condition.reason == "Unschedulable"],
	)[0]
}

_failed := ["Failed", pod.message] if {
	pod.message != ""
} else := ["Failed", sprintf("can't find failed message for pod %s namespace %s", [pod.name, pod.namespace])] if {
	count(_line) == 0
} else := node if {
	node := [_judged(status) | some status in _line][0]
} else := ["Succeeded", ""] if {
	_main_ok
	_aux_ok
} else := ["Failed", "pod failed: wait container did not complete successfully"] if {
	_main_ok
} else := ["Failed", "pod failed: main container did not complete successfully"] if {
	_aux_ok
} else := ["Failed", "pod failed: neither main nor wait container completed successfully"]

# The statuses in the order in which Argo looks at them.
_line := array.concat(pod.init_statuses, [status |
	ranks := [_rank(listed.name) | some listed in pod.statuses]
	some rank in [0, 1, 2, 3]
	some index, status in pod.statuses
	ranks[index] == rank
])

_rank(name) := 0 if {
	name == "supervisor"
	_setup_failed
} else := 1 if {
	name in workload
} else := 2 if {
	_is_aux(name)
} else := 3

# Undefined for a status that Argo passes over.
_judged(status) := ["Error", sprintf("Pod failed before %s container starts due to %s: %s", [
	status.name, text.reason(waiting), text.message(waiting),
])] if {
	waiting := status.state.waiting
} else := [phase, text.exit(status.name, status.state.terminated)] if {
	status.state.terminated.exitCode != 0
	phase := _phase_after(status.name, status.state.terminated.exitCode)
}

_phase_after(name, code) := "Error" if {
	name == "init"
} else := "Failed" if {
	name in workload
} else := "Error" if {
	_is_aux(name)
} else := "Failed" if {
	not _is_plugin(name)
	not code in {137, 143}
}

_main_ok if {
	some status in _line
	status.name in workload
	status.state.terminated.exitCode == 0
}

_aux_ok if {
	some status in _line
	_is_aux(status.name)
	status.state.terminated.exitCode == 0
}
