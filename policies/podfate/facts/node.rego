# The signals of the pod's Node, by the table in tables/signals/data.yaml.
package podfate.facts.node

import data.podfate.facts.devices
import data.podfate.facts.disruptions
import data.podfate.facts.events
import data.podfate.facts.owners
import data.podfate.facts.pod
import data.podfate.lib.clock
import data.podfate.lib.rows
import data.podfate.lib.text
import data.podfate.tables.signals

name := input.pod.spec.nodeName

# The Node is the machine that the pod ran on. Names are reused, and one made later is another.
_given if {
	input.node.metadata.name == name
	not _replaced
}

# Each signal that the table knows: its row and that row's index, a message, and its first and last time, or 0.
signalled := [{
	"row": row,
	"index": index,
	"message": disruptions.message(sign),
	"event": sign.list == "events",
	"first": sign.first,
	"last": sign.last,
} |
	some sign in _signs
	some index, row in signals
	some pattern in row[sign.list]
	glob.match(pattern, null, sign.name)
	rows.admits(row, lower(disruptions.said(sign)))
	_concerns_pod(row)
]

# When the pod came to the node, or 0 if that is not known.
arrival := at if {
	at := clock.parse(input.pod.status.startTime)
} else := pod.scheduled_at if {
	pod.scheduled_at
} else := pod.created_at if {
	pod.created_at
} else := 0

# When the Node last became ready, if it is.
ready_since := max({owners.time_of(condition) |
	_given
	some condition in input.node.status.conditions
	[condition.type, condition.status] == ["Ready", "True"]
})

_replaced if {
	arrival > 0
	clock.parse(input.node.metadata.creationTimestamp) > arrival
}

_signs contains _sign("conditions", sprintf("%s=%s", [condition.type, condition.status]), said, at) if {
	_given
	some condition in input.node.status.conditions
	not [condition.type, condition.status] in _healthy
	said := {"reason": text.otherwise(text.reason(condition), _stated(condition)), "message": text.message(condition)}
	at := owners.time_of(condition)
}

_signs contains _sign("taints", taint.key, {"reason": "taint", "message": taint.key}, _tainted_at(taint)) if {
	_given
	some taint in input.node.spec.taints
}

_signs contains _sign("labels", label, {"reason": "label", "message": label}, 0) if {
	_given
	some row in signals
	some label in row.labels
	[key, value] := split(label, "=")
	input.node.metadata.labels[key] == value
}

_signs contains _sign("events", "RemovingNode", {"reason": "the Node is being deleted", "message": ""}, 0) if {
	_given
	input.node.metadata.deletionTimestamp
}

# The kubelet writes the node's name for its UID, so these go by name alone.
_signs contains object.union(event, {"list": "events", "name": event.reason}) if {
	input.events
	not _replaced
	some event in events.about("Node", {"name": name})
}

_stated(condition) := condition.type if condition.status == "True"

else := sprintf("%s is %s", [condition.type, condition.status])

_sign(list, key, said, at) := object.union(said, {"list": list, "name": key, "first": at, "last": at})

# What nearly every node has, which spares the search.
_healthy := {
	["Ready", "True"], ["MemoryPressure", "False"], ["DiskPressure", "False"], ["PIDPressure", "False"],
	["NetworkUnavailable", "False"],
}

# The cluster autoscaler has the time for a value.
_tainted_at(taint) := at if {
	at := clock.parse(taint.timeAdded)
} else := to_number(taint.value) * clock.second if {
	regex.match(`^\d{10}$`, taint.value)
} else := 0

_concerns_pod(row) if not row.device

_concerns_pod(row) if devices.may_hold(row.device)
