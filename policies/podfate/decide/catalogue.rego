# The rules that find a cause, and the causes, whatever the pod.
package podfate.decide.catalogue

import data.podfate.orchestrators
import data.podfate.rules
import data.podfate.tables.causes

levels := {"custom": 2, "disruption": 4}

# A rule's level, tier and tiebreak, with 0 for each that it lacks.
position(id) := object.get(_positions, id, [0, 0, 0])

traits := object.union(
	{id: named | named := rules[id].traits},
	{id: named | named := orchestrators[_].rules[id].traits},
)

# The rules in ranking order. The id `custom` stands for all the custom ones.
ranking := [{"level": at[0], "rules": [id]} | some [at, id] in sort([[at, id] | some id, at in _positions])]

problems contains unranked(id) if {
	some id in _ids
	position(id)[0] == 0
}

unranked(id) := sprintf(`the rule %s has no level; give it one, as in rank := {"level": 7}`, [id])

# The finding with the origin and permanence of its cause, unless it has its own.
with_defaults(finding) := object.union(object.filter(causes[finding.cause], ["origin", "recoverable"]), finding) if {
	causes[finding.cause]
} else := finding

_ids contains id if {
	some id
	rules[id].findings
}

_ids contains id if {
	some id
	orchestrators[_].rules[id].findings
}

_positions[id] := [object.get(rank, key, 0) | some key in ["level", "tier", "tiebreak"]] if {
	some id, rank in object.union_n([
		{own: rank | rank := rules[own].rank},
		{theirs: rank | rank := orchestrators[_].rules[theirs].rank},
		{"custom": {"level": levels.custom}},
	])
}
