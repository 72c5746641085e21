# When the failure happened, or the trouble began.
package podfate.report.failed_at

import data.podfate.decide.decision
import data.podfate.decide.ranking
import data.podfate.facts.exits
import data.podfate.facts.pod
import data.podfate.facts.stops
import data.podfate.lib.clock

ns := since if {
	not decision.by_custom_rule
	since := ranking.ranked[0].finding.since
	since > 0
	since != clock.never
} else := ended if {
	ended := clock.parse(exits.last(decision.blamed).finishedAt)
} else := stops.last_exit if {
	decision.finding.outcome == "Failed"
	not _never_started
} else := max(_waiting_since)

_never_started if ranking.ranked[0].finding.blocked

# A pod that cannot start has been in trouble since it was scheduled, or was found not to fit.
_waiting_since contains clock.parse(condition.lastTransitionTime) if {
	some condition in input.pod.status.conditions
	_dates_it(condition)
}

_waiting_since contains pod.created_at if _never_started

_dates_it(condition) if {
	_never_started
	condition.type == "PodScheduled"
}

_dates_it(condition) if {
	not _never_started
	[condition.type, condition.status] in [["DisruptionTarget", "True"], ["Ready", "False"]]
}
