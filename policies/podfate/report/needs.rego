# The evidence that was not given and could change the verdict. A gatherer fetches no more than this.
package podfate.report.needs

import data.podfate.decide.decision
import data.podfate.decide.ranking
import data.podfate.extend.orchestrator
import data.podfate.extend.platform
import data.podfate.facts.exits
import data.podfate.facts.node
import data.podfate.facts.pod
import data.podfate.facts.stops
import data.podfate.logs.sharpening
import data.podfate.logs.tail
import data.podfate.report.permanence

evidence := array.flatten([
	[_error_files | _error_files],
	[_log_need | _logs],
	[{"evidence": "events"} | events_would_tell],
	[{"evidence": "node"} | _node],
	[{"evidence": "owners"} | _owners],
])

_finding := decision.finding

_error_files := {"evidence": "errorFiles", "location": orchestrator.error_location} if {
	not input.errorFiles
	_finding.outcome in {"Succeeded", "Failed"}
	not _never_ran
} else := {"evidence": "errorFiles"} if {
	orchestrator.inconclusive.exit_zero in decision.why_inconclusive
	orchestrator.stores_errors
}

_never_ran if ranking.ranked[0].finding.blocked

_log_need := {"evidence": "logs", "container": tail.container.name, "previous": true} if {
	exits.looping(tail.container)
} else := {"evidence": "logs", "container": tail.container.name}

_logs if {
	_log_would_tell
	not _looked_for_logs
}

_log_would_tell if {
	sharpening.relevant
	not _finding.logLine
	not _declared
}

_log_would_tell if {
	count(decision.why_inconclusive) > 0
	platform.description.results
}

_declared if _finding.cause == "Declared"

_looked_for_logs if input.logs == []

_looked_for_logs if tail.given

events_would_tell if {
	not input.events
	pod.given
	_unexplained
}

events_would_tell if {
	not input.events
	_finding.rule == "in_progress"
	some c in pod.containers
	c.status.state.waiting.reason == "ContainerCreating"
}

events_would_tell if {
	not input.events
	_finding.outcome == "Succeeded"
	stops.may_be_unmarked
}

# They show whether the trouble has lasted.
events_would_tell if {
	not input.events
	permanence.holds
	permanence.rests_on == "sighting"
}

events_would_tell if {
	not input.events
	_hangs
}

# A probe may be what kills it.
events_would_tell if {
	not input.events
	_finding.cause == "CrashLoop"
	_finding.exitCode in {0, 137, 143}
}

_unexplained if {
	_finding.cause in {"Killed", "Unknown"}
	not decision.is_inconclusive
	_finding.rule != "result_line"
}

_node if {
	not input.node
	node.name
	_node_would_tell
}

_node_would_tell if {
	_unexplained
	not _never_ran
}

_node_would_tell if _hangs

_node_would_tell if {
	count(node.devices) > 0
	_finding.cause in {"NonZeroExit", "Crashed", "CrashLoop", "GpuUnavailable", "PeerLost"}
}

# The program's own account points at its surroundings, or there is none.
_node_would_tell if _finding.cause in {"DiskFull", "DependencyUnavailable"}

_node_would_tell if {
	_finding.cause in {"NonZeroExit", "Crashed"}
	_looked_for_logs
	not _finding.logLine
}

# The node controller marks the pods of a silent node, and leaves their containers as they were.
_hangs if {
	_finding.rule == "in_progress"
	count(pod.statuses) > 0
	not input.pod.spec.readinessGates
	every status in pod.statuses {
		status.ready
	}
	some condition in input.pod.status.conditions
	[condition.type, condition.status] == ["Ready", "False"]
}

_hangs if {
	_finding.rule == "in_progress"
	pod.phase == "Unknown"
}

_owners if {
	not input.owners
	input.pod.metadata.ownerReferences
	_owners_would_tell
}

_owners if {
	not input.owners
	orchestrator.wants_owner
}

_owners_would_tell if {
	_unexplained
	not _never_ran
}

_owners_would_tell if {
	count(decision.why_inconclusive) > 0
	platform.description.owner
}

# The owner above may say why.
_owners_would_tell if {
	_finding.cause == "Preempted"
	input.job.metadata.ownerReferences
	stops.deletion
	input.job.spec.suspend
}
