# METADATA
# title: task_run_stopped
# description: The pod's TaskRun ran out of time or was cancelled, and stopped the pod.
# custom:
#   causes: [DeadlineExceeded, Killed]
#   reason: >-
#     The pod shows a deletion or a cancelled step for either.
package podfate.orchestrators.tekton.rules.task_run_stopped

import data.podfate.facts.disruptions
import data.podfate.facts.exits
import data.podfate.facts.owners
import data.podfate.orchestrators.tekton

rank := {"level": 4, "tier": 61}

findings contains object.union(_why, {"message": disruptions.message(tekton.stopped), "since": at}) if {
	at := min({owners.time_of(tekton.stopped)} | _cancelled_steps)
	owners.removed_pod_at(at)
}

# The condition may be written after the steps have stopped.
_cancelled_steps := {exits.finished(exits.last(c)) | some c in tekton.cancelled}

_why := {"cause": "DeadlineExceeded", "advice": "raise the time-out of the TaskRun or its PipelineRun"} if {
	tekton.out_of_time
} else := {"cause": "Killed", "advice": "the TaskRun was cancelled; start a new one if the work is still wanted"}
