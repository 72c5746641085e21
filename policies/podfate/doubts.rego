# Whether what was given can show the work's result at all, and what would.
package podfate.doubts

import data.podfate.facts.description
import data.podfate.facts.pod
import data.podfate.facts.stops
import data.podfate.facts.work
import data.podfate.orchestrator
import data.podfate.outcome
import data.podfate.platform
import data.podfate.ranking

# Why the pod alone cannot, under the built-in rules.
of_the_pod contains platform.traits.inconclusive.exit_zero if _succeeded

of_the_pod contains orchestrator.inconclusive.exit_zero if _succeeded

of_the_pod contains "the pod has no phase, so it may have been cut short; give the whole of it" if {
	_succeeded
	pod.phase == ""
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
