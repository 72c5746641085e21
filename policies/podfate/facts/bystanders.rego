# The containers whose exit says nothing about the work.
package podfate.facts.bystanders

import data.podfate.extend.custom
import data.podfate.extend.orchestrator
import data.podfate.extend.platform
import data.podfate.extend.settings
import data.podfate.facts.agents
import data.podfate.facts.layout

# Why a container is a bystander. Where several rules agree, ours come first, then the lowest id.
reason(c) := min(_builtin_by_name[c.name]) if {
	c.name in names
} else := min(_custom_by_name[c.name])

_builtin_by_name[found.container] contains found if some found in _builtin

_custom_by_name[found.container] contains found if some found in custom.ignores

names := {found.container | some found in _builtin}

_builtin contains found if some found in orchestrator.bystanders

# METADATA
# title: native_sidecar
# description: The exit code of a native sidecar is ignored.
# custom:
#   kind: ignore
#   reason: The kubelet stops it once the work has ended, and leaves it out of the pod's phase.
_builtin contains layout.bystander(c, "native_sidecar", "the kubelet stops a native sidecar when the work ends") if {
	some c in layout.unclaimed
	c.kind == "native"
}

# METADATA
# title: ephemeral_container
# description: The exit code of an ephemeral container is ignored.
# custom:
#   kind: ignore
#   reason: Somebody attached it to look at the pod.
_builtin contains layout.bystander(c, "ephemeral_container", "a debug container is not part of the work") if {
	some c in layout.unclaimed
	c.kind == "ephemeral"
}

# METADATA
# title: injected_sidecar
# description: The exit code of a well-known injected sidecar is ignored, unless it is the last workload container.
# custom:
#   kind: ignore
#   reason: A webhook added it, and it does not know when the work is done.
_builtin contains layout.bystander(c, "injected_sidecar", "an injected sidecar is not part of the work") if {
	_leaves_workload(_injected)
	some c in layout.unclaimed_regular
	c.name in _injected
}

# METADATA
# title: platform_bystander
# description: The exit code of a container that the pod's platform does not go by is ignored.
# custom:
#   kind: ignore
#   reason: The platform says which container is the work.
_builtin contains layout.bystander(c, "platform_bystander", sprintf("it is not the work of %s", [platform.name])) if {
	count(_on_platform) > 0
	_leaves_workload(_injected | _on_platform)
	some c in layout.unclaimed_regular
	c.name in _on_platform
	not c.name in platform.idle
}

# METADATA
# title: sidecars_ignore
# description: The exit code of a container in `sidecars.ignore` is ignored, unless it is the last workload container.
# custom:
#   kind: ignore
#   reason: A team knows its own sidecars.
_builtin contains layout.bystander(c, "sidecars_ignore", "it matches the setting sidecars.ignore") if {
	count(_configured) > 0
	_leaves_workload(((_injected | _on_platform) | _configured))
	some c in layout.unclaimed_regular
	c.name in _configured
}

_injected := {c.name | some c in layout.unclaimed_regular; agents.injected(c)}

# All the others are bystanders only once it is known which container is the work.
_on_platform := platform.matching([pattern | some pattern in platform.description.bystanders; _usable(pattern)])

_usable(pattern) if pattern != "*"

_usable("*") if count(platform.work) > 0

_configured := {c.name |
	some pattern in settings.values.sidecars.ignore
	some c in layout.unclaimed_regular
	glob.match(pattern, [], c.name)
}

_leaves_workload(_) if layout.anchored

_leaves_workload(_) if count(platform.work) > 0

_leaves_workload(taken) if {
	some c in layout.unclaimed_regular
	not c.name in taken
}
