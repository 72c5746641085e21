# What the pod's Workflow says of it.
package podfate.orchestrators.argo

import data.podfate.facts.exits
import data.podfate.facts.owners
import data.podfate.facts.roles
import data.podfate.lib.clock
import data.podfate.lib.text

# Why the Workflow stopped the step: {message, deadline}, with the time if that is known.
stopped := object.union(_dated(node), {"message": node.message, "deadline": contains(node.message, "deadline")}) if {
	node := _own_node[0]
	regex.match(`^(Step exceeded its deadline|workflow shutdown with strategy)`, node.message)
} else := {"message": sprintf("workflow shutdown with strategy: %s", [_workflow.spec.shutdown]), "deadline": false} if {
	count(_own_node) == 0
	_signalled
} else := {"message": "the Workflow ran past its deadline", "deadline": true, "since": due} if {
	count(_own_node) == 0
	_signalled
	due := clock.parse(_workflow.status.startedAt) + (_workflow.spec.activeDeadlineSeconds * clock.second)
	owners.removed_pod_at(due)
	due <= clock.now
}

refusal := "the Workflow was shut down" if _workflow.spec.shutdown in {"Stop", "Terminate"}

# A step that is stopped may exit 0, and its pod bears no mark of that.
wants_owner if {
	input.thorough
	input.pod.status.phase == "Succeeded"
	input.pod.metadata.ownerReferences
}

_workflow := owners.of_kind({"Workflow"})[0]

# A large Workflow compresses its nodes or offloads them, and then only its spec is left to go by.
_own_node := [{"message": text.message(node), "finishedAt": object.get(node, "finishedAt", null)} |
	some id, node in _workflow.status.nodes
	_is_own(id, node)
]

_is_own(id, _) if id == input.pod.metadata.annotations["workflows.argoproj.io/node-id"]

_is_own(_, node) if node.name == input.pod.metadata.annotations["workflows.argoproj.io/node-name"]

_dated(node) := {"since": at | at := clock.parse(node.finishedAt)}

_signalled if {
	some c in roles.workload
	exits.signalled(exits.last(c))
}
