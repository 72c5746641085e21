# What the pod was asked to run: in digests, to tell whether two pods are alike, and in words, to say how they differ.
package podfate.compare.spec

import data.podfate.extend.orchestrator
import data.podfate.extend.platform
import data.podfate.facts.pod
import data.podfate.facts.roles
import data.podfate.lib.text

# A pod's own is the one that was indexed, if it was. A dump masks its arguments, which would give other digests.
own := input.history.spec

own := object.union(digests, described) if not input.history.spec

digests := {
	"images": text.digest(array.concat(
		[c.spec.image | some c in _containers],
		[secret.name | some secret in input.pod.spec.imagePullSecrets],
	)),
	"words": text.digest(_words),
	"exact": text.digest(array.flatten([
		_words,
		[c.spec.image | some c in _containers],
		[_resources(c) | some c in _containers],
		[concat("=", [variable.name, variable.value]) | some variable in _variables],
		[given | some given in orchestrator.inputs],
	])),
}

# No variable's value is among these.
described := text.compact({
	"containers": [text.compact({
		"name": replace(c.name, pod.name, "main"),
		"image": object.get(c.spec, "image", ""),
		"imageID": array.reverse(split(object.get(c.status, "imageID", ""), "@"))[0],
		"command": substring(text.command_line(_shown_words(c)), 0, 4000),
		"resources": _resources(c),
	}) |
		some c in array.slice(_containers, 0, 8)
	],
	"variables": array.slice(sort({variable.name | some variable in _variables}), 0, 64),
	"pool": _pool,
})

# A tag can be moved.
same_build(other) if {
	every c in object.get(other.spec, "containers", []) {
		count({ours.imageID | some ours in own.containers; ours.name == c.name} | {c.imageID | c.imageID}) < 2
	}
}

_containers := [c | some c in pod.containers; c.kind != "ephemeral"; roles.of[c.index] != "helper"]

_words := [word | some c in roles.workload; some word in pod.words(c.spec)]

_shown_words(c) := [word | some word in c.spec.command] if {
	_arguments_name_the_run
} else := pod.words(c.spec)

_arguments_name_the_run if orchestrator.own_arguments

_arguments_name_the_run if platform.description.series.own_arguments

_variables := [variable | some c in _containers; some variable in c.spec.env; not _is_the_orchestrators(variable)]

_is_the_orchestrators(variable) if startswith(variable.name, orchestrator.own_variables)

_resources(c) := concat(", ", [sprintf("%s %s %v", [resource, trim_suffix(kind, "s"), amount]) |
	some kind in ["requests", "limits"]
	some resource in sort(object.keys(c.spec.resources[kind]))
	amount := c.spec.resources[kind][resource]
])

default _pool := ""

_pool := [labels[key] |
	some labels in array.concat(
		[found | found := input.node.metadata.labels],
		[found | found := input.pod.spec.nodeSelector],
	)
	some key in [
		"karpenter.sh/nodepool", "eks.amazonaws.com/nodegroup", "cloud.google.com/gke-nodepool",
		"kubernetes.azure.com/agentpool", "nodepool", "node-pool", "pool",
	]
][0]
