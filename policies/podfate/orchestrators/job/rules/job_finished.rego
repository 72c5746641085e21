# METADATA
# title: job_finished
# description: The pod's Job met its success policy, or failed over other pods, and removed this one.
# custom:
#   causes: [Killed]
#   reason: >-
#     The pod's work was cut off, though nothing was wrong with it.
package podfate.orchestrators.job.rules.job_finished

import data.podfate.facts.owners
import data.podfate.facts.stops
import data.podfate.lib.text
import data.podfate.orchestrators.job

rank := {"level": 4, "tier": 52}

traits := {"removed_by_owner"}

findings contains {
	"cause": "Killed",
	"message": text.detailed(sprintf("the Job %s, and removed the pod", [result]), text.reason(condition)),
	"advice": "the pod was still at work when its Job ended; the Job's other pods tell the result",
	"since": min([owners.time_of(condition), stops.deletion]),
} if {
	some [result, condition] in _endings
	owners.removed_pod_at(owners.time_of(condition))
	not _own_doing
}

_endings contains ["succeeded", job.success] if job.success.reason == "SuccessPolicy"

_endings contains ["failed", job.failure] if not job.failure.reason == "DeadlineExceeded"

# A Job gives up on a pod that keeps restarting, and then the restarts are the story.
_own_doing if {
	job.failure
	some status in input.pod.status.containerStatuses
	status.restartCount > 0
}
