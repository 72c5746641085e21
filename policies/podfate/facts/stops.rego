# When the pod's containers were told to stop.
package podfate.facts.stops

import data.podfate.facts.events
import data.podfate.facts.exits
import data.podfate.facts.pod
import data.podfate.lib.clock

# When the pod's deletion was asked for. The timestamp is the end of its grace period.
# Undefined for a pod that was seen to end first, which times in whole seconds may not show.
deletion := clock.parse(input.pod.metadata.deletionTimestamp) - grace if {
	not input.endedFirst
	grace := object.get(input.pod.metadata, "deletionGracePeriodSeconds", 0) * clock.second
} else := clock.now if {
	not input.endedFirst
	input.deleted
}

terminating if {
	input.pod.metadata.deletionTimestamp
	deletion
}

# The kubelet dates no disruption of its own, but reports each container that it stops. Without
# that, the stop began at most a grace period before the last exit, and a minute is left to spare.
by_kubelet := min(_reported) if {
	count(_reported) > 0
} else := last_exit - ((object.get(input.pod, ["spec", "terminationGracePeriodSeconds"], 30) + 60) * clock.second)

last_exit := max({exits.finished(c.status.state.terminated) | some c in pod.containers} - {clock.never})

# The work may have been stopped in a way that only events show. A deletion with no grace left may have begun before
# the work ended, and an eviction for storage leaves no mark on a pod that exits 0.
may_be_unmarked if {
	terminating
	input.pod.metadata.deletionGracePeriodSeconds == 0
}

may_be_unmarked if {
	some c in pod.containers
	c.spec.resources.limits["ephemeral-storage"]
}

may_be_unmarked if {
	some volume in input.pod.spec.volumes
	volume.emptyDir.sizeLimit
}

_reported := {event.first |
	some event in events.own
	event.reason == "Killing"
	startswith(event.message, "Stopping container ")
	event.first > 0
}
