# The finding that decides, built-in or custom, with its outcome.
package podfate.decision

import data.podfate.catalogue
import data.podfate.custom
import data.podfate.doubts
import data.podfate.facts.pod
import data.podfate.outcome
import data.podfate.ranking
import data.podfate.settlement

by_custom_rule if {
	count(custom.findings) > 0
	not _outranks_custom
}

# A container's own declaration is the only thing that does.
_outranks_custom if ranking.ranked[0].level < catalogue.levels.custom

finding := custom.findings[0] if {
	by_custom_rule
} else := settlement.finding if {
	settlement.finding
} else := data.podfate.log_diagnosis if {
	ranking.winner
} else := {"outcome": outcome.builtin, "rule": outcome.without_cause}

inconclusive if finding.inconclusive

inconclusive if count(open_doubts) > 0

default open_doubts := set()

# The sentences that say what would settle the result.
open_doubts := {"the input was cut short, so evidence on this pod may be lost; give the whole of it"} if {
	input.cutShort
} else := doubts.of_the_pod if {
	count(doubts.of_the_pod) > 0
	not by_custom_rule
	not settlement.finding
}

blamed := [c | some c in pod.containers; c.name == finding.container][0]

# The findings that lost, best first.
outranked := array.slice(_all, 1, count(_all))

_all := array.flatten([
	[ranking.public(entry) | some entry in ranking.ranked; entry.level < catalogue.levels.custom],
	custom.findings,
	[ranking.public(entry) | some entry in ranking.ranked; entry.level > catalogue.levels.custom; _worth_listing(entry)],
])

_worth_listing(entry) if not entry.finding.fallback

_worth_listing(entry) if entry == ranking.ranked[0]
