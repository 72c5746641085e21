# METADATA
# title: pod_status
# description: The pod's status says that it passed a limit, or was refused, evicted, preempted or lost.
# custom:
#   causes: [DeadlineExceeded, StorageLimitExceeded, AdmissionRejected, NodeShutdown, Preempted, Evicted, NodeLost]
#   reason: >-
#     The exit codes of such a pod only show that it was killed. The status says why.
package podfate.rules.pod_status

import data.podfate.decide.waited
import data.podfate.facts.disruptions
import data.podfate.lib.clock
import data.podfate.rules.disruption_condition

rank := {"level": 4, "tier": 10}

findings contains _explained(object.union(_since, {
	"cause": disruptions.status_cause,
	"message": disruptions.message(input.pod.status),
})) if {
	not _already_stopping
}

_explained(finding) := waited.explained("Pod", finding) if finding.cause == "DeadlineExceeded"

else := finding

# The kubelet writes DeadlineExceeded on any status after the deadline, even of a pod that was on its way out.
_already_stopping if {
	some finding in disruption_condition.findings
	finding.since < _since.since
}

default _since := {"by_kubelet": true}

_since := {"since": started + (input.pod.spec.activeDeadlineSeconds * clock.second)} if {
	disruptions.status_cause == "DeadlineExceeded"
	started := clock.parse(input.pod.status.startTime)
}
