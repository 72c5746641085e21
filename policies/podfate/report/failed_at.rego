# When the failure happened, or the trouble began.
package podfate.report.failed_at

import data.podfate.decide.alone
import data.podfate.decide.ranking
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

# A pod that cannot start has been in trouble since it was scheduled, or was found not to fit.
_waiting_since contains pod.condition_since("PodScheduled", status) if {
	ranking.blocked
	some status in ["True", "False", "Unknown"]
}

_waiting_since contains pod.created_at if ranking.blocked

_waiting_since contains pod.condition_since(type, status) if {
	not ranking.blocked
	some type, status in {"DisruptionTarget": "True", "Ready": "False"}
}
