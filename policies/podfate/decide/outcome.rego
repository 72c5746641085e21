# The outcome under the built-in rules, and when the clock alone will change it.
package podfate.decide.outcome

import data.podfate.decide.ranking
import data.podfate.decide.stuck
import data.podfate.extend.orchestrator
import data.podfate.extend.platform
import data.podfate.facts.declarations
import data.podfate.facts.disruptions
import data.podfate.facts.exits
import data.podfate.facts.pod
import data.podfate.facts.probes
import data.podfate.facts.pulls
import data.podfate.facts.restarts
import data.podfate.facts.roles
import data.podfate.facts.work
import data.podfate.lib.clock
import data.podfate.scheduling.queues

builtin := "Failed" if {
	count(ranking.ranked) > 0
	_over
} else := "Succeeded" if {
	count(ranking.ranked) == 0
	work.done
} else := pod.unfinished

# METADATA
# title: work_done
# description: No cause applies, and the phase is Succeeded or every counted container has exited 0 for good.
# custom:
#   kind: outcome
#   reason: Succeeded needs proof and is never a default. A bystander can neither fail a pod nor keep it running.
without_cause := "work_done" if builtin == "Succeeded"

# METADATA
# title: in_progress
# description: No cause applies, and the work is not done yet.
# custom:
#   kind: outcome
#   reason: There is nothing to act on.
without_cause := "in_progress" if builtin != "Succeeded"

recheck_after := clock.duration(min(_changes) - clock.now) if builtin in {"Pending", "Running"}

_changes contains at if {
	count(ranking.ranked) > 0
	some at in _deadlines
}

_changes contains at if {
	some at in restarts.well_at
	at > clock.now
}

_changes contains unready.long if {
	some unready in probes.unready_for
	unready.long > clock.now
}

_changes contains queues.unseen_at if {
	not input.pod.spec.nodeName
	queues.unseen_at > clock.now
}

# Acting on Failed must never cut off live work, so a cause alone is not enough.
_over if not pod.given

_over if pod.ended

_over if input.deleted

_over if disruptions.known_reason

_over if min(_deadlines) <= clock.now

_over if {
	some c in roles.counted
	exits.for_good(c)
	_ended_the_work(c)
	not _saving_outputs
	not _work_outlives(c)
}

# The platform gives up on a pod when one of these ends, whatever else still runs.
_over if {
	ending := platform.matching(platform.description.ends_pod)
	some c in roles.counted
	c.name in ending
	exits.for_good(c)
}

# A malformed image name will never be pulled.
_over if {
	some c in _stuck
	stuck.is_malformed(c)
}

_ended_the_work(c) if _failed(c)

_ended_the_work(c) if {
	count(input.errorFiles) > 0
	roles.of[c.index] == "workload"
}

_failed(c) if not exits.clean(c)

_failed(c) if {
	exits.oom(c.status.state.terminated)
	roles.of[c.index] != "sidecar"
}

_failed(c) if c.name in _declaring

_declaring := {finding.container | some finding in declarations.findings}

_saving_outputs if {
	some c in roles.helpers
	c.status.state.running
	not c.name in platform.idle
}

_work_outlives(failed) if {
	_first_running
	not _only_later_steps_run(failed)
}

_first_running := min({c.index | some c in roles.active; c.status.state.running})

# Where the steps take turns, those after a failed one are only waiting to be skipped.
_only_later_steps_run(failed) if {
	orchestrator.sequential
	_first_running > failed.index
	_failed(failed)
}

# A kubelet that has not finished a deletion five minutes late is not going to.
_deadlines contains clock.parse(input.pod.metadata.deletionTimestamp) + (300 * clock.second)

_deadlines contains _grace_ends if _grace_ends > clock.now

_deadlines contains _grace_ends if {
	_grace_ends
	not pulls.under_way
	not _may_have_passed
}

_grace_ends := max({_startable_since} | _permanent_since) + stuck.grace if {
	count(_stuck) > 0
}

# To be permanent, it must be one and the same trouble all that time.
_permanent_since contains stuck.not_before if not ranking.winner.recoverable

_may_have_passed if {
	not ranking.winner.recoverable
	stuck.unconfirmed
}

# The containers that have never run and cannot start, while no work is running.
_stuck := [c |
	some entry in ranking.ranked
	some index in entry.finding.blocked
	c := pod.containers[index]
	not exits.restarted(c)
	not _work_running
]

_work_running if {
	work.finished
	_saving_outputs
}

_work_running if {
	not orchestrator.sequential
	_first_running
}

_startable_since := max((({_scheduled} | _ends) | _awaited)) if _scheduled

else := max(_ends)

# A container whose one attempt to start has ended gives the helpers the same time to react.
_ends := {clock.parse(c.status.state.terminated.finishedAt) |
	some c in array.concat(_stuck, [init | some init in pod.containers; init.kind == "init"])
}

# A container has had no chance before its image was there, or before a native sidecar had started.
_awaited contains min({event.first | some event in pulls.completed(c.name)}) if some c in _stuck

_awaited contains clock.parse(c.status.state.running.startedAt) if {
	some c in pod.containers
	c.kind == "native"
	not exits.restarted(c)
}

_scheduled := at if at := pod.scheduled_at

else := clock.parse(input.pod.status.startTime)
