# What the pod's events say of the pulls of its images.
package podfate.facts.pulls

import data.podfate.facts.events
import data.podfate.facts.images
import data.podfate.lib.clock

# The event says only that an earlier failure still stands.
repeats(event) if event.message in {"Error: ErrImagePull", "Error: ImagePullBackOff", "Error: ErrImageNeverPull"}

repeats(event) if {
	event.reason == "BackOff"
	startswith(event.message, "Back-off pulling image")
}

of_another_image(event, c) if {
	startswith(event.message, `Failed to pull image "`)
	not contains(event.message, images.at_fault(c, event.message))
}

# A pull has begun since the last failure, and has not failed. The status shows the old failure until it ends.
under_way if {
	count(_failures) > 0
	some pull in events.own
	pull.reason == "Pulling"
	not _has_failed(pull)
	not _finished_long_ago(pull)
}

completed(name) := [event | some event in events.own; [event.reason, event.container] == ["Pulled", name]]

_failures := [event | some event in events.own; event.reason in {"Failed", "InspectFailed", "BackOff"}]

_has_failed(pull) if {
	some event in _failures
	count({event.container, pull.container} - {""}) <= 1 # they do not name different containers
	_follows(event, pull)
}

_follows(failure, pull) if failure.last > pull.last

# A back-off in the same second came before the pull.
_follows(failure, pull) if {
	failure.last == pull.last
	not failure.reason == "BackOff"
	not failure.message == "Error: ImagePullBackOff"
}

_finished_long_ago(pull) if {
	some event in completed(pull.container)
	event.last >= pull.last
	clock.now - event.last > 30 * clock.second
}
