# The containers whose exit says nothing about the work.
package podfate.facts.bystanders

import data.podfate.custom
import data.podfate.facts.layout
import data.podfate.orchestrator
import data.podfate.settings

# Why a container is a bystander. Where several rules agree, ours come first, then the lowest id.
reason(c) := min(_builtin_by_name[c.name]) if {
	c.name in names
} else := min(_custom_by_name[c.name])

_builtin_by_name[found.container] contains found if some found in builtin

_custom_by_name[found.container] contains found if some found in custom.ignores

names := {found.container | some found in builtin}

builtin contains found if some found in orchestrator.bystanders

# METADATA
# title: native_sidecar
# description: The exit code of a native sidecar is ignored.
# custom:
#   kind: ignore
#   reason: The kubelet stops it once the work has ended, and leaves it out of the pod's phase.
builtin contains layout.bystander(c, "native_sidecar", "the kubelet stops a native sidecar when the work ends") if {
	some c in layout.unclaimed
	c.kind == "native"
}

# METADATA
# title: ephemeral_container
# description: The exit code of an ephemeral container is ignored.
# custom:
#   kind: ignore
#   reason: Somebody attached it to look at the pod.
builtin contains layout.bystander(c, "ephemeral_container", "a debug container is not part of the work") if {
	some c in layout.unclaimed
	c.kind == "ephemeral"
}

# METADATA
# title: injected_sidecar
# description: The exit code of a well-known injected sidecar is ignored, unless it is the last workload container.
# custom:
#   kind: ignore
#   reason: A webhook added it, and it does not know when the work is done.
builtin contains layout.bystander(c, "injected_sidecar", "an injected sidecar is not part of the work") if {
	_leaves_workload(_injected)
	some c in layout.unclaimed_regular
	c.name in _injected
}

# METADATA
# title: sidecars_ignore
# description: The exit code of a container in `sidecars.ignore` is ignored, unless it is the last workload container.
# custom:
#   kind: ignore
#   reason: A team knows its own sidecars.
builtin contains layout.bystander(c, "sidecars_ignore", "it matches the setting sidecars.ignore") if {
	count(_configured) > 0
	_leaves_workload(_injected | _configured)
	some c in layout.unclaimed_regular
	c.name in _configured
}

# Each name belongs to one product. One that a user might pick, such as envoy, must stay out.
_injected := {
	"airflow-xcom-sidecar", "azwi-proxy", "cloud-sql-proxy", "cloudsql-proxy", "consul-dataplane", "daprd",
	"gke-gcsfuse-sidecar", "istio-proxy", "kuma-sidecar", "linkerd-proxy", "otc-container", "vault-agent",
}

_configured := {c.name |
	some pattern in settings.values.sidecars.ignore
	some c in layout.unclaimed_regular
	glob.match(pattern, [], c.name)
}

_leaves_workload(_) if layout.anchored

_leaves_workload(taken) if {
	some c in layout.unclaimed_regular
	not c.name in taken
}
