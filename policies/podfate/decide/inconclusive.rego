# Whether what was given can show the work's result at all, and what would.
package podfate.doubts

import data.podfate.facts.description
import data.podfate.facts.events
import data.podfate.facts.node
import data.podfate.facts.pod
import data.podfate.facts.stops
import data.podfate.facts.work
import data.podfate.lib.clock
import data.podfate.orchestrator
import data.podfate.outcome
import data.podfate.platform
import data.podfate.ranking
import data.podfate.settings

# Why the pod alone cannot, under the built-in rules.
of_the_pod contains platform.traits.inconclusive.exit_zero if _succeeded

of_the_pod contains orchestrator.inconclusive.exit_zero if _succeeded

of_the_pod contains "the pod has no phase, so it may have been cut short; give the whole of it" if {
	_succeeded
	pod.phase == ""
}

of_the_pod contains "its events could not be read, and only they would show that it was stopped before it exited 0" if {
	events.unavailable
	_untrusted_exit
	_may_have_been_stopped
}

# Had the kubelet stopped it, the pod should say so, but a machine can go before it has.
of_the_pod contains sprintf("node %s was going away when the work ended (%s), so check that the work is whole", [
	node.name,
	split(min(removals), "\n")[0],
]) if {
	_untrusted_exit
	removals := {signal.message |
		some signal in node.signalled
		_departing(signal.row)
		_before_the_exit(signal)
	}
}

of_the_pod contains _normal_deletion if {
	ranking.winner.rule in {"deletion", "kill_signal", "container_stopped"}
	stops.deletion
}

of_the_pod contains sentence if {
	input.described
	some sentence in description.doubts
}

of_the_pod contains sentence if {
	input.described
	_succeeded
	some sentence in description.success_doubts
}

of_the_pod contains "kubectl describe does not say whether the disruption came before the work ended; give -o json" if {
	input.described
	outcome.builtin == "Failed"
	not ranking.winner.container
	work.done
}

_normal_deletion := sentence if sentence := platform.traits.inconclusive.deletion

else := orchestrator.inconclusive.deletion

_succeeded if outcome.builtin == "Succeeded"

_untrusted_exit if {
	_succeeded
	not settings.values.disruption.trust_exit_zero
}

_departing(row) if row.cause in {"NodeShutdown", "Preempted", "Evicted"}

_departing(row) if row.departing

_before_the_exit(signal) if {
	signal.first >= max([1, node.arrival])
	signal.first <= stops.last_exit
}

_before_the_exit(signal) if {
	signal.first == 0
	clock.now - (signal.row.notice * clock.second) <= stops.last_exit
}

_may_have_been_stopped if stops.deletion

_may_have_been_stopped if stops.may_be_unmarked
