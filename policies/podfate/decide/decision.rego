# The finding that decides, built-in or custom, with its outcome.
package podfate.decide.decision

import data.podfate.custom
import data.podfate.decide.catalogue
import data.podfate.decide.inconclusive
import data.podfate.decide.outcome
import data.podfate.decide.platform_result
import data.podfate.decide.ranking
import data.podfate.facts.pod

by_custom_rule if {
	count(custom.findings) > 0
	not _outranks_custom
}

# A container's own declaration is the only thing that does.
_outranks_custom if ranking.ranked[0].level < catalogue.levels.custom

finding := custom.findings[0] if {
	by_custom_rule
} else := platform_result.finding if {
	platform_result.finding
} else := data.podfate.log_diagnosis if {
	ranking.winner
} else := {"outcome": outcome.builtin, "rule": outcome.without_cause}

is_inconclusive if finding.inconclusive

is_inconclusive if count(why_inconclusive) > 0

default why_inconclusive := set()

# The sentences that say what would settle the result.
why_inconclusive := {"the input was cut short, so evidence on this pod may be lost; give the whole of it"} if {
	input.cutShort
} else := inconclusive.reasons if {
	count(inconclusive.reasons) > 0
	not by_custom_rule
	not platform_result.finding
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
