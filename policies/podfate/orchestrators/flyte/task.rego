# The task, the series and the run of a Flyte task's pod, and what its FlyteWorkflow has recorded.
package podfate.orchestrators.flyte

import data.podfate.facts.owners
import data.podfate.facts.pod
import data.podfate.lib.text

run := {"kind": "FlyteWorkflow", "name": _labels["execution-id"]}

# A pod's name ends in the number of its attempt. That of a map task has its index before that.
task_name := concat("/", ["FlyteTask", stem]) if {
	pod.name != ""
	stem := regex.replace(pod.name, `-\d+$`, "")
	stem != pod.name
}

step := _labels["node-id"]

series_name := concat("/", array.flatten([
	"FlyteTask",
	[_labels[key] | some key in ["project", "domain"]],
	_labels["task-name"],
]))

own_variables := "FLYTE_"

# They name the folders of one attempt.
own_arguments := true

# Flyte numbers its phases: 3 is Success, 4 only Failing, 5 Failed and 6 Aborted.
run_record := {"outcome": "Succeeded"} if {
	_workflow.status.phase == 3
} else := object.union({"outcome": "Failed", "message": said, "said": said}, _failed_node) if {
	_workflow.status.phase in {5, 6}
	said := text.otherwise(object.get(_workflow.status, ["error", "message"], ""), text.message(_workflow.status))
} else := {} if {
	_workflow
}

retries := {"by": "FlyteWorkflow", "left": 0, "reason": "the FlyteWorkflow has ended"} if run_record.outcome

_workflow := owners.of_kind({"FlyteWorkflow"})[0]

default _failed_node := {}

# For a node, 6 is Failed and 10 TimedOut.
_failed_node := {"step": min({id | some id, node in _workflow.status.nodeStatus; node.phase in {6, 10}})}
