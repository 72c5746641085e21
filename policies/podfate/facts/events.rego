# The events that are about this pod.
package podfate.facts.events

import data.podfate.lib.clock
import data.podfate.lib.text

own := about("Pod", object.get(input, ["pod", "metadata"], {}))

# The events about an object, each with its reason, message, container, count, and first and last time.
# One without a time has first and last 0, so that anything counts as later.
about(kind, metadata) := [{
	"reason": text.reason(event),
	"message": trim_prefix(text.message(event), _merged),
	"container": _container(event),
	"count": object.get(event, ["series", "count"], object.get(event, "count", 0)),
	"first": _earliest(times),
	"last": max(times | {0}),
} |
	some event in input.events
	not _about_another(object.get(event, "involvedObject", {}), kind, metadata)
	not _written_elsewhere(event, kind, metadata)
	times := _since_creation({clock.parse(time_of) | some time_of in _timestamps(event)}, event, metadata)
]

# Somebody looked for them, and could not read them.
unavailable if "events" in input.unavailable

# The event is about the container, or names none.
concerns(event, c) if event.container in {c.name, ""}

_earliest(times) := min(times) if count(times) > 0

else := 0

_timestamps(event) := [
	object.get(event, "firstTimestamp", null),
	object.get(event, "eventTime", null),
	object.get(event, "lastTimestamp", null),
	object.get(event, ["series", "lastObservedTime"], null),
]

# Some events carry no UID, and names are reused. What is older than the object was about a namesake,
# and an event that was merged with a namesake's keeps only its later times.
_since_creation(times, event, metadata) := times if {
	event.involvedObject.uid == metadata.uid
} else := times if {
	count(times) == 0
} else := later if {
	created := _created(metadata)
	later := {time_of | some time_of in times; time_of >= created}
	count(later) > 0
}

default _created(_) := 0

_created(metadata) := clock.parse(metadata.creationTimestamp)

# Any tenant can write an event about any object, but only in its own namespace. Those of Nodes are in default.
_written_elsewhere(event, "Node", _) if event.metadata.namespace != "default"

_written_elsewhere(event, kind, metadata) if {
	kind != "Node"
	some namespace in [object.get(metadata, "namespace", ""), object.get(input, ["pod", "metadata", "namespace"], "")]
	namespace != ""
	event.metadata.namespace != namespace
}

_about_another(target, kind, _) if target.kind != kind

_about_another(target, kind, _) if {
	kind != "Pod"
	not target.kind
}

_about_another(target, _, metadata) if target.name != metadata.name

_about_another(target, _, metadata) if target.namespace != metadata.namespace

# The kubelet's events name a static pod, and not the mirror that the API shows.
_about_another(target, _, metadata) if {
	target.uid != metadata.uid
	not target.uid == metadata.annotations["kubernetes.io/config.mirror"]
}

# client-go puts this before an event that stands for many with the same reason.
_merged := "(combined from similar events): "

default _container(_) := ""

# A field path reads spec.containers{name}. A merged event has the path of its first and the message of its last.
_container(event) := trim_suffix(split(event.involvedObject.fieldPath, "{")[1], "}") if {
	not startswith(text.message(event), _merged)
}
