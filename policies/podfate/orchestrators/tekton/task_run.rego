# What the pod's TaskRun says of it.
package podfate.orchestrators.tekton

import data.podfate.facts.owners
import data.podfate.facts.pod

# The condition with which the TaskRun stopped this pod. That of an earlier attempt is under retriesStatus.
stopped := [condition |
	some owner in owners.of_kind({"TaskRun"})
	some attempt in array.concat([earlier | some earlier in owner.status.retriesStatus], [owner.status])
	object.get(attempt, "podName", pod.name) == pod.name
	some condition in attempt.conditions
	condition.reason in {"TaskRunTimeout", "TaskRunCancelled"}
][0]

out_of_time if stopped.reason == "TaskRunTimeout"

# A PipelineRun that runs out of time cancels its TaskRuns.
out_of_time if endswith(stopped.message, "has timed out.")

refusal := "the TaskRun was cancelled" if {
	stopped
	not out_of_time
}

wants_owner if count(cancelled) > 0
