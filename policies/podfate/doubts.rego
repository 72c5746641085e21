# Whether what was given can show the work's result at all, and what would.
package podfate.doubts

import data.podfate.decision
import data.podfate.facts.pod
import data.podfate.facts.stops
import data.podfate.orchestrator
import data.podfate.platform

inconclusive if decision.finding.inconclusive

inconclusive if count(sentences) > 0

sentences contains platform.traits.inconclusive.exit_zero if _succeeded

sentences contains orchestrator.inconclusive.exit_zero if _succeeded

sentences contains "the pod has no phase, so it may have been cut short; give the whole of it" if {
	_succeeded
	pod.phase == ""
}

sentences contains _normal_deletion if {
	not decision.by_custom_rule
	decision.finding.rule in {"deletion", "kill_signal", "container_stopped"}
	stops.deletion
}

_normal_deletion := sentence if sentence := platform.traits.inconclusive.deletion

else := orchestrator.inconclusive.deletion

_succeeded if {
	not decision.by_custom_rule
	decision.finding.outcome == "Succeeded"
}
