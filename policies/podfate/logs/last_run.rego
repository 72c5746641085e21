# Which of a container's two logs is that of the run that speaks for it.
package podfate.logs.last_run

import data.podfate.facts.exits
import data.podfate.lib.clock
import data.podfate.logs.shape

# In back-off there is no current run, and the kubelet serves the last one under either name.
log(c) := previous if {
	previous := _given(c, true)
	not lost(previous)
	_is_previous(c)
} else := current if {
	current := _given(c, false)
	not _still_runs(c, current)
} else := _given(c, true) if {
	_previous_lost(c)
}

# In a loop, the other run may be the one that shows the error.
other_log(c) := [one | some previous in [true, false]; one := _given(c, previous); one != last][0] if {
	exits.looping(c)
	last := log(c)
}

# The run that ended last is the one before a restart.
is_before_restart(c) if {
	exits.looping(c)
	not c.status.state.terminated
}

# The kubelet sent its own complaint, as it does for a run that it has removed.
lost(one) if {
	count(one.lines) == 1
	shape.is("lost", one.lines[0])
}

_given(c, previous) := [one |
	some one in input.logs
	object.get(one, "container", "") in [c.name, ""]
	previous == object.get(one, "previous", false) # regal ignore:superfluous-object-get
][0]

_is_previous(c) if is_before_restart(c)

# The container was restarted before its logs were read.
_is_previous(c) if {
	exits.looping(c)
	clock.parse(split(_given(c, false).lines[0], " ")[0]) > exits.finished(c.status.state.terminated)
}

# A log that names no container was chosen by hand.
_still_runs(c, current) if {
	c.status.state.running
	exits.looping(c)
	current.container == c.name
	not _previous_lost(c)
}

_previous_lost(c) if lost(_given(c, true))
