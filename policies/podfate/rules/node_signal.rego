# METADATA
# title: node_signal
# description: The pod was killed, failed or hangs, and its Node shows a fault or a removal dated within the pod's life.
# custom:
#   causes: [NodeShutdown, Preempted, Evicted, RuntimeFault, GpuFault]
#   reason: >-
#     A failed pod empties its node, which is then scaled down, so a removal counts only if it began
#     before the pod was killed. A fault may be reported up to two minutes after the exit.
package podfate.rules.node_signal

import data.podfate.facts.devices
import data.podfate.facts.exits
import data.podfate.facts.node
import data.podfate.facts.pod
import data.podfate.facts.starts
import data.podfate.facts.stops
import data.podfate.facts.work
import data.podfate.lib.clock
import data.podfate.logs.tail
import data.podfate.logs.terminal
import data.podfate.rules.command_never_ran
import data.podfate.rules.container_config
import data.podfate.rules.container_start
import data.podfate.rules.image_pull
import data.podfate.rules.oom_kill
import data.podfate.tables.causes

rank := {"level": 4, "tier": 39}

traits := {"from_node"}

findings contains object.union(_advice(signal.row), {
	"cause": signal.row.cause,
	"message": sprintf("node %s: %s", [node.name, signal.message]),
	"since": min([at, _ended]),
	"order": [signal.index, at],
	"avoidNode": node.name,
}) if {
	some signal in node.signalled
	signal.row.cause
	some at in [signal.first, signal.last]
	at >= max([1, node.arrival])
	_explains(object.get(signal.row, "for", "trouble"), at)
	_own_device(signal.row)
	not _better_cause
}

_advice(row) := {"advice": sprintf("node %s is faulty; run the work elsewhere, and have it checked", [node.name])} if {
	row.cause == "RuntimeFault"
} else := {"advice": sprintf("the cloud took node %s back; run the work again", [node.name])} if {
	row.cause == "Preempted"
} else := {}

_explains("killed", at) if {
	_killed
	at <= _ended
}

_explains("trouble", at) if {
	_troubled
	at - (120 * clock.second) <= _ended
	not _resumed(at)
}

# The time of the first failure, or else of the end of the work.
_ended := min({exits.finished(exits.last(c)) | some c in exits.failed_for_real}) if {
	count(exits.failed_for_real) > 0
} else := stops.last_exit if {
	work.finished
} else := clock.never

_killed if {
	some c in exits.failed
	exits.signalled(exits.last(c))
}

_killed if {
	some c in exits.failed
	exits.lost(exits.last(c))
}

# It was not deleted for having failed.
_killed if stops.deletion <= _ended

_troubled if count(exits.failed) > 0

_troubled if not work.done

# The kubelet has started a container since.
_resumed(at) if {
	count(exits.failed) == 0
	starts.progress > at
}

_resumed(_) if {
	count(exits.failed) == 0
	pod.phase == "Running"
	pod.has_condition("Ready", "True")
}

_own_device(row) if not row.device

# One bad GPU says little about a pod that holds only some of the node's, unless it died of one.
_own_device(row) if devices.holds_all(row.device)

_own_device(_) if regex.match(`(?i)cuda|nccl|gpu|cublas|cudnn|neuron`, terminal.line)

_better_cause if count(oom_kill.findings) > 0

_better_cause if {
	some found in _starts
	some finding in found
	causes[finding.cause].origin == "User"
}

_better_cause if {
	count(exits.failed_for_real) > 0
	not exits.signalled(exits.last(tail.container))
	terminal.finding.origin == "User"
}

_starts := [image_pull.findings, container_config.findings, container_start.findings, command_never_ran.findings]
