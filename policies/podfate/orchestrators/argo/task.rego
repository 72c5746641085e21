# The task, the series and the run of an Argo step's pod, and what its Workflow does about a failure.
package podfate.orchestrators.argo

import data.podfate.facts.pod

run := {"kind": "Workflow", "name": _run_name}

run_instance := input.pod.metadata.ownerReferences[0].uid

task_name := concat("/", ["Workflow", _instance, _task(_node_name)])

step := _step(_node_name, _run_name)

# A Workflow that was made from a template, or on a schedule, has its name and a suffix.
# The items of a loop are one series.
series_name := concat("/", ["Workflow", stem, regex.replace(step, `\(.*\)`, "")]) if {
	stem := regex.replace(_run_name, `-([a-z\d]{5}|\d{10})$`, "")
}

own_variables := "ARGO_"

inputs := array.flatten([
	[sprintf("%v", [parameter.value]) |
		contains(_template_text, `"parameters"`)
		some parameter in _template.inputs.parameters
	],
	[json.marshal(artifact) | contains(_template_text, `"artifacts"`); some artifact in _template.inputs.artifacts],
	[_template.script.source | contains(_template_text, `"script"`)],
])

task_done if {
	some node in _workflow.status.nodes
	[node.name, node.phase] == [_task(_node_name), "Succeeded"]
	node.type == "Retry"
}

# A name has the number of an attempt only if the step, or a template around it, has a retryStrategy.
retries := {"by": "Workflow", "left": 0, "reason": "the Workflow has ended"} if {
	run_record.outcome
} else := {"by": "Workflow", "left": 0, "reason": "the step has no retryStrategy"} if {
	_workflow
	not regex.match(`\(\d+\)($|[.\[])`, _node_name)
} else := {"by": "Workflow", "left": to_number(limit) - to_number(found[1])} if {
	found := regex.find_all_string_submatch_n(`\((\d+)\)$`, _node_name, 1)[0]
	_workflow
	limit := object.get(_template, "retryStrategy", object.get(_workflow, ["spec", "retryStrategy"], {})).limit
}

_instance := run_instance if run_instance

else := _run_name

_run_name := name if {
	name := input.pod.metadata.labels["workflows.argoproj.io/workflow"]
} else := input.pod.metadata.ownerReferences[0].name if {
	pod.owned_by("argoproj.io/", "workflow")
}

_node_name := input.pod.metadata.annotations["workflows.argoproj.io/node-name"]

_task(node_name) := regex.replace(node_name, `\(\d+\)$`, "")

_step(node_name, workflow) := regex.replace(trim_prefix(_task(node_name), workflow), `^(\[\d+\])?\.`, "")
