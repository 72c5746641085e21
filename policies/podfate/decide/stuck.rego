# How long the pod has had the trouble that keeps it from starting, by its events or else by its last verdict.
# A status alone shows only that the trouble was there at the last try.
package podfate.decide.stuck

import data.podfate.decide.ranking
import data.podfate.extend.settings
import data.podfate.facts.events
import data.podfate.facts.exits
import data.podfate.facts.images
import data.podfate.facts.pod
import data.podfate.facts.pulls
import data.podfate.facts.starts
import data.podfate.lib.clock
import data.podfate.lib.rows
import data.podfate.tables.wordings

# The first container that waits because of the winning finding, and has never run.
container := [c | some index in _finding.blocked; c := pod.containers[index]; not exits.has_run(c)][0]

# The name is malformed, so no wait can help.
malformed if is_malformed(container)

is_malformed(c) if {
	c.status.state.waiting.reason == "InvalidImageName"
	not _name_corrected(c)
}

# The status still quotes a name that the spec no longer has.
_name_corrected(c) if {
	message := c.status.state.waiting.message
	contains(message, `"`)
	not contains(message, "***")
	not contains(message, trim_space(images.at_fault(c, message)))
}

# Since when it has had this same trouble. Undefined where nothing shows that.
since := max({min({event.first | some event in _alike})} | _other_trouble) if {
	count(_alike) > 0
} else := max({_by_previous} | _other_trouble)

# The same by its events alone, unless earlier ones may have expired.
first_reported := since if {
	count(_alike) > 0
	not _may_be_older
}

# The trouble is no older than this.
not_before := since if {
	not _may_be_older
} else := max(_other_trouble)

# Events show the trouble, but do not show it lasting to the end of the grace period and up to now.
unconfirmed if _last_seen + _fresh < not_before + grace

unconfirmed if clock.now - _last_seen > _longest_silence

# It has had the trouble for the whole grace period, and was seen to have it just now.
proven if {
	clock.now >= since + grace
	not pulls.under_way
	_seen_just_now
}

_finding := ranking.ranked[0].finding

grace := time.parse_duration_ns(settings.values.grace.start)

# Events last an hour, so one that is much younger than the pod, with no other before it, may have had a forerunner.
_may_be_older if {
	count(_other_trouble) == 0
	not input.previous
	since - pod.scheduled_at > 3600 * clock.second
}

# It was there before anybody watched.
_may_be_older if {
	count(_alike) == 0
	_as_before
	input.previous.outcome == "Failed"
}

_fresh := 60 * clock.second

# The kubelet tries a mount again within two minutes, and a pull within five. Of many reports it sends one in five.
_longest_silence := 360 * clock.second if {
	_backs_off
} else := 360 * clock.second if {
	sum([event.count | some event in events.own]) >= 25
} else := 240 * clock.second

_backs_off if container.status.state.waiting.reason in {"ErrImagePull", "ImagePullBackOff"}

_seen_just_now if count(_alike) == 0

_seen_just_now if {
	_last_seen >= since + grace
	not unconfirmed
	_backs_off
}

# What was missing may have been made since the last try, so only a try of the last minute counts.
_seen_just_now if {
	_last_seen >= since + grace
	clock.now - _last_seen <= _fresh
}

_last_seen := max({event.last | some event in _alike} | _tried_again) if count(_alike) > 0

# Where reports were dropped, what is left of a try shows that there was one, and the status that it failed.
_tried_again contains event.last if {
	_backs_off
	some event in events.own
	pulls.repeats(event)
	events.concerns(event, container)
}

_tried_again contains event.last if {
	not _backs_off
	not _finding.reported
	some event in pulls.completed(container.name)
	clock.now - event.last >= 10 * clock.second # a success would be in the status by now
}

_alike := [event | some event in _failures; _same(event)]

_failures := [event | container; some event in events.own; event.first > 0; _tells_of_failure(event)]

_tells_of_failure(event) if {
	event.reason in {"Failed", "InspectFailed", "ErrImageNeverPull"}
	events.concerns(event, container)
	not pulls.repeats(event)
}

_tells_of_failure(event) if starts.stages[event.reason] > 1

_same(event) if event.message == _finding.reported

_same(event) if {
	container.status.state.waiting.message != ""
	contains(event.message, container.status.state.waiting.message)
}

# These messages hold ids that differ with each try. That of a missing Secret names it, and must be the very same.
_same(event) if {
	_finding.cause != "BadConfig"
	event.reason == "Failed"
	not pulls.of_another_image(event, container)
	some table in [wordings.pull, wordings.start]
	rows.cause(table, event.message) == _finding.cause
}

# Volumes fail side by side, but a container has one trouble at a time.
_other_trouble := {event.last | not _finding.reported; some event in _failures; not _same(event)}

# Pods that were written by hand share names, and only a UID shows that the earlier verdict is about this one.
_by_previous := _watched_since if {
	container
	input.pod.metadata.uid
	input.previous
}

_watched_since := clock.now if {
	not _as_before
} else := seen if {
	seen := clock.parse(input.previous.seenSince)
} else := clock.now if {
	input.previous.outcome == "Failed"
}

_as_before if {
	input.previous.cause == _finding.cause
	input.previous.container == container.name
	_same_object
}

_same_object if _finding.cause != "BadConfig"

_same_object if input.previous.message == _finding.message
