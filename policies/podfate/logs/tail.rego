# The logs that the verdict reads: those of the container whose end it is about.
package podfate.logs.tail

import data.podfate.facts.exits
import data.podfate.facts.pod
import data.podfate.facts.roles
import data.podfate.logs.last_run
import data.podfate.logs.shape

# It does not follow from the ranking, since some of the ranked rules ask what the log says.
container := pod.containers[min({exits.order(c) | some c in exits.failed_for_real})[1]] if {
	count(exits.failed_for_real) > 0
} else := array.concat([c | some c in pod.containers; exits.looping(c)], roles.active)[0]

given := last_run.log(container) if input.logs

other := last_run.other_log(container) if input.logs

# The kubelet copied the end of the log there, unless the container wrote a message. The two look alike.
in_message if message_may_be_log(container)

message_may_be_log(c) if {
	c.spec.terminationMessagePolicy == "FallbackToLogsOnError"
	exits.last(c).message != ""
}

# A description does not give the policy, but a log's end has line breaks.
message_may_be_log(c) if {
	input.described
	contains(exits.last(c).message, "\n")
}

# The container's termination message, if that is its own and not the end of its log.
own_message(c) := message if {
	message := exits.last(c).message
	message != ""
	not in_message
}

# The same, unless that is the JSON in which Tekton's steps hand on their results.
own_words(c) := message if {
	message := own_message(c)
	not startswith(message, "[{")
}

# The log's last lines.
lines := shape.unprefixed(given.lines) if {
	count(given.lines) > 0
	not last_run.lost(given)
} else := shape.unprefixed(split(regex.replace(exits.last(container).message, _unseen, "$1"), "\n")) if {
	in_message
	not shape.is("lost", exits.last(container).message)
}

# Colours, and what a carriage return overwrote. The engine drops these from a log, but leaves a status as it is.
_unseen := `(?m)\x1b\[[\d;]*[a-zA-Z]|\r+$|^.*\r+([^\r\n])`
