# What a Workflow has recorded of itself.
package podfate.orchestrators.argo

import data.podfate.facts.pod
import data.podfate.lib.text

run_record := {"outcome": "Succeeded"} if {
	_workflow.status.phase == "Succeeded"
} else := object.union({"outcome": "Failed", "message": text.message(_workflow.status)}, _failed_step) if {
	_workflow.status.phase in {"Failed", "Error"}
} else := {} if {
	_workflow
}

# Some releases go by a container that is none of the work.
failed_it if {
	pod.phase == "Failed"
	not "Succeeded" in {node.phase | some id, node in _workflow.status.nodes; _is_own(id, node)}
}

# The Workflow is this one step, since only then does it take a pod's message for its own.
whole_run if {
	count(object.get(_workflow.status, "nodes", {})) <= 1
	some c in bystanders
	startswith(_workflow.status.message, concat("", [c.container, ": "]))
}

default _failed_step := {}

# The one that the Workflow names, or else the first, but an exit handler last.
_failed_step := min({[order, text.compact(found)] |
	some id, node in _workflow.status.nodes
	_failed_for_good(node)
	order := [_unnamed(id), contains(node.name, ".onExit"), object.get(node, "finishedAt", null)]
	found := {
		"step": _step(node.name, _workflow.metadata.name),
		"said": text.message(node),
		"at": text.string(object.get(node, "finishedAt", "")),
	}
})[1]

_unnamed(id) := false if contains(text.message(_workflow.status), sprintf("'%s'", [id]))

else := true

_failed_for_good(node) if {
	node.type == "Pod"
	node.phase in {"Failed", "Error"}
	node.name == _last_attempts[_task(node.name)]
}

_last_attempts[task] := max(names)[1] if some task, names in _attempts

_attempts[_task(node.name)] contains [count(node.name), node.name] if {
	some node in _workflow.status.nodes
	node.type == "Pod"
}
