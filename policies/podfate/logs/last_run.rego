# Which of a container's two logs is that of the run that speaks for it.
package podfate.logs.last_run

import data.podfate.facts.exits
import data.podfate.lib.clock

# In back-off there is no current run, and the kubelet serves the last one under either name.
log(c) := previous.lines if {
	previous := _given(c, true)
	not _removed(previous)
	_is_previous(c)
} else := current.lines if {
	current := _given(c, false)
	not _still_runs(c, current)
} else := [] if {
	_removed(_given(c, true))
}

_given(c, previous) := [one |
	some one in input.logs
	object.get(one, "container", "") in [c.name, ""]
	previous == object.get(one, "previous", false) # regal ignore:superfluous-object-get
][0]

_is_previous(c) if {
	exits.looping(c)
	not c.status.state.terminated
}

# The container was restarted before its logs were read.
_is_previous(c) if {
	exits.looping(c)
	clock.parse(split(_given(c, false).lines[0], " ")[0]) > exits.finished(c.status.state.terminated)
}

# The kubelet's answer for a run that it has removed, which it does once a later one has ended.
_removed(one) if startswith(one.lines[0], "unable to retrieve container logs for ")

# A log that names no container was chosen by hand.
_still_runs(c, current) if {
	c.status.state.running
	exits.looping(c)
	current.container == c.name
	not _previous_removed(c)
}

_previous_removed(c) if _removed(_given(c, true))
