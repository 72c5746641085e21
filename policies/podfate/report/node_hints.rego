# What the Node shows that may have to do with a failure, and never moves its blame.
package podfate.report.node_hints

import data.podfate.decide.alone
import data.podfate.facts.node
import data.podfate.facts.pod
import data.podfate.facts.stops
import data.podfate.lib.clock

# The signals that no rule took for the cause, as long as they are not older or much younger than the pod's end.
messages := {signal.message |
	alone.finding.cause
	not "from_node" in alone.traits
	not alone.cause.no_node_hints
	some signal in node.signalled
	_timely(signal)
}

_timely(signal) if signal.last == 0

_timely(signal) if {
	signal.first - (120 * clock.second) <= _ended
	not _passed(signal)
}

# An event passes, and a condition lasts.
_passed(signal) if {
	signal.event
	signal.last < node.arrival
}

_ended := stops.last_exit if pod.ended

else := clock.never
