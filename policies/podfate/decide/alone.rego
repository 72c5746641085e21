# The finding on the pod by its own evidence, built-in or custom, with its outcome.
package podfate.decide.alone

import data.podfate.decide.catalogue
import data.podfate.decide.inconclusive
import data.podfate.decide.outcome
import data.podfate.decide.platform_result
import data.podfate.decide.ranking
import data.podfate.decide.record
import data.podfate.extend.custom
import data.podfate.facts.pod
import data.podfate.logs.sharpening
import data.podfate.logs.terminal
import data.podfate.tables.causes

by_custom_rule if {
	count(custom.findings) > 0
	not _outranks_custom
}

# A container's own declaration is the only thing that does.
_outranks_custom if ranking.ranked[0].level < catalogue.levels.custom

finding := _decided[0]

# Those that ranking.rego lists, or `reported` by the platform, `recorded`, `from_log`, or `untroubled`.
# A custom finding has none.
traits := _decided[1]

# The columns of the finding's cause.
cause := causes[finding.cause]

in_progress if {
	"untroubled" in traits
	finding.outcome != "Succeeded"
}

_decided := [custom.findings[0], set()] if {
	by_custom_rule
} else := [record.finding, {"recorded"}] if {
	input.record
	record.finding
} else := [platform_result.finding, platform_result.traits] if {
	platform_result.finding
} else := [data.podfate.log_diagnosis, (ranking.traits | sharpening.traits)] if {
	ranking.winner
} else := [object.union(_untroubled, terminal.quoted), {"untroubled"}] if {
	inconclusive.fatal_log
} else := [_untroubled, {"untroubled"}]

_untroubled := {"outcome": outcome.builtin, "rule": outcome.without_cause}

is_inconclusive if finding.inconclusive

is_inconclusive if count(why_inconclusive) > 0

default why_inconclusive := set()

# The sentences that say what would settle the result.
why_inconclusive := {"the input was cut short, so evidence on this pod may be lost; give the whole of it"} if {
	input.cutShort
} else := reasons if {
	reasons := inconclusive.reasons | {inconclusive.fatal_log | input.logs}
	count(reasons) > 0
	not by_custom_rule
	not platform_result.finding
	not finding.recorded
}

blamed := pod.named(finding.container)
