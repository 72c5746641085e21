# What to do about a group: advice, the evidence to fetch, and when to look again.
package podfate.group.guidance

import data.podfate.group.blame
import data.podfate.group.finding
import data.podfate.group.result
import data.podfate.group.roster
import data.podfate.group.ruling
import data.podfate.lib.clock

sentences := array.flatten([
	[sentence | not ruling.by_custom_rule; some sentence in array.slice(sort(result.doubts), 0, 3)],
	[_remedy | _remedy],
	sort(_notes),
])

# Those of the members that could still change the answer, each with its pod. The first few are enough to go on with.
needs := array.flatten([
	[need | some need in ruling.finding.needs],
	[{"evidence": "owners", "pod": min({roster.name(member) | some member in roster.current})} | result.unsized],
	[object.union(need, {"pod": name}) |
		some [_, name, wanted] in array.slice(sort(_open), 0, 64)
		some need in wanted
	],
])

recheck_after := clock.duration(min(_rechecks)) if not ruling.finding.recheckAfter

_remedy := sentence if {
	sentence := ruling.finding.advice
} else := finding.speaker.advice[0] if {
	ruling.finding.cause == finding.speaker.cause
	not finding.speaker.inconclusive
}

_notes contains sprintf("%d of its pods are missing from the input", [roster.missing]) if {
	roster.missing > 0
	ruling.finding.outcome != "Succeeded"
	_all_at_once
}

_notes contains "nothing shows which pod failed first; their logs, Nodes and events may" if {
	ruling.finding.cause
	not ruling.finding.culprit
	count(_open) > 0
	_unsettled
}

_notes contains "some of its pods have not ended, and a dead node takes a minute or two to show" if _wait_ends

# A Job may run its pods a few at a time.
_all_at_once if not blame.independent

_unsettled if blame.plain

_unsettled if count(blame.suspects) == 0

_open := [[object.get(member.place, "at", clock.never), roster.name(member), member.needs] | some member in _telling]

_telling := result.doubtful if {
	count(result.doubtful) > 0
} else := [] if {
	ruling.finding.outcome == "Succeeded"
} else := [member | some member in roster.current; member.place.role != "replaceable"] if {
	_unsettled
} else := blame.suspects

_rechecks contains time.parse_duration_ns(member.recheckAfter) if {
	ruling.finding.outcome in {"Pending", "Running"}
	some member in roster.current
}

_rechecks contains _wait_ends - clock.now

# A member that still seems to run may turn out to have been on a node that died.
_wait_ends := until if {
	ruling.finding.outcome == "Failed"
	_unsettled
	not blame.independent
	until := blame.first_exit + blame.wait
	until > clock.now
	some member in roster.current
	member.rule == "in_progress"
}
