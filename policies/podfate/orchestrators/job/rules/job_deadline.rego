# METADATA
# title: job_deadline
# description: The pod's Job ran past its activeDeadlineSeconds, and removed the pod.
# custom:
#   causes: [DeadlineExceeded]
#   reason: >-
#     The pod only shows a deletion. Like the pod's own deadline, the Job's would stop the same work again.
package podfate.orchestrators.job.rules.job_deadline

import data.podfate.facts.disruptions
import data.podfate.lib.clock
import data.podfate.orchestrators.job

rank := {"level": 4, "tier": 50}

findings contains {
	"cause": "DeadlineExceeded",
	"message": disruptions.message(object.union({"message": "the Job ran past its deadline"}, job.failure)),
	"advice": "the Job ran past its activeDeadlineSeconds and removed its pods; raise that before you run it again",
	"since": _deadline,
} if {
	job.failure.reason == "DeadlineExceeded"
	job.removed_pod_at(_deadline)
}

# The condition Failed waits for the pods to end, so the deadline itself is the better date.
_deadline := clock.parse(input.job.status.startTime) + (input.job.spec.activeDeadlineSeconds * clock.second) if {
	job.failure.type == "Failed"
} else := job.time_of(job.failure)
