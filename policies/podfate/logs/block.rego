# The error that the log ends in: its headline, its causes, and what follows it.
package podfate.logs.block

import data.podfate.logs.python
import data.podfate.logs.reason
import data.podfate.logs.shape

# The headline, with the line that completes it: the rest of its sentence, or a test's assertion.
text := concat(" … ", [reason.headline.text, trim_space(reason.lines[completed_at])]) if {
	completed_at
} else := reason.headline.text

# The same as one sentence.
sentence := replace(text, " … ", " ")

completed_at := _rest_at if _rest_at

else := _assertion_at

# The error's explicit causes, outermost first.
causes := array.concat(
	[cause | "raised" in reason.headline.has; some cause in python.causes(reason.lines, reason.headline.at)],
	[trim_space(reason.lines[at]) | some at in causes_at],
)

causes_at := [at | some at in _body; _is_cause(at); not endswith(trim_space(reason.lines[at]), ":")]

details := [trim_space(reason.lines[at]) | some at in _body; shape.is("detail", reason.lines[at])]

# The error with the frames next to it.
context := concat("\n", array.slice(reason.lines, reason.headline.at - 10, reason.headline.at + 4))

later := [one | some one in reason.weighed; one.at > reason.headline.at]

# The wrappers that passed the failure on, and so chose the exit code.
wrappers := [one | some one in later; "consequence" in one.has]

# Whatever tests print, it is not what ended the program.
in_tests if {
	some one in reason.weighed
	"test_count" in one.has
	one.at >= reason.headline.at
}

in_tests if "failing_test" in reason.headline.has

# The program did not go on after it.
final if {
	count(reason.best.has & {"went_on", "superseded"}) == 0
}

final if {
	count(reason.best.has & {"fatal_level", "uncaught"}) > 0
	not "superseded" in reason.best.has
}

final if "cause" in reason.headline.has

_body := [at |
	end := min({count(reason.lines)} | {one.at | some one in later; _begins_another(one)})
	some at in numbers.range(reason.headline.at, end - 1)
	at > reason.headline.at
	not _is_frame(reason.lines[at])
]

_begins_another(one) if {
	"raised" in one.has
	one.part == "error"
}

_is_frame(line) if startswith(trim_left(line, " \t"), "at ")

_is_cause(at) if shape.is("cause", reason.lines[at])

_is_cause(at) if {
	some one in later
	one.at == at
	"cause" in one.has
}

_is_cause(at) if {
	shape.is("lead", reason.lines[at - 1])
	not at in {one.at | some one in wrappers}
}

_rest_at := at if {
	not reason.headline.record
	not "failing_test" in reason.headline.has
	count(reason.headline.has & {"exception", "raised", "error_level", "fatal_level"}) > 0
	shape.is("unfinished", reason.headline.text)
	next := reason.headline.at + 1
	at := [below | some below in [next, next + 1]; trim_space(reason.lines[below]) != ""][0]
	not _is_frame(reason.lines[at])
}

_assertion_at := array.concat(below, array.reverse(above))[0] if {
	"failing_test" in reason.headline.has
	not contains(reason.headline.text, " - ") # pytest's line has it
	near := [one | some one in reason.weighed; abs(one.distance - reason.headline.distance) <= 12; _asserts(one)]
	next_test := min({count(reason.lines)} | {one.at | some one in later; _is_next_test(one)})
	below := [one.at | some one in near; one.at > reason.headline.at; one.at < next_test]
	above := [one.at | some one in near; one.at < reason.headline.at; one.distance - reason.headline.distance <= 3]
}

# A test's name may take two lines.
_is_next_test(one) if {
	"failing_test" in one.has
	reason.headline.distance - one.distance > 1
}

_asserts(one) if {
	one.part in {"error", "trouble", "output"}
	not "failing_test" in one.has
	count(one.has & {"assertion", "exception", "raised", "place", "trouble"}) > 0
}
