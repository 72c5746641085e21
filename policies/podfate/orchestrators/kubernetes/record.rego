# A pod that no other orchestrator has. All that Kubernetes itself records is its phase.
package podfate.orchestrators.kubernetes

import data.podfate.facts.pod

resembles := true

restart_policy := "Always"

record := {"outcome": outcome, "phase": pod.phase}

outcome := pod.phase if pod.ended

else := pod.unfinished
