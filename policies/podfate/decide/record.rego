# What the controller found, while there was evidence that is now gone.
package podfate.decide.record

import data.podfate.decide.inconclusive
import data.podfate.decide.outcome
import data.podfate.decide.ranking
import data.podfate.tables.causes

# METADATA
# title: recorded
# description: The pod's log, Events or owners are gone, and the controller has recorded what they showed.
# custom:
#   kind: comparison
#   reason: >-
#     A namespace can edit the record, so it only explains what the pod leaves open,
#     and never makes a failure a success.
finding := object.union_n([
	object.filter(_own, ["container", "exitCode"]),
	object.filter(input.record, ["outcome", "cause", "origin", "recoverable", "container", "message"]),
	object.filter(input.record, ["signature", "recorded"]),
	{"advice": input.record.advice[0] | input.record.advice},
	{"rule": "recorded"},
]) if {
	input.record.outcome == "Failed"
	input.record.origin in {"User", "System", "Unknown"}
	input.record.cause
	outcome.builtin in {"Succeeded", "Failed"}
	_left_open
	_says_more
} else := {"outcome": "Succeeded", "rule": "recorded", "recorded": input.record.recorded} if {
	[input.record.outcome, outcome.builtin] == ["Succeeded", "Succeeded"]
	count(inconclusive.reasons) > 0
}

default _own := {}

_own := data.podfate.log_diagnosis if ranking.winner

_left_open if not _own.cause

_left_open if causes[_own.cause].unexplained

_left_open if {
	causes[_own.cause].bare_exit
	not _own.logLine
}

_says_more if {
	some key in ["cause", "origin", "recoverable"]
	input.record[key] != object.get(_own, key, null)
}
