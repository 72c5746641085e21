# Names what was done to a pod, from a reason and a message in its status, a condition or an event.
package podfate.facts.disruptions

import data.podfate.facts.pod
import data.podfate.lib.rows
import data.podfate.lib.text
import data.podfate.tables.wordings

# The cause that the pod's own status names.
status_cause := rows.cause(wordings.status, said(input.pod.status)) if _status_speaks

# The status gives a reason or a message that is not understood.
unexplained if {
	_status_speaks
	not status_cause
}

_status_speaks if {pod.reason, pod.message} != {""}

# The kubelet is done with a pod that has such a reason, whatever its phase.
known_reason if {
	pod.reason != ""
	status_cause
}

# The tables read "[reason] message".
said(source) := sprintf("[%s] %s", [text.reason(source), text.message(source)])

# Whoever marks a pod for removal is evicting it, unless the wording is more exact.
removal(source) := object.union(_advice(cause), {"cause": cause, "message": message(source)}) if {
	cause := _removal_cause(source)
}

default _advice(_) := {}

_advice("Killed") := {"advice": "somebody took the work out of its queue; run it again only if that was a mistake"}

_removal_cause(source) := cause if cause := rows.cause(wordings.removal, said(source))

else := "Evicted"

message(source) := text.detailed(text.otherwise(text.reason(source), "disrupted"), trim_space(text.message(source)))
