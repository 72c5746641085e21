# What the Job would do with the pod, if that had the controller's mark and had ended.
package podfate.orchestrators.job

import data.podfate.facts.mark
import data.podfate.facts.pod
import data.podfate.lib.exit_codes

# The first rule of any kind that matches decides. Undefined for a Job with no rule on the mark.
if_marked := [rule.action | some rule in input.job.spec.podFailurePolicy.rules; _would_match(rule)][0] if {
	involved
	some asking in input.job.spec.podFailurePolicy.rules
	_on_mark(asking)
}

_on_mark(rule) if {
	some pattern in rule.onPodConditions
	pattern.type == mark.type
	object.get(pattern, "status", "") in {"", "True"}
}

_would_match(rule) if _on_mark(rule)

_would_match(rule) if _match(rule)

_would_match(rule) if {
	not pod.ended
	some c in pod.containers
	object.get(rule.onExitCodes, "containerName", null) in {c.name, null}
	some code in _codes_to_come(c, rule.action)
	exit_codes.match(rule.onExitCodes, code)
}

# The kubelet gives 137 to a container that never ran. One that runs may end in any way, so only an obstacle counts.
_codes_to_come(c, action) := [] if {
	c.status.state.terminated
} else := [137] if {
	not c.status.state.running
} else := [137, 143] if {
	action != "FailJob"
}
