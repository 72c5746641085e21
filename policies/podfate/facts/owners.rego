# The objects above the pod, and what they did to it.
package podfate.facts.owners

import data.podfate.facts.events
import data.podfate.facts.pod
import data.podfate.facts.stops
import data.podfate.lib.clock
import data.podfate.lib.text

given := [owner | some owner in input.owners; not _namesake(owner)]

of_kind(kinds) := [owner | some owner in given; owner.kind in kinds]

# The conditions of the owners that hold, each with its owner's kind, and its time or 0.
conditions := [{
	"kind": owner.kind,
	"type": condition.type,
	"reason": text.reason(condition),
	"message": text.message(condition),
	"at": time_of(condition),
} |
	some owner in given
	some condition in owner.status.conditions
	condition.status == "True"
]

# The events about the owners, given or only named, each with its owner's kind.
reports := [object.union(event, {"kind": kind}) |
	input.events
	some [kind, metadata] in _named
	some event in events.about(kind, metadata)
]

default time_of(_) := 0

time_of(condition) := clock.parse(condition.lastTransitionTime)

# An owner took the pod down at that time, and nobody had before. A controller deletes pods first
# and writes its condition after them, so a deletion may be a little older. A time of 0 is not known.
removed_pod_at(at) if {
	stops.deletion >= at - (30 * clock.second)
} else if {
	not stops.deletion
	_lasted_until(at)
}

# The same for what an owner may do more than once, and so may have done before the pod was made.
removed_this_pod_at(at) if {
	not _created_after(at)
	removed_pod_at(at)
}

# The object as the verdict on a group names it.
ref(kind, owner) := text.compact({
	"kind": kind,
	"namespace": object.get(owner, ["metadata", "namespace"], ""),
	"name": object.get(owner, ["metadata", "name"], ""),
})

# The value at a dotted path.
field(owner, path) := sprintf("%v", [object.get(owner, split(path, "."), "")])

# The values of the fields in which a platform says that this kind of owner keeps its state, the surest first.
states(owner, described) := [state | not _tries_again(found, described); some state in found] if {
	paths := array.concat([described.state], object.get(described, "other_states", []))
	found := [field(owner, path) | some path in paths]
}

_tries_again(found, described) if {
	some state in found
	state in described.retrying
}

_created_after(at) if {
	at > 0
	pod.created_at > at
}

_lasted_until(_) if not pod.ended

_lasted_until(at) if {
	at > 0
	stops.last_exit >= at
}

_references := array.flatten([
	[reference | some reference in input.pod.metadata.ownerReferences],
	[reference | some reference in input.job.metadata.ownerReferences],
	[reference | some owner in input.owners; some reference in owner.metadata.ownerReferences],
])

_named := {[reference.kind, _identity(reference)] |
	some reference in _references
	not startswith(object.get(reference, "apiVersion", ""), "batch/")
} | {[owner.kind, _identity(owner.metadata)] | some owner in given}

# Names are reused, and a later object of the same name did nothing to this pod.
_namesake(owner) if {
	some reference in _references
	[reference.kind, reference.name] == [owner.kind, owner.metadata.name]
	reference.uid != ""
	reference.uid != owner.metadata.uid
}

_namesake(owner) if clock.parse(owner.metadata.creationTimestamp) > pod.created_at

_identity(object_meta) := text.compact({"name": object_meta.name, "uid": object.get(object_meta, "uid", "")})
