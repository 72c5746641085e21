# A distributed Flyte task is one group over all its attempts, each of which is another job of its operator's.
package podfate.orchestrators.flyte

import data.podfate.facts.pod

task := {"kind": "FlyteTask", "name": concat("-", [_labels["execution-id"], _node])} if {
	_labels["execution-id"]
} else := {"kind": "FlyteTask", "name": concat("-", [_labels.run, _labels.action])}

# The label has a node's id within its subworkflow. Its job's name has the nodes above it too, each with its attempt,
# or else a hash of them all.
_node := concat("-", [above, _labels["node-id"]]) if {
	above := substring(_path, 0, max(indexof_n(_path, concat("", ["-", _labels["node-id"], "-"]))))
	regex.match(`-\d+$`, above)
} else := substring(_path, 0, 8) if {
	regex.match(`^f[a-z1-6]{7}-\d`, _path)
} else := _labels["node-id"]

_path := trim_prefix(job, prefix) if {
	job := input.pod.metadata.ownerReferences[0].name
	prefix := concat("", [_labels["execution-id"], "-"])
	startswith(job, prefix)
}

task_attempt := to_number(values[0]) if {
	values := [variable.value |
		some c in pod.containers
		some variable in c.spec.env
		variable.name == "FLYTE_ATTEMPT_NUMBER"
	]
} else := to_number(_labels.attempt) if {
	_labels.attempt
} else := to_number(regex.find_all_string_submatch_n(`-(\d+)$`, input.pod.metadata.ownerReferences[0].name, 1)[0][1])

_labels := input.pod.metadata.labels
