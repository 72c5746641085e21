# The logs that the verdict reads: those of the container whose end it is about.
package podfate.logs.tail

import data.podfate.facts.exits
import data.podfate.facts.pod
import data.podfate.facts.roles
import data.podfate.logs.shape

# It does not follow from the ranking, since some of the ranked rules ask what the log says.
container := pod.containers[min({exits.order(c) | some c in exits.failed_for_real})[1]] if {
	count(exits.failed_for_real) > 0
} else := array.concat([c | some c in pod.containers; exits.looping(c)], roles.active)[0]

# Whether the run that ended last is the one before a restart.
default ended_previously := false

ended_previously if {
	exits.looping(container)
	not container.status.state.terminated
}

# The log of that run. In back-off there is no current run, and the kubelet serves the last one under either name.
given := log if {
	log := of_run(ended_previously)
} else := of_run(false) if {
	not container.status.state.running
}

# In a loop, the other run may be the one that shows the error.
other := of_run(ended_previously == false) if restarts

restarts if {
	exits.restarted(container)
	exits.last(container)
	not exits.for_good(container)
}

of_run(previous) := [log |
	some log in input.logs
	object.get(log, "container", "") in [container.name, ""]
	previous == object.get(log, "previous", false) # regal ignore:superfluous-object-get
][0]

# The kubelet copied the end of the log there, unless the container wrote a message. The two look alike.
in_message if {
	container.spec.terminationMessagePolicy == "FallbackToLogsOnError"
	exits.last(container).message != ""
}

# A description does not give the policy, but a log's end has line breaks.
in_message if {
	input.described
	contains(exits.last(container).message, "\n")
}

# The container's termination message, if that is its own and not the end of its log.
own_message(c) := message if {
	message := exits.last(c).message
	message != ""
	not in_message
}

# The log's last lines.
lines := shape.unprefixed(given.lines) if {
	input.logs
	written(given)
} else := shape.unprefixed(split(regex.replace(exits.last(container).message, _unseen, "$1"), "\n")) if {
	in_message
	not shape.is("lost", exits.last(container).message)
}

# The program wrote it, and the kubelet did not send a complaint in its place.
written(log) if count(log.lines) > 1

written(log) if {
	count(log.lines) == 1
	not shape.is("lost", log.lines[0])
}

# Colours, and what a carriage return overwrote. The engine drops these from a log, but leaves a status as it is.
_unseen := `(?m)\x1b\[[\d;]*[a-zA-Z]|\r+$|^.*\r+([^\r\n])`
