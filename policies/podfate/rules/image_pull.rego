# METADATA
# title: image_pull
# description: A container's image cannot be pulled.
# custom:
#   causes: [ImageUnavailable, RegistryUnavailable, RuntimeFault, HelperFailed, Unknown]
#   reason: >-
#     A missing image and a struggling registry share their waiting reasons. Only the message, or
#     an event's, tells them apart.
package podfate.rules.image_pull

import data.podfate.facts.events
import data.podfate.facts.pulls
import data.podfate.facts.starts
import data.podfate.lib.rows
import data.podfate.lib.text
import data.podfate.tables.wordings

rank := {"level": 6, "tiebreak": 1}

traits := {"about_image"}

findings contains _finding(c, c.status.state.waiting) if {
	some c in starts.waiting
	_by_reason[c.status.state.waiting.reason]
}

# What each waiting reason means when no message says more.
_by_reason := {
	"InvalidImageName": "ImageUnavailable",
	"ErrImageNeverPull": "ImageUnavailable",
	"RegistryUnavailable": "RegistryUnavailable",
	"ImageInspectError": "RuntimeFault",
	"SignatureValidationFailed": "Unknown",
	"ErrImagePull": "Unknown",
	"ImagePullBackOff": "Unknown",
}

# The first two reasons are the kubelet's own findings, and their messages quote the user's text.
_finding(c, waiting) := starts.blame(c, "ImageUnavailable") if {
	_by_reason[waiting.reason] == "ImageUnavailable"
} else := starts.blame(c, cause) if {
	cause := rows.cause(wordings.pull, text.message(waiting))
} else := starts.blame_with(c, cause, text.waiting(c.name, {"reason": waiting.reason, "message": message})) if {
	[at, message] := max({[event.last, event.message] | some event in events.own; _explains(event, c)})
	at >= _last_pulled(c)
	not _outdates(waiting, message)
	cause := rows.cause(wordings.pull, message)
} else := starts.blame_with(c, input.previous.cause, input.previous.message) if {
	waiting.reason == "ImagePullBackOff" # it only repeats the failure before it
	input.previous.rule == "image_pull"
	input.previous.container == c.name
	input.previous.cause != "Unknown"
	not _outdates(waiting, object.get(input.previous, "message", ""))
} else := starts.blame(c, _by_reason[waiting.reason])

# The status has the latest try's error, which an event or an earlier verdict may lack.
_outdates(waiting, reported) if {
	error := regex.find_n(_runtimes_words, waiting.message, 1)[0]
	not contains(reported, error)
}

# How containerd and CRI-O begin one.
_runtimes_words := `(failed to (pull and unpack|copy)|copying system image|(writing|reading) blob).*`

_explains(event, c) if {
	event.reason in {"Failed", "InspectFailed"}
	events.concerns(event, c)
	not pulls.repeats(event)
	not _of_another_image(event, c)
}

_of_another_image(event, c) if {
	event.container == ""
	pulls.of_another_image(event, c)
}

_last_pulled(c) := max({0} | {event.last | some event in pulls.completed(c.name)})
