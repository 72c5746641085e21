# The result that the pod cannot show, from its owner's status or else from its platform's line in the log.
package podfate.decide.platform_result

import data.podfate.decide.catalogue
import data.podfate.decide.inconclusive
import data.podfate.extend.platform
import data.podfate.facts.owners
import data.podfate.lib.rows
import data.podfate.lib.text
import data.podfate.logs.quote
import data.podfate.logs.tail

# METADATA
# title: owner_result
# description: The pod cannot show the work's result, and its owner's status does.
# custom:
#   kind: refinement
#   causes: [RunFailed]
#   reason: The owner's controller knows the result, and the pod only that it ended.
finding := _of(by_owner.outcome, "RunFailed", {"rule": "owner_result", "message": by_owner.message}) if {
	count(inconclusive.reasons) > 0
	by_owner
} else := by_line if {
	count(inconclusive.reasons) > 0
}

traits := {"reported"} | {"removed_by_owner" | by_owner}

# The outcome that the owner's status gives, with a message, unless it is about another attempt.
by_owner := [of_owner(owner, _described) |
	some owner in owners.of_kind(_described.kinds)
	not _another_attempt(owner)
][0]

# The same for any owner that is so described.
of_owner(owner, described) := [{"outcome": outcome, "message": message} |
	some [state, detail] in _states(owner, described)
	some outcome, named in {"Failed": described.failed, "Succeeded": described.succeeded}
	message := text.detailed(sprintf("the %s is %s", [owner.kind, state]), detail)
	state in named
][0]

_described := platform.description.owner

_states(owner, described) := [[state, detail] | some state in owners.states(owner, described)] if {
	described.state
	detail := owners.field(owner, object.get(described, "message", ""))
} else := [[condition.type, condition.message] | some condition in owners.conditions; condition.kind == owner.kind]

_another_attempt(owner) if {
	current := owners.field(owner, _described.attempt.field)
	own := input.pod.metadata.labels[_described.attempt.label]
	not current in ["", own]
}

# METADATA
# title: result_line
# description: The pod cannot show the work's result, and its platform has printed that in the log.
# custom:
#   kind: refinement
#   causes: [RunFailed, Killed]
#   reason: Only the platform's own line counts, and only the last, since the work may print anything.
by_line := _of(row.outcome, object.get(row, "cause", "RunFailed"), {
	"rule": "result_line",
	"container": tail.container.name,
	"message": text.detailed(tail.container.name, quoted),
	"logLine": quoted,
	"logExcerpt": [quoted],
}) if {
	[at, row] := max({[place, candidate] |
		some candidate in platform.description.results
		some place, line in tail.lines
		rows.fits(candidate, lower(trim_space(line)))
		contains(line, _run_name(candidate))
	})
	quoted := quote.of(tail.lines[at], "")
}

default _run_name(_) := ""

_run_name(row) := input.pod.metadata.labels[row.names]

_of("Succeeded", _, found) := object.union(object.remove(found, ["container", "message"]), {"outcome": "Succeeded"})

_of("Failed", cause, found) := catalogue.with_defaults(object.union(found, {"outcome": "Failed", "cause": cause}))
