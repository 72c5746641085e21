# METADATA
# title: job_deadline
# description: The pod's Job ran past its activeDeadlineSeconds, and removed the pod.
# custom:
#   causes: [DeadlineExceeded]
#   reason: >-
#     The pod only shows a deletion. Like the pod's own deadline, the Job's would stop the same work again.
package podfate.orchestrators.job.rules.job_deadline

import data.podfate.decide.waited
import data.podfate.facts.disruptions
import data.podfate.facts.owners
import data.podfate.facts.stops
import data.podfate.lib.clock
import data.podfate.orchestrators.job

rank := {"level": 4, "tier": 50}

findings contains waited.explained("Job", {
	"cause": "DeadlineExceeded",
	"message": disruptions.message(object.union({"message": "the Job ran past its deadline"}, job.failure)),
	"advice": "the Job ran past its activeDeadlineSeconds and removed its pods; raise that before you run it again",
	"since": owners.time_of(job.failure),
}) if {
	job.failure.reason == "DeadlineExceeded"
	_removed_pod
}

_removed_pod if owners.removed_pod_at(owners.time_of(job.failure))

# The condition Failed may have waited for the pods to end.
_removed_pod if {
	job.failure.type == "Failed"
	stops.deletion >= clock.parse(input.job.status.startTime) + (input.job.spec.activeDeadlineSeconds * clock.second)
}
