# What other pods change of the finding on this one.
package podfate.compare.revision

import data.podfate.compare.bad_node
import data.podfate.compare.elsewhere
import data.podfate.compare.error
import data.podfate.compare.repetition
import data.podfate.decide.alone
import data.podfate.extend.orchestrator
import data.podfate.facts.node
import data.podfate.lib.text

# A custom rule and a declaration know better, and may read the history themselves.
changes := _changes if {
	alone.finding.cause
	not alone.by_custom_rule
	not alone.is_inconclusive
	alone.finding.cause != "Declared"
}

_changes := _of_a_bad_node if {
	_of_a_bad_node
} else := _withdrawn if {
	not alone.finding.recoverable
} else := _always_evicted if {
	_always_evicted
} else := _repeated

# METADATA
# title: bad_node
# description: Runs of several series fail on the pod's node far more than chance allows, and succeed elsewhere.
# custom:
#   kind: comparison
#   reason: A broken disk or network makes each program fail in words of its own, so no one pod shows it.
_of_a_bad_node := object.union(_of_the_node, {
	"rule": "bad_node",
	"advice": sprintf("node %s is at fault: %s; run it elsewhere, and have the node checked", [
		node.name,
		bad_node.evidence,
	]),
})

_of_the_node := {
	"origin": "System",
	"recoverable": true,
	"avoidNode": node.name,
	"signature": sprintf("node %s", [node.name]),
}

# METADATA
# title: works_elsewhere
# description: A failure seemed permanent, but the same image or spec runs or has succeeded in another pod.
# custom:
#   kind: comparison
#   reason: A mirror's 404, one node's 403, a corrupt layer and a caught error all read like faults that last.
_withdrawn := object.union(_of_the_node, {
	"rule": "works_elsewhere",
	"advice": sprintf("the same image works in %s on %s, so node %s is at fault; run it elsewhere", [
		elsewhere.witness.pod,
		elsewhere.witness.node,
		node.name,
	]),
}) if {
	elsewhere.blames_the_node
} else := {"rule": "works_elsewhere", "recoverable": true, "advice": advice} if {
	advice := sprintf("the same image works in %s, so this need not recur", [elsewhere.witness.pod])
} else := {"rule": "works_elsewhere", "recoverable": true} if {
	_has_succeeded
}

_has_succeeded if repetition.recovered

_has_succeeded if {
	"from_log" in alone.traits
	repetition.flaky
}

# METADATA
# title: repeating
# description: One specific error has ended several attempts on several nodes, or a long loop, with no success.
# custom:
#   kind: comparison
#   reason: >-
#     A bare exit code, a service that is down and an error that other series have too may all pass,
#     so they prove nothing.
_repeated := _repeating(sprintf("it %s", [repetition.counted])) if {
	repetition.proven
	not repetition.recovered
} else := _repeating(sprintf("it still ends so after %s", [restarts])) if {
	repetition.loop_proven
	restarts := text.counted(alone.blamed.status.restartCount, "restart")
}

_repeating(evidence) := {
	"rule": "repeating",
	"recoverable": false,
	"advice": sprintf("%s, so another try will too; mend what its error names", [evidence]),
}

# METADATA
# title: always_evicted
# description: A pod is evicted for using more than it requests, once more than its Job allows retries.
# custom:
#   kind: comparison
#   reason: The rule that the webhook adds spends no retry on an eviction, so such a Job would never end.
_always_evicted := {
	"rule": "always_evicted",
	"origin": "User",
	"recoverable": false,
	"advice": sprintf("it %s, by using more than it requests; raise its request", [repetition.counted]),
} if {
	error.over_its_request
	repetition.repeats >= max([orchestrator.spared_retries, 2])
	not repetition.recovered
}
