# The task, the series and the run of a TaskRun's pod, and what Tekton has recorded of those.
package podfate.orchestrators.tekton

import data.podfate.facts.owners
import data.podfate.facts.pod
import data.podfate.lib.text

run := {"kind": "PipelineRun", "name": _labels["tekton.dev/pipelineRun"]} if {
	_labels["tekton.dev/pipelineRun"]
} else := {"kind": "TaskRun", "name": _labels["tekton.dev/taskRun"]}

run_instance := _labels[{"PipelineRun": "tekton.dev/pipelineRunUID", "TaskRun": "tekton.dev/taskRunUID"}[run.kind]]

task_name := concat("/", ["TaskRun", object.get(_labels, "tekton.dev/taskRunUID", _labels["tekton.dev/taskRun"])])

step := _labels["tekton.dev/pipelineTask"]

series_name := concat("/", ["Pipeline", _labels["tekton.dev/pipeline"], step]) if {
	_labels["tekton.dev/pipeline"]
} else := concat("/", ["Task", _labels["tekton.dev/task"]])

# They name a script that has a random suffix.
own_arguments := true

task_done if _result(_task_run).status == "True"

retries := {"by": "TaskRun", "left": object.get(_task_run, ["spec", "retries"], 0) - _retry}

# A TaskRun of a pipeline speaks for that only where it has failed, and no pod is there to.
run_record := _record(owner) if {
	pod.given
	owner := owners.of_kind({run.kind})[0]
} else := _record(input.owners[0]) if {
	not pod.given
	input.owners[0].kind == run.kind
} else := object.union(_record(_task_run), {"step": step}) if {
	not pod.given
	_result(_task_run).status == "False"
	not _result(_task_run).reason == "FailureIgnored"
}

_labels := input.pod.metadata.labels if {
	pod.given
} else := object.union(object.get(owner.metadata, "labels", {}), {key: owner.metadata.name}) if {
	owner := input.owners[0]
	key := {"PipelineRun": "tekton.dev/pipelineRun", "TaskRun": "tekton.dev/taskRun"}[owner.kind]
}

_task_run := owners.of_kind({"TaskRun"})[0]

default _retry := 0

_retry := to_number(regex.find_all_string_submatch_n(`-retry(\d+)$`, pod.name, 1)[0][1])

_result(owner) := [condition | some condition in owner.status.conditions; condition.type == "Succeeded"][0]

_record(owner) := {"outcome": "Succeeded"} if {
	_result(owner).status == "True"
} else := text.compact({
	"outcome": "Failed",
	"message": text.message(result),
	"said": concat(": ", array.concat(oom, [text.reason(result), text.message(result)])),
	"at": text.string(object.get(result, "lastTransitionTime", "")),
}) if {
	result := _result(owner)
	result.status == "False"
	oom := ["OOMKilled" | "OOMKilled" in {one.terminated.reason | some one in owner.status.steps}]
} else := {}
