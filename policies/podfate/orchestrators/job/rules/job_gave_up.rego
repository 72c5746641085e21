# METADATA
# title: job_gave_up
# description: The pod's Job removed it, after a container had been restarted too often.
# custom:
#   causes: [CrashLoop, OOMKilled]
#   reason: >-
#     The container's last run shows only the deletion, and the one before it why it kept failing.
package podfate.orchestrators.job.rules.job_gave_up

import data.podfate.facts.exits
import data.podfate.orchestrators.job

rank := {"level": 7, "tiebreak": 61}

findings contains exits.blame(c, ended, _cause(ended)) if {
	some c in job.restarted_too_often
	ended := c.status.lastState.terminated
}

_cause(ended) := "OOMKilled" if exits.oom(ended)

else := "CrashLoop"
