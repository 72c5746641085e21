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
	count(job.restarted_too_often) == 0
	some [result, condition] in _endings
	owners.removed_pod_at(owners.time_of(condition))
}

_endings contains ["succeeded", job.success] if job.success.reason == "SuccessPolicy"

_endings contains ["failed", job.failure] if not job.failure.reason == "DeadlineExceeded"
