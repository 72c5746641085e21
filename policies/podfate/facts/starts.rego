# What the rules about containers that cannot start share.
package podfate.facts.starts

import data.podfate.extend.orchestrator
import data.podfate.facts.events
import data.podfate.facts.exits
import data.podfate.facts.images
import data.podfate.facts.pod
import data.podfate.facts.roles
import data.podfate.facts.work
import data.podfate.lib.clock
import data.podfate.lib.rows
import data.podfate.lib.text
import data.podfate.tables.causes
import data.podfate.tables.wordings

# The containers whose failure to start holds up the work. A debug container never does.
needed := roles.counted if work.done

else := [c | some c in pod.containers; c.kind != "ephemeral"; not _only_restarts(c)]

# A sidecar that cannot start again holds up no work that has ended.
_only_restarts(c) if {
	roles.of[c.index] == "bystander"
	exits.restarted(c)
	some ended in roles.workload
	exits.for_good(ended)
}

waiting := [c | some c in needed; c.status.state.waiting.reason]

# The events of a pod's set-up. The kubelet takes the steps in order, so a failure shows that the earlier passed.
stages := {
	"NetworkNotReady": 1,
	"Failed": 1,
	"FailedAttachVolume": 2,
	"FailedMapVolume": 2,
	"FailedMount": 2,
	"FailedPrepareDynamicResources": 3,
	"FailedCreatePodContainer": 3,
	"FailedCreatePodSandBox": 3,
}

# When the kubelet last got a container going.
progress := max(union({
	{event.last | some event in events.own; event.reason in {"Pulling", "Pulled", "Created", "Started"}},
	{clock.parse(c.status.state[state].startedAt) | some c in pod.containers; some state in ["running", "terminated"]},
}))

# The runtime's own words for why it could not start a container.
runtime_error(c) := text.message(c.status.state.waiting) if {
	c.status.state.waiting.reason in {
		"CreateContainerError", "RunContainerError", "PreCreateHookError", "PreStartHookError",
	}
} else := text.message(exits.last(c)) if {
	_never_started(exits.last(c))
}

_never_started(terminated) if terminated.reason in {"StartError", "ContainerCannotRun"}

# The reason may be missing, or be raw error text.
_never_started(terminated) if {
	terminated.exitCode == 128
	regex.match(_runtime_voice, text.message(terminated))
}

_runtime_voice := `(?i)^(failed to (create|start) (containerd|shim) task|oci runtime|container create failed)`

# An error of the runtime's that is not understood stays the runtime's.
runtime_cause(message) := cause if cause := rows.cause(wordings.start, message)

else := "RuntimeFault"

# A finding that blames a container's failure to start, in the words of its status.
blame(c, cause) := object.union(
	exits.blame(c, exits.last(c), owned),
	{"order": order(owned, c.index), "blocked": [c.index]},
) if {
	owned := _owned(c, cause, text.message(exits.last(c)))
} else := blame_with(c, cause, text.waiting(c.name, c.status.state.waiting))

blame_with(c, cause, message) := {
	"cause": _owned(c, cause, message),
	"container": c.name,
	"message": message,
	"order": order(_owned(c, cause, message), c.index),
	"blocked": [c.index],
}

# The user chose neither a helper's image nor its command nor its memory.
_owned(c, cause, message) := "HelperFailed" if {
	roles.of[c.index] == "helper"
	causes[cause].helpers_own
} else := "HelperFailed" if {
	cause == "ImageUnavailable"
	images.volume(c, message).name in orchestrator.volumes
} else := "HelperFailed" if {
	cause == "BadCommand"
	some path in orchestrator.executables
	contains(message, path)
} else := cause

# Permanent causes first, Unknown last, then spec order.
order(cause, index) := [causes[cause].recoverable, cause == "Unknown", index]
