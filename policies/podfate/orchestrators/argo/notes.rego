# What an Argo pod leaves open.
package podfate.orchestrators.argo

import data.podfate.decide.alone
import data.podfate.facts.pod

notes contains "no wait or supervisor container shows that the artifact plugin did its job; pass the whole pod" if {
	"fallback" in alone.traits
	unproven
}

notes contains sprintf("the template was offloaded, so `%s` is taken for a sidecar; it may be in a containerSet", [
	c.name,
]) if {
	_offloaded
	alone.finding.outcome == "Succeeded"
	some c in pod.containers
	excuses[c.index]
}
