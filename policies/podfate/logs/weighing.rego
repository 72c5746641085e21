# Scores the lines of a log that could be the reason for its failure.
package podfate.logs.weighing

import data.podfate.lib.rows
import data.podfate.logs.extensions
import data.podfate.logs.features
import data.podfate.logs.line
import data.podfate.logs.meanings

# Those lines in their order, each as line.rego describes it, with its `score` and its `distance` from the end.
scored(lines) := [object.union(one, {"has": has, "score": score, "distance": distance}) |
	filled := [at | some at, text in lines; trim_space(text) != ""]
	marks := line.marked(lines)
	described := {number: line.described(lines, marks, filled[number]) | some number in _chosen(lines, marks, filled)}
	ending := _ending(described)
	some number in sort(object.keys(described))
	one := described[number]
	distance := (count(filled) - number) - 1
	has := one.has | _by_place(one, distance, ending)
	score := sum(array.flatten([
		[_weights[name].weight | some name in has],
		[_weights[name].below | some name in described[number - 1].has],
		[_weights[name].above | some name in described[number + 1].has],
		[features.places.distance.weight | some step in [2, 4, 8, 16, 32, 64, 128, 256, 512]; distance >= step],
	]))
]

_weights := object.union_n([features.words, features.shapes, features.levels, features.places])

# Each line has its cost, so only the last of each sort are taken.
_chosen(lines, marks, filled) := {number |
	cues := {number |
		some number, at in filled
		contains(marks[at], line.cue)
		not startswith(trim_space(lines[at]), "at ")
	}
	strong := {number | some number in cues; contains(marks[filled[number]], line.strong_cue)}
	first_of_a_run := {number | some number in strong; not (number - 1) in strong}
	heads := {number | some number, at in filled; not startswith(lines[at], " "); not startswith(lines[at], "\t")}
	known := {number | count(extensions.errors) > 0; some number, at in filled; extensions.knows(lines[at])}
	some [sort_of_line, most, offsets] in [
		[cues, 10, [-1, 0, 1]],
		[strong, 12, [-1, 0, 1]],
		[first_of_a_run, 12, [0, 1]],
		[first_of_a_run, 2, [-2, -1, 2, 3]],
		[heads, 8, [0]],
		[known, 4, [0]],
		[{count(filled)}, 1, [-5, -4, -3, -2, -1]],
	]
	some taken in array.slice(sort(sort_of_line), count(sort_of_line) - most, count(sort_of_line))
	some offset in offsets
	number := taken + offset
	filled[number]
}

# Where the last lines of each part are.
_ending(described) := {
	"message": message,
	"error": _last({one.at | some one in described; _complains(one, message)}),
	"passed_on": _last({one.at | some one in described; count(one.has & {"consequence", "test_count"}) > 0}),
	"routine": _last({one.at | some one in described; one.part == "routine"; not "winding_down" in one.has}),
	"recovery": _last({one.at | some one in described; "recovery" in one.has}),
	"output": _last(output - {_last(output)}), # a script may add one line of its own
} if {
	exception := _last({one.at | some one in described; _is_exception(one)})
	message := {
		"from": exception,
		"to": min({_never} | {one.at | exception >= 0; some one in described; one.at > exception; "frame" in one.has}),
		"usage": min({_never} | {one.at | some one in described; one.at > exception; "usage" in one.has}),
	}
	output := {one.at |
		some one in described
		one.part in {"output", "trouble"}
		count(one.has & {"indented", "winding_down"}) == 0
		not _in_message(one, message)
	}
}

_never := 1000000

_last(places) := max(places | {-1})

_is_exception(one) if {
	one.part == "error"
	count(one.has & {"exception", "raised"}) > 0
}

_complains(one, _) if {
	one.part == "error"
	not "indented" in one.has
}

_complains(one, message) if {
	one.part == "trouble"
	not "indented" in one.has
	not _in_message(one, message)
}

# An exception's message may run over any number of lines, as far as its frames. So may a usage text.
_in_message(one, message) if {
	_in_span(one.at, message)
	not _stands_alone(one)
}

_in_span(at, message) if at > message.usage

_in_span(at, message) if {
	message.from >= 0
	at > message.from
	at < message.to
}

_stands_alone(one) if one.part == "error"

_stands_alone(one) if {
	one.part == "trouble"
	not "indented" in one.has
	count(one.has & {"tool", "place", "dated"}) > 0
}

_is_terminal(one) if count(one.has & {"exception", "raised", "tool", "dated"}) > 0

# A few routine lines may follow a program's own report of its failure, and more may follow a fatal one.
_before_clean_up(one, distance, ending) if {
	"error_level" in one.has
	one.at >= ending.error
	distance <= 12
	one.at > ending.recovery
}

_before_clean_up(one, distance, _) if {
	count(one.has & {"fatal_level", "uncaught"}) > 0
	distance <= 60
}

_by_place(one, distance, ending) := union({
	{"meaningful" | distance == 0; _meaningful(one)},
	{"far" | one.part != "error"; distance > 40},
	{"rambling" | one.part != "error"; count(one.text) > 200},
	{"terse" | count(one.text) < 20},
	{"in_message" | _in_message(one, ending.message)},
	{"in_usage" | one.at > ending.message.usage; not _stands_alone(one)},
	{"last_error" | one.at == ending.error},
	{"went_on" | one.at < max([ending.routine, ending.output])},
	{"superseded" | one.at < ending.error; count(one.has & {"failing_test", "place", "diff"}) == 0; _is_terminal(one)},
	{"resumed" | one.at > ending.passed_on; one.at < ending.routine; not _before_clean_up(one, distance, ending)},
})

# Searching the meanings costs too much for any line but the last.
_meaningful(one) if {
	one.part == "output"
	said := lower(one.text)
	some row in meanings
	row.cause
	rows.applies(row, said)
	rows.fits(row, said)
}
