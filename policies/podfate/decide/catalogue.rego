# The rules that find a cause, and the causes, whatever the pod.
package podfate.decide.catalogue

import data.podfate.orchestrators
import data.podfate.rules
import data.podfate.tables.causes

levels := {"custom": 2, "disruption": 4, "exit": 7}

# A rule's level, tier and tiebreak, with 0 for each that it lacks.
position(id) := [object.get(rank, "level", 0), object.get(rank, "tier", 0), object.get(rank, "tiebreak", 0)] if {
	rank := object.get(_ranks, id, {})
}

traits := object.union(
	{id: named | named := rules[id].traits},
	{id: named | named := orchestrators[_].rules[id].traits},
)

# The rules in ranking order. The id `custom` stands for all the custom ones.
ranking := [{"level": at[0], "rules": [id]} | some [at, id] in sort([[position(id), id] | some id, _ in _ranks])]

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

_ranks := object.union_n([
	{id: rank | rank := rules[id].rank},
	{id: rank | rank := orchestrators[_].rules[id].rank},
	{"custom": {"level": levels.custom}},
])
