# A Job that the controller stopped, whose pod is gone.
package podfate.orchestrators.job

import data.podfate.facts.events
import data.podfate.facts.mark

# The cause for which it was stopped. That is in the controller's event on the pod, for as long as the event lasts.
_stopped_as_permanent := object.union(_recorded, {"culprit": _marked_pod})

_marked_pod := found[1] if {
	failure.reason == "PodFailurePolicy"
	found := regex.find_all_string_submatch_n(`^Pod \S+/(\S+) has condition (\S+) `, failure.message, 1)[0]
	found[2] == mark.type
}

_recorded := object.union(mark.finding(event.message), {"at": event.first}) if {
	namespace := object.get(input.job, ["metadata", "namespace"], "")
	event := [action |
		some action in events.about("Pod", {"name": _marked_pod, "namespace": namespace})
		action.reason in {"MarkedPermanent", "DeletingUnstartable"}
	][0]
} else := {
	"cause": "Unknown",
	"recoverable": false,
	"message": "the controller stopped the Job for a permanent failure",
	"advice": sprintf("pod %s is gone, and only the controller's event on it says why it failed", [_marked_pod]),
}
