# What a pod was still waiting for when a deadline removed it. The pod may be gone, and have left only its events.
package podfate.decide.waited

import data.podfate.facts.exits
import data.podfate.facts.pod
import data.podfate.facts.pulls
import data.podfate.facts.starts
import data.podfate.lib.rows
import data.podfate.lib.text
import data.podfate.scheduling.diagnosis
import data.podfate.scheduling.scheduler
import data.podfate.tables.causes
import data.podfate.tables.wordings

# A deadline's finding, with that. Where the wait was the cluster's fault, another try may be in time.
explained(whose, finding) := object.union_n([
	finding,
	{"message": sprintf("%s waited for %s: %s", [_lead[whose], _wait.what, _wait.message])},
	{"advice": _wait.advice},
	_of_a_passing_wait,
]) if {
	not _began
	_wait
} else := finding

_lead := {"Job": "the Job ran past its deadline while its pod", "Pod": "the pod ran past its deadline while it"}

default _of_a_passing_wait := {}

_of_a_passing_wait := {"origin": "System", "recoverable": true} if _passes

_passes if _wait.origin == "System"

_passes if {
	_wait.what == "a node"
	diagnosis.passes
}

_wait := object.union(diagnosis.finding, {"what": "a node"}) if {
	scheduler.message
	not _reached("Scheduled")
	not input.pod.spec.nodeName
} else := _by_cause("its image", rows.cause(wordings.pull, _obstacle)) if {
	regex.match(`(?i)\bimage\b|pull`, _obstacle)
} else := _by_cause("its set-up", rows.cause(array.concat(wordings.config, wordings.setup), _obstacle))

_by_cause(what, cause) := {
	"what": what,
	"message": _obstacle,
	"origin": causes[cause].origin,
	"advice": sprintf("the work never began, so a longer deadline will not help; mend %s first", [what]),
}

_obstacle := said if {
	said := max({[event.last, event.message] |
		some event in scheduler.events
		starts.stages[event.reason]
		not pulls.repeats(event)
	})[1]
} else := max({text.message(c.status.state.waiting) | some c in pod.containers})

_began if _reached("Started")

_began if {
	some c in pod.containers
	exits.has_run(c)
	not exits.lost(exits.last(c))
}

_began if {
	some c in pod.containers
	c.status.state.running
}

_reached(reason) if reason in {event.reason | some event in scheduler.events}
