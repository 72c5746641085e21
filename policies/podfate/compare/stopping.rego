# Whether a permanent failure may stop its run. That ends all the run's work, so all else that it shows has a say.
package podfate.compare.stopping

import data.podfate.compare.attempt
import data.podfate.compare.error
import data.podfate.compare.names
import data.podfate.compare.repetition
import data.podfate.decide.decision
import data.podfate.decide.ranking
import data.podfate.extend.orchestrator
import data.podfate.facts.exits
import data.podfate.facts.pod
import data.podfate.facts.roles
import data.podfate.lib.clock
import data.podfate.report.permanence
import data.podfate.tables.causes

allowed if {
	input.history
	permanence.holds
	not _superseded
	not _contradicted
	not _unproven
}

# It is no longer its task's latest attempt, though the later one may be gone by now.
_superseded if {
	pod.ended
	_followed
}

_followed if count(repetition.later) > 0

# Nothing tells the tasks of such a run apart, so any later pod may be another attempt.
_followed if {
	not names.task
	some other in input.history.run
	repetition.follows(other)
}

_followed if orchestrator.task_done

_followed if orchestrator.resumed_at > pod.created_at

_followed if clock.now - max({attempt.at} | {pod.created_at | pod.created_at}) > orchestrator.longest_backoff

# Work that declared its own failure may know more than a shard that is done, but one that runs would still be cut off.
_contradicted if {
	decision.finding.cause != "Declared"
	_some_succeeded
}

_contradicted if {
	some other in input.history.run
	other.working
	not _has_the_same_trouble(other)
}

_contradicted if {
	permanence.rests_on == "status"
	decision.finding.cause != "Declared"
	not object.get(decision.finding, "container", "") in object.get(attempt.fields, "ran", [])
	_may_start_elsewhere
}

# The time may have gone on a fault of the cluster's, which another attempt need not meet.
_contradicted if {
	decision.finding.cause == "DeadlineExceeded"
	_time_was_lost
}

_has_the_same_trouble(other) if {
	other.container == decision.finding.container
	other.error == error.digest
}

_relatives := [other | some key in ["run", "task"]; some other in input.history[key]]

_time_was_lost if count([c | some c in roles.workload; clock.parse(exits.last(c).startedAt)]) == 0

_time_was_lost if {
	some entry in ranking.ranked
	causes[entry.finding.cause].origin == "System"
}

_time_was_lost if {
	waited := attempt.started - clock.parse(input.pod.status.startTime)
	waited * 10 > input.pod.spec.activeDeadlineSeconds * clock.second
}

_some_succeeded if orchestrator.batch.succeeded > 0

_some_succeeded if "Succeeded" in {other.outcome | some other in input.history.run}

_may_start_elsewhere if {
	some other in _relatives
	decision.finding.container in other.ran
}

_may_start_elsewhere if {
	permanence.never_starts
	not decision.finding.container
	some other in _relatives
	count(other.ran) > 0
}

_may_start_elsewhere if {
	some other in input.history.run
	other.starting
}

# A pod that cannot start does not fail by itself, so one that did got further. It may be gone.
_may_start_elsewhere if {
	permanence.never_starts
	orchestrator.batch.failed > 0
	orchestrator.if_marked == "FailJob"
}

_unproven if permanence.rests_on in {"sighting", "record"}

_unproven if {
	permanence.rests_on == "repetition"
	repetition.rests_on_records
	not repetition.loop_proven
}

_unproven if {
	pod.phase == "Pending"
	not permanence.never_starts
}

# A passing fault can print any line once.
_unproven if {
	permanence.rests_on == "log"
	not _seen_before
}

_seen_before if {
	some other in repetition.earlier
	other.error == error.digest
	not other.recorded
}
