# The members of a group that count: the newest pods of its newest attempt. Each is a pod's
# verdict, with the facts of member_facts.rego under `place`.
package podfate.group.members

given := [member | some member in input.members]

current := [member | some member in _of_the_attempt; not _replaced(member)]

roles := {member.place.role | some member in current}

outcomes := {member.outcome | some member in current}

deciders := [member | some member in current; member.place.role == "decider"]

# The pods that it should have, where anything says.
size := max(sizes) if {
	sizes := {member.place.size | some member in current}
	count(sizes) > 0
} else := sum([max(sizes) | some sizes in _part_sizes]) if {
	count(_part_sizes) > 0
}

# How many of those were not given. A gap among the ranks shows one too.
missing := max({0, _gaps, _absent_parts} | {(size - count(current)) | size})

# The members work together, by rank.
ranked if count(_ranks) > 0

name(member) := object.get(member, ["pod", "name"], "")

_created(member) := object.get(member.place, "created", 0)

_newest_attempt := max({member.place.attempt | some member in given})

_numbered := [member | some member in given; member.place.attempt == _newest_attempt]

# A job that was made again under its old name has no number for that.
_newest_instance := max({[_created(member), member.place.instance] | some member in _numbered})[1]

_of_the_attempt := [member | some member in _numbered; not _of_another_instance(member)]

_of_another_instance(member) if member.place.instance != _newest_instance

_slot(member) := [member.place.part, member.place.role, member.place.rank] if {
	member.place.rank
} else := [member.place.part, "decider"] if {
	member.place.role == "decider"
}

# Of two that were made in one second, the one that has not failed is the later.
_age(member) := [_stands(member), _created(member), member.outcome != "Failed", name(member), member.outcome]

_stands(member) := object.get(member.place, "reported_failure", false)

_ages[slot] contains _age(member) if {
	some member in _of_the_attempt
	slot := json.marshal(_slot(member))
}

_replaced(member) if _age(member) != max(_ages[json.marshal(_slot(member))])

# With no rank to go by, a pod that was made after another had failed stands in for it.
_replaced(member) if {
	member.outcome == "Failed"
	member.place.role == "member"
	not _slot(member)
	member.place.ended <= _last_created
	_created(member) < _last_created
}

_last_created := max({_created(member) | some member in _of_the_attempt})

_part_sizes[member.place.part] contains member.place.part_size if some member in current

_ranks[member.place.part] contains member.place.rank if some member in current

_absent_parts := max({0} | {member.place.parts | some member in current}) - count(_parts)

_parts := {member.place.part | some member in current}

_gaps := sum([((max(ranks) + 1) - count(ranks)) | some ranks in _ranks])
