# Which group a pod is a member of.
package podfate.group.membership

import data.podfate.extend.orchestrator
import data.podfate.extend.platform
import data.podfate.extend.settings
import data.podfate.facts.owners
import data.podfate.facts.pod
import data.podfate.lib.text
import data.podfate.tables.scheduler_groups

# The group as {kind, namespace, name}.
ref := text.compact(object.union(_name, {"namespace": pod.namespace}))

# How its groups work. docs/groups.md has the format.
description := _chosen[0]

# The group is the one that the pod's orchestrator makes, and not a platform's or a scheduler's.
is_batch if description == orchestrator.group

# The group is a run of steps, such as a Workflow.
is_run if description.steps

# The value of a label, or else of an annotation. $podGroup is the group that the pod's spec names.
mark(key) := _pod_group if {
	key == "$podGroup"
} else := value if {
	value := input.pod.metadata.labels[key]
} else := input.pod.metadata.annotations[key]

# Kubernetes 1.36 replaced workloadRef with schedulingGroup, and the engine may be built with the types of either.
_pod_group := concat("-", parts) if {
	parts := [part |
		some part in [
			object.get(input.pod.spec, ["schedulingGroup", "podGroupName"], ""),
			object.get(input.pod.spec, ["workloadRef", "name"], ""),
			object.get(input.pod.spec, ["workloadRef", "podGroup"], ""),
			object.get(input.pod.spec, ["workloadRef", "podGroupReplicaKey"], ""),
		]
		part != ""
	]
	count(parts) > 0
} else := input.pod.metadata.annotations["podfate.io/pod-group"]

_name := orchestrator.task if {
	description == platform.description.group
} else := _chosen[1]

# A team's own label comes first. A scheduler also makes a group for each Job, which says no more than the Job.
_chosen := found if {
	found := _first([{"names": [{"kind": key, "marks": [key]}]} | some key in settings.values.groups.labels])
} else := found if {
	found := _first([platform.description.group])
} else := found if {
	found := _first([orchestrator.group])
} else := found if {
	found := _first(scheduler_groups)
} else := [{"steps": true}, orchestrator.run]

_first(descriptions) := [[candidate, _named(way)] | some candidate in descriptions; some way in candidate.names][0]

_named(way) := {"kind": way.kind, "name": name} if {
	values := [mark(key) | some key in way.marks]
	count(values) == count(way.marks)
	name := _trimmed(concat("-", values), way)
}

_named(way) := array.concat(
	[{"kind": owner.kind, "name": owner.name} | some owner in input.pod.metadata.ownerReferences; owner.kind in kinds],
	[{"kind": owner.kind, "name": owner.metadata.name} | some owner in owners.of_kind(kinds)],
)[0] if {
	kinds := way.owners
}

_trimmed(name, way) := name if not way.without

_trimmed(name, way) := regex.replace(name, way.without, "") if regex.match(way.without, name)
