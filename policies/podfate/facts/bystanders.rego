# The containers whose exit says nothing about the work.
package podfate.facts.bystanders

import data.podfate.custom
import data.podfate.facts.argo
import data.podfate.facts.detect
import data.podfate.facts.layout
import data.podfate.settings

# Why a container is a bystander. Where several rules agree, ours come first, then the lowest id.
reason(c) := min(_builtin_by_name[c.name]) if {
	c.name in names
} else := min(_custom_by_name[c.name])

_builtin_by_name[found.container] contains found if some found in builtin

_custom_by_name[found.container] contains found if some found in custom.ignores

names := {found.container | some found in builtin}

# METADATA
# title: artifact_plugin
# description: The exit code of an Argo artifact plugin sidecar is ignored.
# custom:
#   kind: ignore
#   reason: >-
#     Argo's kill can race the plugin's own exit, and the runtime then records a non-zero code for
#     a clean shutdown. A plugin that really dies during a save makes wait or supervisor fail.
builtin contains _ignore(c, "artifact_plugin", "stopping a plugin can leave a phantom exit code") if {
	detect.orchestrator == "argo"
	some c in layout.unclaimed
	argo.is_plugin(c.name)
}

# METADATA
# title: native_sidecar
# description: The exit code of a native sidecar is ignored.
# custom:
#   kind: ignore
#   reason: The kubelet stops it once the work has ended, and leaves it out of the pod's phase.
builtin contains _ignore(c, "native_sidecar", "the kubelet stops a native sidecar when the work ends") if {
	some c in layout.unclaimed
	c.kind == "native"
}

# METADATA
# title: ephemeral_container
# description: The exit code of an ephemeral container is ignored.
# custom:
#   kind: ignore
#   reason: Somebody attached it to look at the pod.
builtin contains _ignore(c, "ephemeral_container", "a debug container is not part of the work") if {
	some c in layout.unclaimed
	c.kind == "ephemeral"
}

# METADATA
# title: tekton_sidecar
# description: The exit code of a regular container beside Tekton's steps is ignored.
# custom:
#   kind: ignore
#   reason: The steps are the work, and Tekton stops the rest when they end.
builtin contains _ignore(c, "tekton_sidecar", "only the steps are the work") if {
	detect.orchestrator == "tekton"
	layout.anchored
	some c in _regular
}

# METADATA
# title: beside_primary
# description: The exit code of a container beside an annotated Flyte primary is ignored.
# custom:
#   kind: ignore
#   reason: The annotation says which container is the task.
builtin contains _ignore(c, "beside_primary", "only the primary container is the work") if {
	detect.orchestrator == "flyte"
	layout.anchored
	some c in _regular
}

# METADATA
# title: injected_sidecar
# description: The exit code of a well-known injected sidecar is ignored, unless it is the last workload container.
# custom:
#   kind: ignore
#   reason: A webhook added it, and it does not know when the work is done.
builtin contains _ignore(c, "injected_sidecar", "an injected sidecar is not part of the work") if {
	_leaves_workload(_injected)
	some c in _regular
	c.name in _injected
}

# METADATA
# title: sidecars_ignore
# description: The exit code of a container in `sidecars.ignore` is ignored, unless it is the last workload container.
# custom:
#   kind: ignore
#   reason: A team knows its own sidecars.
builtin contains _ignore(c, "sidecars_ignore", "it matches the setting sidecars.ignore") if {
	count(_configured) > 0
	_leaves_workload(_injected | _configured)
	some c in _regular
	c.name in _configured
}

_ignore(c, rule, why) := {"container": c.name, "rule": rule, "why": why}

_regular := [c | some c in layout.unclaimed; c.kind == "regular"]

# Each name belongs to one product. One that a user might pick, such as envoy, must stay out.
_injected := {
	"airflow-xcom-sidecar", "azwi-proxy", "cloud-sql-proxy", "cloudsql-proxy", "consul-dataplane", "daprd",
	"gke-gcsfuse-sidecar", "istio-proxy", "kuma-sidecar", "linkerd-proxy", "otc-container", "vault-agent",
}

_configured := {c.name |
	some pattern in settings.values.sidecars.ignore
	some c in _regular
	glob.match(pattern, [], c.name)
}

_leaves_workload(_) if layout.anchored

_leaves_workload(taken) if {
	some c in _regular
	not c.name in taken
}
