# METADATA
# title: pod_setup
# description: Events show that the pod's volumes, devices or network cannot be set up.
# custom:
#   causes: [BadConfig, OOMKilled, RuntimeFault]
#   reason: >-
#     The status of such a pod only says ContainerCreating. Later progress voids an event.
package podfate.rules.pod_setup

import data.podfate.extend.platform
import data.podfate.facts.disruptions
import data.podfate.facts.events
import data.podfate.facts.exits
import data.podfate.facts.pod
import data.podfate.facts.starts
import data.podfate.lib.clock
import data.podfate.lib.rows
import data.podfate.tables.wordings

rank := {"level": 6, "tiebreak": 5}

findings contains {
	"cause": cause,
	"message": disruptions.message(event),
	"order": starts.order(cause, _blocked[0]),
	"blocked": _blocked,
	"reported": event.message,
} if {
	count(_blocked) > 0
	not _past_setup
	some event in _failures
	not _void(event)
	cause := _cause(event)
}

_failures := [event | some event in events.own; starts.stages[event.reason]; _of_the_pod(event)]

# The bare reason Failed is mostly about a container's image or start.
_of_the_pod(event) if event.reason != "Failed"

_of_the_pod(event) if startswith(event.message, "error making pod data directories")

default _cause(_) := "RuntimeFault"

_cause(event) := rows.cause(wordings.setup, event.message) if not _platform_supplies(event)

_platform_supplies(event) if {
	some pattern in platform.description.supplies
	glob.match(sprintf(`*"%s" not found*`, [pattern]), null, event.message)
}

_blocked := [c.index | some c in starts.needed; _unstarted(c)]

_unstarted(c) if c.status.state.waiting.reason in {"ContainerCreating", "PodInitializing"}

_unstarted(c) if {
	pod.unfinished == "Pending"
	not c.status.state.waiting
	not exits.has_run(c)
}

_void(event) if starts.progress >= event.last

_void(event) if {
	some stage, last in _last_by_stage
	stage > starts.stages[event.reason]
	last > event.last
}

_void(event) if {
	event.reason == "FailedAttachVolume"
	_last_attached >= event.last
}

# A failure that others have long outlasted has passed.
_void(event) if {
	event.last > 0
	some last in _last_by_stage
	last - event.last > _longest_silence(event) * clock.second
}

# With its sandbox up the pod has had its volumes, and a failure to refresh one holds nothing up.
_void(event) if {
	pod.has_condition("PodReadyToStartContainers", "True")
	starts.stages[event.reason] < 3
}

_void(event) if pod.condition_since("PodReadyToStartContainers", "True") >= event.last

# The kubelet tries again every two minutes at most, but client-go thins the reports out once there were many.
_longest_silence(event) := 300 if event.count in numbers.range(1, 9)

else := 1800

_last_by_stage[stage] := max({event.last | some event in _failures; starts.stages[event.reason] == stage}) if {
	some stage in {1, 2, 3}
}

_last_attached := max({event.last | some event in events.own; event.reason == "SuccessfulAttachVolume"})

# A container that runs, or waits for its image or its configuration, has its volumes and network.
_past_setup if {
	some c in pod.containers
	c.status.state.running
}

_past_setup if {
	some c in pod.containers
	c.status.state.waiting.reason
	not _unstarted(c)
}

_past_setup if {
	some c in exits.failed_for_real
	exits.for_good(c)
}
