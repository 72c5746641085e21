# The built-in finding on a group, with its outcome.
package podfate.group.finding

import data.podfate.decide.catalogue
import data.podfate.extend.orchestrator
import data.podfate.group.blame
import data.podfate.group.lone_owner
import data.podfate.group.members
import data.podfate.group.result
import data.podfate.group.steps
import data.podfate.lib.clock
import data.podfate.tables.causes

builtin := cancelled if {
	cancelled
} else := _shown

_shown := catalogue.with_defaults(_of_the_owner) if {
	count(members.given) == 0
} else := steps.finding if {
	steps.finding
} else := _without_cause if {
	result.outcome == "Succeeded"
} else := object.union({"outcome": result.outcome}, _cause) if {
	_cause
} else := _without_cause

# The member whose verdict speaks for the group.
representative := blame.culprit if {
	blame.culprit.cause
} else := _earliest([member | some member in blame.troubled; member.place.accuses]) if {
	blame.culprit
} else := _earliest(_sharing)

_of_the_owner := orchestrator.podless if {
	input.job
} else := lone_owner.finding

# METADATA
# title: group_deleted
# description: The group's owner was deleted before it had a result, and nothing else had failed it.
# custom:
#   kind: group
#   causes: [Killed]
#   reason: Its pods show only that they were stopped, or nothing at all.
cancelled := object.union(object.filter(_shown, ["group"]), {
	"rule": "group_deleted",
	"outcome": "Failed",
	"cause": "Killed",
	"origin": "User",
	"recoverable": true,
	"message": "it was deleted before it had ended",
	"signature": "deleted before it had ended",
	"advice": "if that was not meant, run it again",
}) if {
	_deleted
	not result.owner.outcome
	_only_stopped
}

_deleted if input.deleted

_deleted if input.job.metadata.deletionTimestamp

_only_stopped if _shown.outcome in {"Pending", "Running"}

_only_stopped if {
	_shown.cause in {"Killed", "Preempted"}
	every member in blame.troubled {
		_was_removed(member)
	}
}

_was_removed(member) if member.place.deleted

_was_removed(member) if member.place.victim == "removed"

# METADATA
# title: group_done
# description: The group's owner says that it succeeded, or its deciders have, or else all its members.
# custom:
#   kind: group
#   reason: A launcher, a master or a driver knows the result, and the other pods may idle on or be removed.
_without_cause := {"outcome": "Succeeded", "rule": "group_done"} if result.outcome == "Succeeded"

# METADATA
# title: group_in_progress
# description: The group is not over, and none of the members that count is in trouble.
# custom:
#   kind: group
#   reason: A pod that was replaced, or that only waits for another, is no trouble.
_without_cause := {"outcome": result.outcome, "rule": "group_in_progress"} if result.outcome != "Succeeded"

# METADATA
# title: group_culprit
# description: One member has stronger evidence than all the others, or failed well before them.
# custom:
#   kind: group
#   reason: Peers die within seconds of each other, so the kind of a failure says more than its time.
_cause := object.union(_said, {"rule": "group_culprit", "culprit": members.name(blame.culprit)}) if {
	blame.culprit
} else := _shared if {
	count(_causes) == 1
	not _only_waiting
} else := _unexplained if {
	not _only_waiting
}

_said := object.filter(representative, [
	"cause", "origin", "recoverable", "code", "message", "logLine", "logExcerpt", "at", "signature", "container",
	"exitCode",
	"changed", "blamedNode", "ongoing", "seenSince", "recorded",
])

_sharing := blame.suspects if {
	count(blame.suspects) > 0
} else := blame.lost_a_peer if {
	count(blame.lost_a_peer) > 0
} else := blame.victims

_causes := {member.cause | some member in _sharing}

_only_waiting if {
	result.outcome != "Failed"
	every member in blame.troubled {
		member.place.victim == "waiting"
	}
}

# METADATA
# title: group_shared_cause
# description: Several members have one cause, and none can be told to have come first.
# custom:
#   kind: group
#   reason: >-
#     A wrong culprit is worse than none. With none it is permanent only if no member could start, or a deadline
#     stopped them, which no peer can bring about.
_shared := object.union_n([_said, {"rule": "group_shared_cause", "recoverable": _recoverable}, _of_peers])

default _recoverable := true

_recoverable := false if {
	count(_sharing) == count(blame.troubled)
	every member in _sharing {
		not member.recoverable
		_beyond_peers(member)
	}
}

_beyond_peers(member) if member.place.blocked

_beyond_peers(member) if causes[member.cause].evidence == "imposed"

default _of_peers := {}

# A crash loop or a declaration may only carry the peer's error.
_of_peers := {"cause": "PeerLost", "origin": "Unknown"} if representative.place.victim == "lost_peer"

# METADATA
# title: group_unexplained
# description: The group has failed, and its members show different causes, or none.
# custom:
#   kind: group
#   reason: Failures that do not explain each other leave no one cause, so a retry is allowed.
_unexplained := {
	"rule": "group_unexplained",
	"cause": "Unknown",
	"origin": "Unknown",
	"recoverable": true,
	"message": _message,
	"signature": _message,
}

_message := sprintf("its pods failed in different ways: %s", [concat(", ", _causes)]) if {
	count(_causes) > 0
} else := result.owner.message

_earliest(listed) := listed[min({[object.get(member.place, "at", clock.never), members.name(member), index] |
	some index, member in listed
})[2]]
