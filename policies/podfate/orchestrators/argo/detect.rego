# Which pods are the steps of Argo Workflows.
package podfate.orchestrators.argo

import data.podfate.facts.pod

owns if {
	_marked
	not _component
}

# A pod whose labels were trimmed gives itself away by the containers beside `main`.
resembles if {
	"main" in pod.names
	not _component
	some name in pod.names
	_is_companion(name)
}

_marked if input.pod.metadata.labels["workflows.argoproj.io/workflow"]

_marked if input.pod.metadata.annotations["workflows.argoproj.io/node-name"]

_marked if pod.owned_by("argoproj.io/", "workflow")

# Argo's agent and clean-up pods carry its marks, but are not steps.
_component if input.pod.metadata.labels["workflows.argoproj.io/component"]

_is_companion(name) if _is_aux(name)

_is_companion(name) if _is_plugin(name)
