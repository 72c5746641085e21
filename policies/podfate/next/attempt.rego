# What a pod that is about to be made should get, after the attempt in input.last.
package podfate.next.attempt

import data.podfate.compare.names
import data.podfate.compare.spec
import data.podfate.extend.custom
import data.podfate.extend.orchestrator

fields := object.union_n(array.flatten([_named, _builtin, custom.next_attempts])) if {
	input.last
	not orchestrator.first_attempt
} else := _named

_named["task"] := names.task

_named["series"] := names.series if names.task

_named["first"] if orchestrator.first_attempt

# Kueue charges a quota by the template, and has chosen the nodes for that.
_builtin["memory"] := object.union(object.get(input.last.shaped, "memory", {}), _more_memory) if not _is_kueues

_builtin["avoidNodes"] := array.slice(_nodes, count(_nodes) - 3, count(_nodes)) if not _is_kueues

_builtin["refuse"] := orchestrator.ending_refusal if {
	input.last.stoppable
	input.last.cause != "DeadlineExceeded" # a retry may be given more time, which no digest shows
	spec.digests.exact == input.last.spec.exact
}

default _more_memory := {}

_more_memory := input.last.retry.memory if {
	input.last.cause == "OOMKilled"
	not input.last.inconclusive
}

_nodes := array.concat([node | some node in input.last.shaped.avoidNodes; not node in _faulty], _faulty)

_faulty := object.get(input.last.retry, "avoidNodes", [])

_is_kueues if {
	some key in ["labels", "annotations"]
	some name, _ in input.pod.metadata[key]
	startswith(name, "kueue.x-k8s.io/")
}

_is_kueues if input.job.metadata.labels["kueue.x-k8s.io/queue-name"]
