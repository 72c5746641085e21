# METADATA
# title: workflow_deadline
# description: An Argo step was still at work at the deadline of its workflow or template.
# custom:
#   causes: [DeadlineExceeded]
#   reason: >-
#     Argo signals the step at the time in ARGO_DEADLINE, and the exit code only shows how it took that.
package podfate.orchestrators.argo.rules.workflow_deadline

import data.podfate.facts.exits
import data.podfate.facts.roles
import data.podfate.lib.clock
import data.podfate.orchestrators.argo

rank := {"level": 4, "tier": 60}

findings contains {
	"cause": "DeadlineExceeded",
	"message": sprintf("the step ran past its deadline of %s", [argo.variable("ARGO_DEADLINE")]),
	"advice": "Argo stopped the step; raise the workflow's activeDeadlineSeconds or the template's timeout",
	"since": deadline,
} if {
	deadline := clock.parse(argo.variable("ARGO_DEADLINE"))
	some c in roles.workload
	finished := exits.finished(c.status.state.terminated)
	finished != clock.never
	finished >= deadline
}
