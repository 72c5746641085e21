# The evidence that was not given and could change the verdict. A gatherer fetches no more than this.
package podfate.report.needs

import data.podfate.decide.alone
import data.podfate.decide.ranking
import data.podfate.extend.orchestrator
import data.podfate.extend.platform
import data.podfate.facts.devices
import data.podfate.facts.exits
import data.podfate.facts.node
import data.podfate.facts.pod
import data.podfate.facts.probes
import data.podfate.facts.stops
import data.podfate.logs.last_run
import data.podfate.logs.sharpening
import data.podfate.logs.tail
import data.podfate.report.permanence
import data.podfate.scheduling.diagnosis
import data.podfate.scheduling.scheduler

evidence := array.flatten([
	[_error_files | _error_files],
	[_log_need(_ended_previously) | _log_would_tell; not _looked_for_logs],
	[_log_need(_ended_previously == false) | input.logs; _log_would_tell; _other_run_would_tell],
	[{"evidence": "events"} | events],
	[{"evidence": "node"} | not input.node; node.name; _node_would_tell],
	[{"evidence": "owners"} | not input.owners; _owners_would_tell],
	[{"evidence": "storage"} | _waits_for_a_node; not input.storage; _storage_would_tell],
	[{"evidence": "nodes"} | _waits_for_a_node; not input.fit; diagnosis.about_nodes],
	[{"evidence": "history"} | not input.history; _history_would_tell],
])

events if {
	not input.events
	_events_would_tell
}

_history_would_tell if {
	alone.finding.cause
	pod.name != ""
	not alone.is_inconclusive
	not "no_node" in alone.traits
}

_error_files := {"evidence": "errorFiles", "location": orchestrator.error_location} if {
	not input.errorFiles
	alone.finding.outcome in {"Succeeded", "Failed"}
	not ranking.blocked
} else := {"evidence": "errorFiles"} if {
	orchestrator.inconclusive.exit_zero in alone.why_inconclusive
	orchestrator.stores_errors
}

_log_need(true) := {"evidence": "logs", "container": tail.container.name, "previous": true}

_log_need(false) := {"evidence": "logs", "container": tail.container.name}

default _ended_previously := false

_ended_previously if last_run.is_before_restart(tail.container)

# In back-off the kubelet has only one run to serve.
_other_run_would_tell if {
	tail.given
	count([one | some one in input.logs; object.get(one, "container", "") in [tail.container.name, ""]]) == 1
	exits.looping(tail.container)
	not tail.container.status.state.waiting
}

_log_would_tell if {
	sharpening.relevant
	not alone.finding.logLine
	not alone.finding.cause == "Declared"
}

_log_would_tell if {
	count(alone.why_inconclusive) > 0
	platform.description.results
}

_log_would_tell if {
	input.thorough
	alone.finding.outcome == "Succeeded"
	not alone.finding.logLine
	exits.clean(tail.container)
}

_looked_for_logs if input.logs == []

_looked_for_logs if tail.given

_events_would_tell if {
	pod.given
	_unexplained
}

_events_would_tell if {
	alone.in_progress
	some c in pod.containers
	c.status.state.waiting.reason == "ContainerCreating"
}

_events_would_tell if {
	alone.finding.outcome == "Succeeded"
	stops.may_be_unmarked
}

# They show whether the trouble has lasted.
_events_would_tell if {
	permanence.holds
	permanence.rests_on == "sighting"
}

_events_would_tell if _hangs

# A probe may be what kills it.
_events_would_tell if {
	alone.finding.cause == "CrashLoop"
	exits.may_be_stopped(alone.finding)
}

# An autoscaler's or a claim's events may say why it waits.
_events_would_tell if {
	_waits_for_a_node
	scheduler.nearest
}

_events_would_tell if {
	alone.cause.bare_exit
	some kind in ["liveness", "startup"]
	probes.of(alone.blamed, kind)
}

# Only they say what the probe got.
_events_would_tell if alone.finding.cause == "ProbeFailed"

_unexplained if {
	alone.cause.unexplained
	not alone.is_inconclusive
	not "reported" in alone.traits
}

_ended_unexplained if {
	_unexplained
	not ranking.blocked
}

_node_would_tell if _ended_unexplained

_node_would_tell if _hangs

_node_would_tell if alone.cause.ask_node == "always"

_node_would_tell if {
	alone.cause.ask_node
	devices.requested
}

_node_would_tell if {
	alone.cause.ask_node == "with_devices_or_silent_log"
	_looked_for_logs
	not alone.finding.logLine
}

# The node controller marks the pods of a silent node, and leaves their containers as they were.
_hangs if {
	alone.in_progress
	count(pod.statuses) > 0
	not input.pod.spec.readinessGates
	every status in pod.statuses {
		status.ready
	}
	pod.has_condition("Ready", "False")
}

_hangs if {
	alone.in_progress
	pod.phase == "Unknown"
}

_owners_would_tell if orchestrator.wants_owner

_owners_would_tell if {
	input.pod.metadata.ownerReferences
	_owner_may_know
}

_owner_may_know if _ended_unexplained

_owner_may_know if {
	count(alone.why_inconclusive) > 0
	platform.description.owner
}

# The owner above may say why.
_owner_may_know if {
	alone.finding.cause == "Preempted"
	input.job.metadata.ownerReferences
	stops.deletion
	input.job.spec.suspend
}

_waits_for_a_node if {
	"no_node" in alone.traits
	not pod.ended
}

_storage_would_tell if diagnosis.about_claims

_storage_would_tell if scheduler.reasons.volume_zone
