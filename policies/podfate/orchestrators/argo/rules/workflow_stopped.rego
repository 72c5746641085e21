# METADATA
# title: workflow_stopped
# description: The pod's Workflow ran past its deadline or was shut down, and stopped the step.
# custom:
#   causes: [DeadlineExceeded, Killed]
#   reason: >-
#     Argo signals the step and keeps its pod, so the pod shows only how the program took the signal.
package podfate.orchestrators.argo.rules.workflow_stopped

import data.podfate.orchestrators.argo

rank := {"level": 4, "tier": 62}

findings contains object.union(_why, object.filter(argo.stopped, ["message", "since"]))

_why := {"cause": "DeadlineExceeded", "advice": "raise the workflow's activeDeadlineSeconds"} if {
	argo.stopped.deadline
} else := {"cause": "Killed", "advice": "somebody stopped the workflow; submit it again if the work is still wanted"}
