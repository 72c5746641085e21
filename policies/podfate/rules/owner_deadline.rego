# METADATA
# title: owner_deadline
# description: An owner of the pod ran past its deadline, and removed the pod.
# custom:
#   causes: [DeadlineExceeded]
#   reason: >-
#     The pod only shows a deletion. Like the pod's own deadline, the owner's would stop the same work again.
package podfate.rules.owner_deadline

import data.podfate.facts.disruptions
import data.podfate.facts.owners
import data.podfate.facts.stops
import data.podfate.lib.clock

rank := {"level": 4, "tier": 53}

findings contains {
	"cause": "DeadlineExceeded",
	"message": disruptions.message(ending),
	"advice": sprintf("the %s ran past its activeDeadlineSeconds and removed its pods; raise that first", [ending.kind]),
	"since": ending.at,
} if {
	stops.deletion
	some ending in _endings
	owners.removed_this_pod_at(ending.at)
}

_endings contains condition if {
	some condition in owners.conditions
	condition.type == "Failed"
	regex.match(`^DeadlineExceeded|active longer than specified deadline`, disruptions.message(condition))
}

# An owner with a state in place of conditions.
_endings contains object.union(said, {"kind": owner.kind, "at": clock.parse(owner.status.endTime)}) if {
	some owner in owners.given
	owner.status.reason == "DeadlineExceeded"
	said := object.filter(owner.status, ["reason", "message"])
}
