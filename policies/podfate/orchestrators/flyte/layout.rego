# Which pods are Flyte's, and how it lays them out.
package podfate.orchestrators.flyte

import data.podfate.facts.layout
import data.podfate.facts.pod

owns if {
	some key, _ in input.pod.metadata.labels
	startswith(key, "flyte.org/")
}

owns if {
	input.pod.metadata.labels["execution-id"]
	input.pod.metadata.labels["node-id"]
}

owns if pod.owned_by("flyte.org/", "taskaction")

owns if pod.owned_by("flyte.lyft.com/", "flyteworkflow")

workload := {_primary}

helpers := {c.name | some c in pod.containers; _is_copilot(c)}

# METADATA
# title: beside_primary
# description: The exit code of a container beside an annotated Flyte primary is ignored.
# custom:
#   kind: ignore
#   reason: The annotation says which container is the task.
bystanders contains layout.bystander(c, "beside_primary", "only the primary container is the work") if {
	layout.anchored
	some c in layout.unclaimed_regular
}

inconclusive := {"exit_zero": _look_for_a_file} if not input.errorFiles

_look_for_a_file := "Flyte's SDKs store a failure in error.pb and exit 0; if there is one, add it with --error-file"

_primary := input.pod.metadata.annotations.primary_container_name

_is_copilot(c) if startswith(c.name, "flyte-copilot-")

# The prefix is a setting of Flyte's.
_is_copilot(c) if c.spec.command[0] == "/bin/flyte-copilot"
