# The pod as the rules read it, with defaults for what a pod trimmed by hand leaves out.
package podfate.facts.pod

import data.podfate.facts.restored
import data.podfate.lib.clock

name := object.get(input, ["pod", "metadata", "name"], "")

namespace := object.get(input, ["pod", "metadata", "namespace"], "")

default phase := ""

phase := restored.phase if input.described

else := input.pod.status.phase

reason := object.get(input, ["pod", "status", "reason"], "")

message := object.get(input, ["pod", "status", "message"], "")

default init_statuses := []

init_statuses := restored.init_statuses if input.described

else := input.pod.status.initContainerStatuses

default statuses := []

statuses := restored.statuses if input.described

else := input.pod.status.containerStatuses

ephemeral_statuses := object.get(input, ["pod", "status", "ephemeralContainerStatuses"], [])

default conditions := []

conditions := restored.conditions if input.described

else := input.pod.status.conditions

given if input.pod

ended if phase in {"Succeeded", "Failed"}

# Nothing has ended the pod or is about to, so its statuses show what goes on now.
undisturbed if {
	phase in {"Pending", "Running"}
	reason == ""
	not input.deleted
	not input.pod.metadata.deletionTimestamp
	not has_condition("DisruptionTarget", "True")
}

owned_by(group, kind) if {
	some owner in input.pod.metadata.ownerReferences
	lower(owner.kind) == kind
	_in_group(owner, group)
}

_in_group(owner, group) if startswith(owner.apiVersion, group)

_in_group(owner, _) if {
	input.described
	owner.apiVersion == ""
}

# The Job that was given is not the one that owns the pod.
of_another_job if {
	some owner in input.pod.metadata.ownerReferences
	owner.kind == "Job"
	owner.uid != ""
	owner.uid != input.job.metadata.uid
}

# When the statuses were as they are given. A description may be older than the verdict.
seen_at := min([clock.now, clock.parse(input.pod.metadata.annotations["podfate.io/described-at"])]) if {
	input.described
} else := clock.now

created_at := clock.parse(input.pod.metadata.creationTimestamp)

scheduled_at := condition_since("PodScheduled", "True")

has_condition(type, status) if [type, status] in {[held.type, held.status] | some held in conditions}

condition_since(type, status) := max({clock.parse(condition.lastTransitionTime) |
	some condition in conditions
	[condition.type, condition.status] == [type, status]
})

# The outcome of a pod that is not over.
default unfinished := "Running"

unfinished := "Pending" if phase in {"Pending", ""}

# Every container in spec order. Its kind is init, native (a native sidecar), regular or ephemeral.
containers := [{"index": index, "name": entry[1], "kind": _kind(entry), "spec": entry[2], "status": entry[3]} |
	some index, entry in array.flatten([
		_paired("init", [spec | some spec in input.pod.spec.initContainers], init_statuses),
		_paired("regular", [spec | some spec in input.pod.spec.containers], statuses),
		_paired("ephemeral", [], ephemeral_statuses),
	])
]

names := {c.name | some c in containers}

named(wanted) := [c | some c in containers; c.name == wanted][0]

# A container's command and then its arguments.
words(spec) := array.concat([word | some word in spec.command], [word | some word in spec.args])

# Containers that only have a status come last, by name, so that the order of statuses never matters.
_paired(list, specs, listed) := array.concat(
	[[list, key, spec, _status(key, places, listed)] |
		some position, spec in specs
		key := _name(list, position, spec)
		_identified(spec, key, places)
	],
	[[list, stray, {}, listed[places[stray]]] | some stray in sort(object.keys(places) - specified)],
) if {
	places := {_name(list, position, status): position | some position, status in listed}
	specified := {_name(list, position, spec) | some position, spec in specs}
}

# Test pods often have containers with no name. Those go by their place in the list.
_name(list, position, container) := container.name if {
	container.name != ""
} else := sprintf("unnamed %s container %d", [list, position + 1])

# A spec with no name and no status beside it is one of those that only have a status.
_identified(spec, _, _) if spec.name != ""

_identified(_, key, places) if places[key]

default _status(_, _, _) := {}

_status(key, places, listed) := listed[places[key]]

_kind(entry) := "native" if {
	entry[0] == "init"
	_native(entry[2], entry[3])
} else := entry[0]

_native(spec, _) if spec.restartPolicy == "Always"

# Without its spec, an init container shows itself a sidecar by what no ordinary one can do.
_native(spec, status) if {
	not spec.name
	status.state.terminated.exitCode != 0
	phase == "Succeeded"
}

_native(spec, status) if {
	not spec.name
	status.state.terminated.exitCode in {137, 143}
	_work_has_ended
}

_native(spec, status) if {
	not spec.name
	status.state.running
	phase == "Running"
}

# A description hides the policy too, but no ordinary init container has a probe, or is passed before it succeeds.
_native(spec, _) if {
	input.described
	_probed(spec)
}

_native(_, status) if {
	input.described
	not status.state.terminated.exitCode == 0
	_past_init
}

_probed(spec) if spec.startupProbe

_probed(spec) if spec.readinessProbe

_probed(spec) if spec.livenessProbe

_past_init if _work_has_ended

_past_init if {
	some status in statuses
	status.state.running
}

_past_init if {
	some status in statuses
	status.state.waiting.reason != "PodInitializing"
	status.state.waiting.reason != "ContainerCreating"
}

_work_has_ended if {
	some status in statuses
	status.state.terminated.reason in {"Completed", "Error", "OOMKilled"}
}
