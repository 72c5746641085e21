# What is assumed of a pod that was rebuilt from `kubectl describe`, and where that could be wrong.
package podfate.facts.description

import data.podfate.extend.orchestrator
import data.podfate.facts.pod
import data.podfate.facts.restored

# The kubelet restarts a container at once the first time, so one that lies failed is not going to be.
restart_policy := "Never" if {
	_policy_open
	some status in pod.statuses
	status.state.terminated.exitCode != 0
} else := orchestrator.restart_policy

# Where all have ended the phase tells, and a restart tells too.
_policy_open if {
	not pod.ended
	not orchestrator.never_ends
	some status in pod.statuses
	status.state.running
	every other in pod.statuses {
		other.restartCount == 0
	}
}

_json := "`kubectl get pod NAME -o json`"

note := sprintf("kubectl describe leaves out the restart policy (%s) and the reasons of conditions; %s has them", [
	_assumed,
	_json,
]) if {
	input.described
}

_assumed := "which no longer matters" if pod.ended

else := sprintf("taken to be %s", [restart_policy])

# What the text cannot show, so that the verdict is inconclusive.
unknowns contains sprintf("a container has ended, and whether it runs again depends on the restart policy; give %s", [
	_json,
]) if {
	_policy_open
	some status in pod.statuses
	_hangs_on_policy(status.state.terminated.exitCode)
}

unknowns contains sprintf("only an event or %s says why a container cannot start", [_json]) if {
	count([event | some event in input.events; event.reason == "Failed"]) == 0
	some status in array.concat(pod.init_statuses, pod.statuses)
	status.state.waiting.reason in _told_by_message
	not status.state.waiting.message
}

unknowns contains sprintf("the pod may not fit or may be waiting in a queue; only an event or %s tells", [_json]) if {
	some condition in pod.conditions
	[condition.type, condition.status] == ["PodScheduled", "False"]
	not condition.reason
}

unknowns contains "its containers were cut out of the description, so this rests on its events alone" if {
	not pod.ended
	restored.containers_cut
}

_hangs_on_policy(_) if orchestrator.restart_policy == "Always"

_hangs_on_policy(code) if {
	code != 0
	orchestrator.restart_policy == "OnFailure"
}

_told_by_message := {
	"ErrImagePull", "ImagePullBackOff", "CreateContainerConfigError", "CreateContainerError", "RunContainerError",
}

# These hold only for what looks like a success.
unknowns_of_success contains "kubectl describe does not show that an ended pod was deleted; its events would" if {
	not input.events
}

unknowns_of_success contains sprintf("the kubelet killed a container, and only %s says which", [_json]) if {
	some event in input.events
	event.reason == "Killing"
	not event.involvedObject.fieldPath
}

unknowns_of_success contains "the pod has not ended though its containers have, so some may have been cut out" if {
	not pod.ended
	not input.pod.metadata.deletionTimestamp
	every status in pod.statuses {
		status.state.terminated
	}
}
