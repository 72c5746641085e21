# Which members of a group are to blame. They are ranked by their kind of evidence, and only the last kind by time.
package podfate.group.blame

import data.podfate.extend.settings
import data.podfate.group.members
import data.podfate.group.result
import data.podfate.group.steps
import data.podfate.lib.clock
import data.podfate.tables.causes

# The members whose trouble is the group's.
troubled := [member | some member in members.current; member.cause; not _only_replaced(member)]

victims := [member | some member in troubled; _is_victim(member)]

lost_a_peer := [member | some member in victims; member.place.victim == "lost_peer"]

# Those that nothing else explains, and whose evidence is the strongest.
suspects := _candidates if {
	independent
} else := [member | some member in _candidates; _kind(member) == _strongest]

culprit := _marked[0] if {
	count(_marked) > 0
} else := steps.culprit if {
	steps.culprit
} else := _accused if {
	_accused
} else := suspects[0] if {
	count(suspects) == 1
	not _may_be_a_missing_one(suspects[0])
} else := _first_to_declare if {
	_strongest == _kinds.declared
} else := _first_to_exit if {
	plain
	not independent
	not _lacks_a_member
}

# The best evidence is a plain exit, a crash or a kill, which a peer's death gives too.
plain if _strongest == _kinds.plain

# A Job's pods may be shards that have nothing to do with each other.
independent if {
	members.current[0].place.batch
	count(lost_a_peer) == 0
	_apart
}

independent if steps.applies

# It failed of its own fault, later than a peer would have waited for the culprit, or well before that.
apart(member) if {
	member.outcome == "Failed"
	not member.place.victim
	member.cause != "DeadlineExceeded" # which ends the peers that hang
	member.place.at > (culprit.place.at + _longest_timeout) + wait
}

apart(member) if {
	[member.outcome, culprit.outcome] == ["Failed", "Failed"]
	not member.place.victim
	member.place.at < culprit.place.at - (2 * wait)
}

first_exit := min({member.place.ended |
	some member in members.current
	member.cause
	member.place.role != "replaceable"
})

wait := time.parse_duration_ns(settings.values.groups.wait)

# The controller stopped the job for these, so what became of the others is its doing.
_marked := [member | some member in troubled; member.place.marked; not member.recoverable]

_lead := time.parse_duration_ns(settings.values.groups.lead)

# How long a collective waits for a lost peer, by default.
_longest_timeout := 1800 * clock.second

_kinds := {"system": 1, "own": 2, "killed": 3, "declared": 4, "plain": 5, "late": 6}

_candidates := [member | some member in troubled; not _is_victim(member)]

_strongest := min({_kind(member) | some member in _candidates})

_is_victim(member) if {
	member.place.victim
	not _deleted_first(member)
}

# Somebody took it away while the others were well, and they failed by themselves afterwards.
_deleted_first(member) if {
	member.place.victim == "deleted"
	member.place.role != "replaceable"
	member.place.deleted < _first_undeleted_exit
	member.place.deleted >= _first_undeleted_exit - _longest_timeout
}

_first_undeleted_exit := min({member.place.ended | some member in troubled; not _ended_after_deletion(member)})

_ended_after_deletion(member) if member.place.ended >= member.place.deleted

_kind(member) := _kinds.own if {
	_evidence(member) == "own"
} else := _kinds.late if {
	_done_to_it(member)
	member.place.at > first_exit + _allowance(member)
} else := _kinds.system if {
	_done_to_it(member)
} else := _kinds.declared if {
	_evidence(member) == "declared"
} else := _kinds.killed if {
	member.cause == "Killed"
	_outranks_plain_exits(member)
} else := _kinds.plain if {
	_evidence(member) == "plain"
	not member.place.blocked
} else := _kinds.own

_evidence(member) := causes[member.cause].evidence

_done_to_it(member) if member.origin == "System"

_done_to_it(member) if _evidence(member) == "imposed"

# A node's death is noticed late. An eviction or a deadline is dated as it happens.
_allowance(member) := wait if causes[member.cause].noticed_late

else := _lead

# A pod that is killed can declare nothing, and its peers then declare its loss.
_outranks_plain_exits(_) if _some_declared

_outranks_plain_exits(member) if _deleted_first(member)

_some_declared if "declared" in {_evidence(member) | some member in _candidates}

# Such a member's loss is no failure, unless the decider gave up over it.
_only_replaced(member) if {
	member.place.role == "replaceable"
	not _brought_it_down(member)
}

_brought_it_down(member) if {
	_lost_too_many
	not member.place.victim
}

_brought_it_down(member) if {
	result.outcome == "Failed"
	_looks_past_decider(member)
	not member.place.victim
	object.get(member.place, "at", 0) >= first_exit - wait
	member.place.at <= first_exit + _lead
}

# With no decider among those given, the others are all that there is to go by.
_brought_it_down(_) if members.roles == {"replaceable"}

_looks_past_decider(member) if not member.place.spares_members

_looks_past_decider(_) if "lost_peer" in {decider.place.victim | some decider in members.deciders}

_lost_too_many if {
	some member in members.deciders
	member.place.lost_too_many
}

_apart if not members.ranked

_apart if {
	some member in members.current
	member.place.independent
}

_apart if "Succeeded" in members.outcomes

_apart if {
	ends := {member.place.ended | some member in _candidates}
	max(ends) - min(ends) > _longest_timeout
}

_lacks_a_member if {
	members.ranked
	members.missing > 0
}

_lacks_a_member if input.unreadable > 0

# With nothing in its log to show for it, it may only have lost the one that is not here.
_may_be_a_missing_one(member) if {
	plain
	_lacks_a_member
	not independent
	not member.logLine
}

_may_be_a_missing_one(member) if member.place.lost_too_many

# A launcher names the host on which a rank died, which need not show in that pod.
_accused := named[0] if {
	not _stronger_than_plain
	hosts := {member.place.accuses | some member in troubled}
	count(hosts) == 1
	named := [member | some member in members.current; _is_host(member, hosts)]
	count(named) == 1
}

_stronger_than_plain if _strongest < _kinds.plain

_is_host(member, hosts) if members.name(member) in hosts

_is_host(member, hosts) if member.place.hostname in hosts

# All the members may have been given all the files, so the earliest is known by the worker that it names.
_first_to_declare := first[0] if {
	at := min({member.place.stored_error.at | some member in suspects})
	earliest := [member | some member in suspects; member.place.stored_error.at == at]
	first := [member | some member in earliest; member.place.stored_error.worker in ["", members.name(member)]]
	count(first) == 1
}

_first_to_exit := first if {
	order := sort([[member.place.ended, index] | some index, member in suspects])
	count(order) == count(suspects)
	order[1][0] - order[0][0] > _lead
	first := suspects[order[0][1]]

	# The exits of a crash loop are those of its latest round.
	first.outcome == "Failed"
}
