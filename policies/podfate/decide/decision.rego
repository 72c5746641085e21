# The finding that decides: that on the pod alone, with what other pods change of it.
package podfate.decide.decision

import data.podfate.compare.revision
import data.podfate.decide.alone
import data.podfate.decide.catalogue
import data.podfate.decide.ranking
import data.podfate.extend.custom

finding := object.union(alone.finding, revision.changes) if revision.changes

else := alone.finding

# The findings that lost, best first.
outranked := _all if revision.changes

else := _all if count(alone.traits & {"recorded", "reported"}) > 0

else := array.slice(_all, 1, count(_all))

_all := array.flatten([
	[ranking.public(entry) | some entry in ranking.ranked; entry.level < catalogue.levels.custom],
	custom.findings,
	[ranking.public(entry) | some entry in ranking.ranked; entry.level > catalogue.levels.custom; _worth_listing(entry)],
])

_worth_listing(entry) if not ranking.is_fallback(entry)

_worth_listing(entry) if entry == ranking.ranked[0]
