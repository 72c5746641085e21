# The devices that the pod holds, from a device plugin or through a resource claim.
package podfate.facts.devices

import data.podfate.facts.pod
import data.podfate.lib.rows

# Those that it asks of a device plugin, with their numbers.
_counts[resource] := sum([to_number(c.spec.resources.limits[resource]) | some c in pod.containers]) if {
	some container in pod.containers
	some resource, _ in container.spec.resources.limits
	contains(resource, "/")
}

requested if count(_counts) > 0

requested if count(input.pod.spec.resourceClaims) > 0

# A kind of device is a list of words, one of which is in its resource's name or its driver's.
may_hold(kind) if _counted(kind)

may_hold(kind) if {
	some claim in input.pod.spec.resourceClaims
	_may_be(claim, kind)
}

# The pod has devices of the kind, and nothing shows that the node has others.
holds_all(kind) if {
	_counted(kind)
	not _shares
}

holds_all(kind) if {
	some claim in input.pod.spec.resourceClaims
	count(_ids(claim)) == 0
	some name in claim
	rows.holds_any(lower(name), kind)
}

# Those of a container's devices that their plugin or driver reports as broken.
unhealthy(c) := [{"resource": held.name, "id": device.resourceID} |
	some held in c.status.allocatedResourcesStatus
	some device in held.resources
	device.health == "Unhealthy"
]

_counted(kind) if {
	some resource, _ in _counts
	rows.holds_any(resource, kind)
}

_shares if {
	some resource, held in _counts
	held < to_number(input.node.status.capacity[resource])
}

_may_be(claim, _) if count(_ids(claim)) == 0

_may_be(claim, kind) if {
	some id in _ids(claim)
	rows.holds_any(lower(id), kind)
}

# The kubelet lists a claim as claim:NAME or claim:NAME/REQUEST, and each id begins with its driver.
_ids(claim) := {device.resourceID |
	some c in pod.containers
	some held in c.status.allocatedResourcesStatus
	split(held.name, "/")[0] == concat(":", ["claim", claim.name])
	some device in held.resources
}
