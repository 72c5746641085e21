# Which pods are Tekton's, and how it lays them out.
package podfate.orchestrators.tekton

import data.podfate.facts.layout
import data.podfate.facts.pod

owns if input.pod.metadata.labels["tekton.dev/taskRun"]

owns if pod.owned_by("tekton.dev/", "taskrun")

workload := {name | some name in pod.names; _is_step(name)}

sequential := true

helpers := {"prepare", "place-scripts", "working-dir-initializer", _results_sidecar}

executables := {"/tekton/bin/entrypoint"}

# METADATA
# title: tekton_sidecar
# description: The exit code of a regular container beside Tekton's steps is ignored.
# custom:
#   kind: ignore
#   reason: The steps are the work, and Tekton stops the rest when they end.
bystanders contains layout.bystander(c, "tekton_sidecar", "only the steps are the work") if {
	layout.anchored
	some c in layout.unclaimed_regular
}

_is_step(name) if startswith(name, "step-")

# Under `results-from: sidecar-logs`, the task's results leave the pod through this container.
_results_sidecar := "sidecar-tekton-log-results"
