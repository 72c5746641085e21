# METADATA
# title: owner_suspended
# description: An owner of the pod was suspended, which is how Kueue preempts, and removed the pod.
# custom:
#   causes: [Preempted, Evicted, NodeLost, DeadlineExceeded, Killed]
#   reason: >-
#     The pod only shows a deletion. Kueue says why in an event on the topmost owner alone.
package podfate.rules.owner_suspended

import data.podfate.extend.platform
import data.podfate.facts.disruptions
import data.podfate.facts.owners
import data.podfate.facts.stops

# Before the Job's own suspension, which only passes this one on.
rank := {"level": 4, "tier": 49}

traits := {"suspended"}

findings contains object.union(_why, {
	"advice": sprintf("the pod's %s was suspended; it runs the work again only if it is resumed", [suspension.kind]),
	"since": suspension.at,
}) if {
	suspension := min({[one.at, one] | some one in _suspensions; owners.removed_this_pod_at(one.at)})[1]
}

_stops := [event | some event in owners.reports; event.reason == "Stopped"; owners.removed_this_pod_at(event.last)]

_suspensions contains {"kind": event.kind, "at": event.last} if some event in _stops

_suspensions contains object.filter(condition, ["kind", "at"]) if {
	some condition in owners.conditions
	condition.type == "Suspended"
}

# Where the owner has a state in place of conditions, and so no time.
_suspensions contains {"kind": owner.kind, "at": stops.deletion} if {
	some owner in owners.of_kind(platform.description.owner.kinds)
	owner.spec.suspend
	not owner.status.conditions
}

_why := disruptions.removal(_stops[0]) if {
	count(_stops) > 0
} else := {"cause": "Preempted", "message": "the pod's owner was suspended"}
