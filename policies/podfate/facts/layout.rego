# The containers that the pod's orchestrator claims by name.
package podfate.facts.layout

import data.podfate.facts.argo
import data.podfate.facts.detect
import data.podfate.facts.pod
import data.podfate.facts.tekton

primary := input.pod.metadata.annotations.primary_container_name

# The names of the workload, where the orchestrator names it.
_named := argo.mains if detect.orchestrator == "argo"

_named := {name | some name in pod.names; tekton.is_step(name)} if detect.orchestrator == "tekton"

_named := {primary} if detect.orchestrator == "flyte"

workload := {c.name | some c in pod.containers; c.kind == "regular"; c.name in _named}

# The pod has the workload that its orchestrator names, so its other containers are not the work.
anchored if count(workload) > 0

# The orchestrator names a workload that the pod, as given, lacks in whole or in part.
incomplete if count(workload) < max([1, count(_named)])

helpers := {c.name | some c in pod.containers; _is_helper(detect.orchestrator, c); not c.name in workload}

_is_helper("argo", c) if argo.is_helper(c.name)

_is_helper("tekton", c) if tekton.is_helper(c.name)

_is_helper("flyte", c) if startswith(c.name, "flyte-copilot-")

# The prefix is a setting of Flyte's.
_is_helper("flyte", c) if c.spec.command[0] == "/bin/flyte-copilot"

unclaimed := [c | some c in pod.containers; not c.name in workload; not c.name in helpers]
