# How Argo Workflows lays out a step's pod.
package podfate.facts.argo

import data.podfate.facts.pod
import data.podfate.lib.wording
import data.podfate.wordings

is_plugin(name) if startswith(name, "artifact-plugin-")

# The executor that waits for the main containers and saves their outputs.
is_aux(name) if name in {"wait", "supervisor"}

is_helper("init")

is_helper(name) if startswith(name, "init-artifact-")

is_helper(name) if is_aux(name)

# A name that, beside `main`, gives away a pod whose labels were trimmed.
is_companion(name) if is_aux(name)

is_companion(name) if is_plugin(name)

# Without a template, a set with no `main` ends at the member that the annotation names.
mains := {member.name | some member in _container_set.containers} if {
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
	not is_aux(c.name)
}

daemon if {
	contains(_template_text, `"daemon"`)
	_template.daemon == true
}

# Argo moves a large template to a ConfigMap.
offloaded if _template_text == "offloaded"

# A main container exits 65 when set-up failed before the user's command ran.
setup_failed if {
	some status in pod.statuses
	status.state.terminated.exitCode == 65
	status.name in mains
}

executor_cause(terminated) := wording.cause(wordings.executor, terminated.message)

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
