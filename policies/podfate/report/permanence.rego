# What a permanent failure rests on, for whoever would stop work because of it.
package podfate.report.permanence

import data.podfate.decide.alone
import data.podfate.decide.decision
import data.podfate.decide.stuck
import data.podfate.facts.exits
import data.podfate.facts.pod
import data.podfate.facts.starts
import data.podfate.facts.stops
import data.podfate.facts.work
import data.podfate.logs.tail

holds if {
	decision.finding.outcome == "Failed"
	decision.finding.recoverable == false
	not alone.is_inconclusive
}

# Undefined for a custom finding on a pod that is not stuck, which may rest on anything.
rests_on := "spec" if {
	stuck.malformed
} else := "record" if {
	alone.finding.recorded
} else := "repetition" if {
	alone.finding.recoverable
} else := "sighting" if {
	stuck.container
	not pod.ended
	not stuck.proven
} else := "log" if {
	_by_log
} else := "status" if {
	not alone.by_custom_rule
} else := "status" if {
	stuck.container
}

# Nothing but its deletion will end the pod, and that costs no work and no log.
never_starts if {
	holds
	pod.phase == "Pending"
	not stops.deletion
	not rests_on == "sighting"
	not _blamed_has_run
	count(exits.failed_for_real) == 0
	not work.began
}

_blamed_has_run if exits.has_run(alone.blamed)

_by_log if "from_log" in alone.traits

# The kubelet may have put the end of the log in the place of the message.
_by_log if {
	not alone.by_custom_rule
	decision.finding.cause != "Declared"
	tail.message_may_be_log(alone.blamed)
	not starts.runtime_error(alone.blamed)
}
