# The rules that find a cause, whatever the pod.
package podfate.decide.catalogue

import data.podfate.orchestrators
import data.podfate.rules

levels := {"custom": 2, "disruption": 4}

ranks[id] := rank if {
	some id
	rank := rules[id].rank
}

ranks[id] := rank if {
	some id
	rank := orchestrators[_].rules[id].rank
}

# The rules in ranking order. The id `custom` stands for all the custom ones.
ranking := [{"level": level, "rules": [id]} |
	some [level, _, _, id] in sort([[rank.level, object.get(rank, "tier", 0), object.get(rank, "tiebreak", 0), name] |
		some name, rank in object.union(ranks, {"custom": {"level": levels.custom}})
	])
]

problems contains unranked(id) if {
	some id in _ids
	not ranks[id].level
}

_ids contains id if {
	some id
	rules[id].findings
}

_ids contains id if {
	some id
	orchestrators[_].rules[id].findings
}

unranked(id) := sprintf(`the rule %s has no level; give it one, as in rank := {"level": 7}`, [id])
