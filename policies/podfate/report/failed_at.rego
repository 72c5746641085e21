# When the failure happened, or the trouble began.
package podfate.report.failed_at

import data.podfate.decide.alone
import data.podfate.decide.ranking
import data.podfate.decide.stuck
import data.podfate.facts.events
import data.podfate.facts.exits
import data.podfate.facts.pod
import data.podfate.facts.stops
import data.podfate.lib.clock

ns := since if {
	not alone.by_custom_rule
	since := ranking.ranked[0].finding.since
	since > 0
	since != clock.never
} else := ended if {
	ended := clock.parse(exits.last(alone.blamed).finishedAt)
} else := stops.last_exit if {
	alone.finding.outcome == "Failed"
	not ranking.blocked
} else := max(_waiting_since)

# A loop is dated by its last round. Its events know of the first.
loop_began := min({event.first |
	exits.looping(alone.blamed)
	some event in events.own
	event.reason == "BackOff"
	events.concerns(event, alone.blamed)
	event.first > 0
})

# A pod that cannot start has been in trouble since it was scheduled, or was found not to fit, or last got anywhere.
_waiting_since contains pod.condition_since("PodScheduled", status) if {
	_waits
	some status in ["True", "False", "Unknown"]
}

_waiting_since contains pod.created_at if _waits

_waiting_since contains stuck.first_reported if ranking.blocked

_waiting_since contains clock.parse(run.finishedAt) if {
	ranking.blocked
	some c in pod.containers
	some run in array.concat(
		[c.status.state.terminated | c.kind == "init"],
		[c.status.lastState.terminated | c == alone.blamed],
	)
}

_waiting_since contains pod.condition_since(type, status) if {
	not _waits
	some type, status in {"DisruptionTarget": "True", "Ready": "False"}
}

_waits if ranking.blocked

_waits if "no_node" in ranking.traits
