# METADATA
# title: device_unhealthy
# description: A container failed, and its status says that a device which it holds is Unhealthy.
# custom:
#   causes: [GpuFault, RuntimeFault]
#   reason: >-
#     The report is about this container's own device. It has no time, so it explains only an exit that
#     nothing else does.
package podfate.rules.device_unhealthy

import data.podfate.facts.devices
import data.podfate.facts.exits
import data.podfate.lib.rows
import data.podfate.logs.tail
import data.podfate.logs.terminal
import data.podfate.tables.signals

rank := {"level": 7, "tiebreak": 12}

findings contains object.union_n([exits.blame(c, exits.last(c), "GpuFault"), {"message": message}, _other(device)]) if {
	some c in exits.failed_for_real
	count(devices.unhealthy(c)) > 0
	not _own_error(c)
	device := devices.unhealthy(c)[0]
	message := sprintf("%s: its device %s (%s) is Unhealthy", [c.name, device.id, device.resource])
}

_other(device) := {} if {
	some row in signals
	row.cause == "GpuFault"
	rows.holds_any(lower(concat(" ", [device.resource, device.id])), row.device)
} else := {
	"cause": "RuntimeFault",
	"advice": sprintf("the device %s is faulty; run the work on another node, and have it checked", [device.id]),
}

_own_error(c) if {
	tail.container.name == c.name
	not exits.signalled(exits.last(c))
	terminal.finding.origin == "User"
}
