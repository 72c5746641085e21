# A pod that no other orchestrator has. All that Kubernetes itself records is its phase.
package podfate.orchestrators.kubernetes

import data.podfate.facts.pod

resembles := true

restart_policy := "Always"

never_ends if {
	some kind in ["replicaset", "statefulset", "daemonset"]
	pod.owned_by("apps/", kind)
}

# So it is deleted to be updated or scaled.
inconclusive := {"deletion": "a rollout or a scale-down ends a pod in just this way; its owner's events tell why"} if {
	never_ends
}

record := {"outcome": outcome, "phase": pod.phase}

outcome := pod.phase if pod.ended

else := pod.unfinished
