# Whether the same image works in another pod, which a failure that seemed permanent could not allow.
package podfate.compare.elsewhere

import data.podfate.compare.attempt
import data.podfate.compare.spec
import data.podfate.decide.alone
import data.podfate.decide.stuck
import data.podfate.extend.settings
import data.podfate.facts.node
import data.podfate.facts.pod
import data.podfate.lib.clock

# Such a pod. It runs, or has just succeeded.
witness := [other | some other in input.history.sameImages; _is_well(other); _refutes(other)][0] if {
	not stuck.malformed
}

# The failure is one that a node can bring about alone, and the witness is on another.
blames_the_node if {
	witness.node != node.name
	_of_one_node
}

_is_well(other) if [other.outcome, other.working] == ["Running", true]

_is_well(other) if {
	other.outcome == "Succeeded"
	clock.parse(other.at) >= attempt.at - time.parse_duration_ns(settings.values.history.window)
}

_refutes(other) if {
	alone.finding.cause == "ImageUnavailable"
	not _may_have_been_deleted(other)
}

_refutes(other) if {
	_of_the_program
	other.spec.words == spec.own.words
	spec.same_build(other)
	not _may_yet_fail(other)
}

# What it pulled before the trouble began shows nothing of a tag that is now missing.
_may_have_been_deleted(other) if {
	regex.match(`(?i)not found|notfound|manifest unknown|\b404\b`, alone.finding.message)
	clock.parse(other.started) < attempt.at - (120 * clock.second)
}

# It has not yet run for a minute longer than this one did.
_may_yet_fail(other) if {
	other.outcome == "Running"
	pod.seen_at - clock.parse(other.started) < (60 * clock.second) + _own_run
}

default _own_run := 0

_own_run := attempt.at - attempt.started

_of_the_program if "from_log" in alone.traits

_of_the_program if alone.finding.cause == "BadCommand"

_of_the_program if _lacks_on_the_host

_of_one_node if alone.finding.cause == "ImageUnavailable"

_of_one_node if regex.match(`(?i)exec format error`, alone.finding.message)

_of_one_node if _lacks_on_the_host

_lacks_on_the_host if {
	alone.finding.cause == "BadConfig"
	regex.match(`(?i)hostpath|apparmor|seccomp|runtime ?handler`, alone.finding.message)
}
