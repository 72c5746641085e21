# METADATA
# title: deletion
# description: The pod is being deleted, and nothing says by whom.
# custom:
#   causes: [Killed]
#   reason: >-
#     A program that is told to stop may well exit 0, with its work undone.
package podfate.rules.deletion

import data.podfate.facts.exits
import data.podfate.facts.kills
import data.podfate.facts.roles
import data.podfate.facts.stops
import data.podfate.facts.work

rank := {"level": 4, "tier": 70}

traits := {"bare_stop"}

findings contains {"cause": "Killed", "message": "the pod was deleted", "since": min({stops.deletion} | _stops)} if {
	not _failed_before
}

# Times are in whole seconds, so they cannot show that a pod had failed just before it was deleted.
_failed_before if {
	input.previous.outcome == "Failed"
	input.previous.container
	input.previous.cause != "Killed"
	not work.done
	not _never_started
}

# The status that a deletion leaves such a container is no failure, and not its node's.
_never_started if {
	count(exits.failed) > 0
	count(exits.failed_for_real) == 0
	input.previous.cause != "NodeLost"
}

# Once the containers have ended, the kubelet deletes the pod again with no grace, and the API server
# moves the timestamp up to that moment. Then only an event, or the verdict on an earlier version of
# the pod, shows that the work was told to stop.
_stops contains exits.finished(exits.last(c)) if {
	some c in kills.victims(`^Stopping container `)
	roles.of[c.index] == "workload"
}

_stops contains 0 if input.previous.rule == "deletion"
