# Whether what was given can show the work's result at all, and what would.
package podfate.decide.inconclusive

import data.podfate.decide.outcome
import data.podfate.decide.ranking
import data.podfate.extend.orchestrator
import data.podfate.extend.platform
import data.podfate.extend.settings
import data.podfate.facts.description
import data.podfate.facts.events
import data.podfate.facts.node
import data.podfate.facts.pod
import data.podfate.facts.stops
import data.podfate.facts.work
import data.podfate.lib.clock
import data.podfate.logs.tail
import data.podfate.logs.terminal

# Why the pod alone cannot, under the built-in rules.
reasons contains platform.description.inconclusive.exit_zero if _succeeded

reasons contains orchestrator.inconclusive.exit_zero if _succeeded

reasons contains "the pod has no phase, so it may have been cut short; give the whole of it" if {
	_succeeded
	pod.phase == ""
}

reasons contains "its events could not be read, and only they would show that it was stopped before it exited 0" if {
	events.unavailable
	_untrusted_exit
	_may_have_been_stopped
}

# Had the kubelet stopped it, the pod should say so, but a machine can go before it has.
reasons contains sprintf("node %s was going away when the work ended (%s), so check that the work is whole", [
	node.name,
	split(min(removals), "\n")[0],
]) if {
	_untrusted_exit
	removals := {signal.message |
		some signal in node.signalled
		signal.row.departing
		_before_the_exit(signal)
	}
}

reasons contains _normal_deletion if {
	"bare_stop" in ranking.traits
	stops.deletion
}

reasons contains sentence if {
	input.described
	some sentence in (description.unknowns | {more | _succeeded; some more in description.unknowns_of_success})
}

reasons contains "kubectl describe does not say whether the disruption came before the work ended; give -o json" if {
	input.described
	outcome.builtin == "Failed"
	not ranking.winner.container
	work.done
}

# A script may have swallowed the exit code. An owner goes by that code too, so its status does not settle this.
fatal_log := sprintf("`%s` exited 0, but its log ends in a fatal error, so check that the work is whole", [
	tail.container.name,
]) if {
	input.logs
	_succeeded
	terminal.fatal
}

_normal_deletion := sentence if sentence := platform.description.inconclusive.deletion

else := orchestrator.inconclusive.deletion

_succeeded if outcome.builtin == "Succeeded"

_untrusted_exit if {
	_succeeded
	not settings.values.disruption.trust_exit_zero
}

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
