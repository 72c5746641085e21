# The containers that the kubelet says it killed.
package podfate.facts.kills

import data.podfate.facts.events
import data.podfate.facts.exits
import data.podfate.facts.pod
import data.podfate.facts.roles
import data.podfate.lib.clock

# The counted containers whose last run ended after a Killing event that matches the pattern.
victims(pattern) := [c |
	some event in _killings
	regex.match(pattern, event.message)
	some c in roles.counted
	_names(event, c)
	terminated := exits.last(c)
	not exits.lost(terminated)
	not _another_run(event, terminated)
	not _stopped_sidecar(c)
]

# The same was reported of any of the container's runs.
ever(c, pattern) if {
	some event in _killings
	regex.match(pattern, event.message)
	_names(event, c)
}

_killings := [event | some event in events.own; event.reason == "Killing"]

_names(event, c) if event.container == c.name

_names(event, c) if contains(event.message, sprintf("Container %s ", [c.name]))

_names(event, c) if event.message == sprintf("Stopping container %s", [c.name])

_another_run(event, terminated) if {
	event.last > 0
	event.last < clock.parse(terminated.startedAt)
}

_another_run(event, terminated) if event.first > exits.finished(terminated)

# The kubelet may restart a container in the very second of the kill.
_another_run(event, terminated) if {
	event.last == clock.parse(terminated.startedAt)
	not contains(event.message, "FailedPostStartHook")
	some c in pod.containers
	c.status.state.terminated == terminated
	exits.finished(c.status.lastState.terminated) == event.last
}

_stopped_sidecar(c) if {
	roles.of[c.index] == "sidecar"
	exits.clean(c)
}
