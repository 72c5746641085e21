# The one log that the verdict reads: that of the last run of the container whose end it is about.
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

raw := given if {
	count(given) > 0
} else := split(regex.replace(exits.last(container).message, _unseen, "$1"), "\n") if {
	in_message
}

# Colours, and what a carriage return overwrote. The engine drops these from a log, but leaves a status as it is.
_unseen := `(?m)\x1b\[[\d;]*[a-zA-Z]|\r+$|^.*\r+([^\r\n])`

lines := [shape.unprefixed(trim_prefix(line, _own_prefix)) | some line in raw]

# The lines that can begin an error, each with its place in `lines`.
heads := [{"at": at, "text": line} |
	some at, line in lines
	not startswith(line, " ")
	not startswith(line, "\t")
	line != ""
]

default _own_prefix := ""

# A launcher may put anything before each line, which shows in front of Python's frames.
_own_prefix := prefix if {
	parts := split(concat("\n", raw), `  File "`)
	count(parts) > 1
	before := split(parts[count(parts) - 2], "\n")
	prefix := before[count(before) - 1]
	trim(prefix, " |") != ""
}
