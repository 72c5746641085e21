# The outcome of a group.
package podfate.group.result

import data.podfate.group.roster
import data.podfate.lib.clock

outcome := "Failed" if {
	count(_stored_errors) > 0
} else := "Running" if {
	_done
	input.unreadable > 0
} else := "Succeeded" if {
	_done
} else := "Failed" if {
	owner.outcome == "Failed"
} else := "Failed" if {
	count(_failed) > 0
} else := "Failed" if {
	lost_at <= clock.now
} else := "Pending" if {
	{member.outcome | some member in roster.current} - {"Succeeded"} == {"Pending"}
} else := "Running"

# What the owner's final condition says.
owner := min({member.place.owner | some member in roster.current})

# A pod on a silent node may still run. Its work is lost once Kubernetes has given up on it too,
# if all its peers have failed, and one of them by itself since the silence began.
lost_at := max({member.place.given_up | some member in _silent}) if {
	since := min({member.place.at | some member in _silent; member.place.role != "replaceable"})
	peers := [member | some member in roster.current; not member.place.given_up]
	every member in peers {
		member.outcome == "Failed"
	}
	some peer in peers
	peer.place.ended > since
	not peer.place.deleted
}

# Why the members that were given cannot show the result.
doubts contains sprintf("%d of its pods could not be read, and may have failed", [input.unreadable]) if {
	input.unreadable > 0
}

doubts contains member.advice[0] if some member in doubtful

doubts contains "the group may have more pods than these; add its Job or its owner to the input" if unsized

doubts contains "the pods that were given have ended, but they are not all that decide the result" if {
	outcome == "Running"
	count(roster.current) > 0
	every member in roster.current {
		member.outcome in {"Succeeded", "Failed"}
	}
}

unsized if {
	outcome == "Succeeded"
	not owner
	not roster.size
	count(roster.deciders) == 0
	roster.current[0].group
}

# The members on whose inconclusive verdicts the outcome rests.
doubtful := [member | some member in roster.current; member.inconclusive; _decides_success(member)] if {
	outcome == "Succeeded"
} else := _failed if {
	outcome == "Failed"
	not owner
	count(_stored_errors) == 0
	every member in _failed {
		member.inconclusive
	}
} else := []

_decides_success(member) if {
	some need in member.needs
	need.evidence == "errorFiles"
}

_decides_success(member) if {
	not owner
	member.place.role == _deciding_role
}

_deciding_role := "decider" if count(roster.deciders) > 0

else := "member"

# An SDK that stores its error exits 0, so no operator knows of it.
_stored_errors := [member | some member in roster.current; member.place.stored_error; member.outcome == "Failed"]

_done if owner.outcome == "Succeeded"

_done if {
	not owner
	count(roster.deciders) > 0
	every member in roster.deciders {
		member.outcome == "Succeeded"
	}
}

_done if {
	not _owner_decides
	count(roster.deciders) == 0
	roster.missing == 0
	count(_workers) > 0
	every member in _workers {
		member.outcome == "Succeeded"
	}
}

# A server can hold the work itself, as a head does with its submitter beside it.
_done if {
	not owner
	count(roster.deciders) + count(_workers) == 0
	some member in roster.current
	member.place.role == "server"
	member.outcome == "Succeeded"
	not member.inconclusive
}

# A Job can pass its deadline with all its work done, which is how one CI agent removes its leftovers.
_owner_decides if {
	owner
	not roster.current[0].place.batch
}

_silent := [member | some member in roster.current; member.place.given_up]

_workers := [member | some member in roster.current; member.place.role == "member"]

_failed := [member | some member in roster.current; member.outcome == "Failed"; member.place.role != "replaceable"]
