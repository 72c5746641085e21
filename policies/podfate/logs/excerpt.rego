# The few lines of the log that a person would paste into a ticket.
package podfate.logs.excerpt

import data.podfate.logs.block
import data.podfate.logs.features
import data.podfate.logs.quote
import data.podfate.logs.reason

# The quoted line, which was made from the source, among those that say most about it. They are in the log's order.
around(quoted, source) := [_shown(at, place, quoted) | some at in sort(_first_ten(places))] if {
	place := _place_of(source)
	wanted := array.flatten([
		place,
		reason.headline.at,
		_last(block.causes_at, 1),
		[one.at | some one in _quotable; one.at > place; one.at <= place + 2; one.part != "routine"],
		array.slice(_by_score, 0, 4),
		[one.at | some one in block.later; "test_count" in one.has],
		[at | not _sure; some at in array.reverse(_last(_ending, 5))],
		block.causes_at,
		[one.at | some one in _complaints; one.at < place; one.distance - reason.headline.distance <= 8],
		_by_score,
		[one.at | some one in array.slice(block.wrappers, 0, 1)],
		[at | some at in _last(_ending, 2); at > place],
	])
	places := [at | some at in wanted; not _joined(at, place)]
}

# For a log with no reason in it: its last complaints, and how it ends.
without_reason := [quote.of(_text(at), "") | some at in sort(_first_ten(places))] if {
	places := array.concat([one.at | some one in _last(_complaints, 3)], _last(_ending, 5))
}

_sure if reason.best.score >= features.scores.sure

_quotable := [one | some one in reason.weighed; one.part != "noise"; one.text != ""]

_complaints := [one | some one in _quotable; one.part in {"error", "trouble"}]

_ending := [one.at | some one in _quotable; one.distance < 40; count(one.has & {"aside", "in_usage"}) == 0]

_by_score := [at | some [_, at] in array.reverse(sort([[one.score, one.at] | some one in reason.candidates]))]

_place_of(source) := max(places) if {
	source != block.text
	places := {at | some at, text in reason.lines; trim_space(text) == source}
	count(places) > 0
} else := reason.headline.at

_joined(at, place) if {
	place == reason.headline.at
	at == block.completed_at
}

# A text that comes again is shown once.
_first_ten(places) := array.slice(distinct, 0, 10) if {
	texts := [_text(at) | some at in places]
	distinct := [at | some number, at in places; not texts[number] in array.slice(texts, 0, number)]
}

_texts := {one.at: one.text | some one in reason.weighed}

_text(at) := object.get(_texts, at, trim_space(reason.lines[at]))

_shown(at, place, quoted) := quoted if at == place

else := quote.of(_text(at), "")

_last(items, most) := array.slice(items, count(items) - most, count(items))
