# How Argo Workflows lays out a step's pod.
package podfate.orchestrators.argo

import data.podfate.facts.layout
import data.podfate.facts.pod

helpers := {name | some name in pod.names; _is_helper(name)}

volumes := {"argoexec-bin"}

executables := {"/argoexec"}

# METADATA
# title: artifact_plugin
# description: The exit code of an Argo artifact plugin sidecar is ignored.
# custom:
#   kind: ignore
#   reason: >-
#     Argo's kill can race the plugin's own exit, and the runtime then records a non-zero code for
#     a clean shutdown. A plugin that really dies during a save makes wait or supervisor fail.
bystanders contains layout.bystander(c, "artifact_plugin", "stopping a plugin can leave a phantom exit code") if {
	some c in layout.unclaimed
	_is_plugin(c.name)
}

# Only the executor's exit 0 shows that an artifact plugin did its job.
unproven if {
	some name in pod.names
	_is_plugin(name)
	not _has_aux
}

_has_aux if {
	some name in layout.helpers
	_is_aux(name)
}

_is_plugin(name) if startswith(name, "artifact-plugin-")

# The executor that waits for the main containers and saves their outputs.
_is_aux(name) if name in {"wait", "supervisor"}

_is_helper("init")

_is_helper(name) if startswith(name, "init-artifact-")

_is_helper(name) if _is_aux(name)

# Without a template, a set with no `main` ends at the member that the annotation names.
workload := {member.name | some member in _container_set.containers} if {
	_container_set
} else := {"main"} if {
	"main" in pod.names
} else := {"main"} if {
	_template
} else := {c.name |
	some last in pod.containers
	last.name == input.pod.metadata.annotations["kubectl.kubernetes.io/default-container"]
	some c in pod.containers
	c.kind == "regular"
	c.index <= last.index
	not _is_aux(c.name)
}

_daemon if {
	contains(_template_text, `"daemon"`)
	_template.daemon == true
}

# Argo moves a large template to a ConfigMap.
_offloaded if _template_text == "offloaded"

# A main container exits 65 when set-up failed before the user's command ran.
_setup_failed if {
	some status in pod.statuses
	status.state.terminated.exitCode == 65
	status.name in workload
}

# Templates are large, so one is parsed only when it mentions the field.
_container_set := _template.containerSet if {
	contains(_template_text, `"containerSet"`)
	is_object(_template.containerSet)
}

_template := template if {
	template := json.unmarshal(_template_text)
	is_object(template)
}

_template_text := variable("ARGO_TEMPLATE")

# The value that Argo gave an environment variable, in whichever container has it.
variable(name) := [object.get(found, "value", "") |
	some c in pod.containers
	some found in c.spec.env
	found.name == name
][0]
