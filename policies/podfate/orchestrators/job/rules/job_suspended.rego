# METADATA
# title: job_suspended
# description: The pod's Job was suspended, which is how Kueue preempts, and removed the pod.
# custom:
#   causes: [Preempted, Evicted, NodeLost, DeadlineExceeded, Killed]
#   reason: >-
#     The pod only shows a deletion. The Job does not count it, and runs the work again when it is resumed.
package podfate.orchestrators.job.rules.job_suspended

import data.podfate.facts.disruptions
import data.podfate.orchestrators.job

rank := {"level": 4, "tier": 51}

traits := {"suspended"}

findings contains object.union(_why, {
	"advice": "the pod's Job was suspended; it runs the work again only if it is resumed",
	"since": job.suspended_at,
})

_why := disruptions.removal(job.stopped) if {
	job.stopped
} else := {"cause": "Preempted", "message": "the Job was suspended"}
