# Finds the log's terminal error, by walking up from its end to the first line that counts.
package podfate.logs.block

import data.podfate.logs.kinds
import data.podfate.logs.python
import data.podfate.logs.shape
import data.podfate.logs.tail

headline := _anchor if {
	_anchor.kind == "tests"
} else := _last(troubled) if {
	troubled := [line | some line in _output; line.kind == "trouble"]
	_final(_last(troubled))
} else := _anchor if {
	_anchor.kind != "progress"
	_final(_anchor)
} else := _last([line | some line in _after; line.kind == "cause"]) if {
	not _anchor
} else := summaries[0]

# The wrappers that passed the failure on, and so chose the exit code.
summaries := [line | some line in _after; line.kind == "summary"]

# The headline, with the line that completes it.
text := concat(" ", [trim_space(headline.text), trim_space(tail.lines[_completed_at])]) if {
	_completed_at
} else := headline.text

# The error's explicit causes, outermost first.
causes := array.concat(python.causes(headline.number), [trim_space(tail.lines[at]) |
	some at in _body
	kinds.cause(at)
	not endswith(trim_space(tail.lines[at]), ":")
])

details := [trim_space(tail.lines[at]) | some at in _body; shape.is("detail", tail.lines[at])]

# The error with the frames next to it.
context := concat("\n", array.slice(tail.lines, headline.at - 10, headline.at + 4))

# Lines follow the error that are no part of it, as far as can be told.
followed if {
	some line in _after
	line.at > headline.at
	line.kind in {"plain", "trouble"}
	not _completes(line)
	not _in_usage(line)
}

_completes(line) if line.at == _completed_at

_body := [at |
	headline.kind in {"exception", "error"}
	some at, line in tail.lines
	at > headline.at
	not _is_frame(line)
]

_is_frame(line) if startswith(trim_left(line, " \t"), "at ")

_completed_at := at if {
	shape.is("unfinished", headline.text)
	not headline.record
	at := [below | some below in [headline.at + 1, headline.at + 2]; trim_space(tail.lines[below]) != ""][0]
	not _is_frame(tail.lines[at])
}

# The walk takes three strides, as most errors are in the last few lines and each line has its cost.
_seen := _near if {
	_far_enough(_near)
} else := _middle if {
	_far_enough(_middle)
} else := array.concat(_classified(32, count(tail.heads)), _middle)

_near := _classified(0, 4)

_middle := array.concat(_classified(4, 32), _near)

_classified(from, to) := [kinds.line(number) |
	some number, _ in tail.heads
	count(tail.heads) - number > from
	count(tail.heads) - number <= to
]

_far_enough(lines) if {
	some line in lines
	line.kind in _anchors
}

# No message is that long, so whatever stands above is history.
_far_enough(lines) if count([line | some line in lines; line.kind in {"plain", "trouble"}]) > 24

_anchors := {"exception", "error", "tests", "progress"}

_anchor := _last([line | some line in _seen; line.kind in _anchors])

_after := [line | some line in _seen; line.at > _anchor.at] if _anchor

else := _seen

# The ordinary lines that cannot be part of the anchor's message.
_output := [line | some line in _after; line.kind in {"plain", "trouble"}; not _in_message(line); not _in_usage(line)]

_in_message(line) if {
	_anchor.kind == "exception"
	not _below_the_frames(line)
}

_in_message(line) if {
	line.at == _anchor.at + 1
	shape.is("unfinished", _anchor.text)
}

_below_the_frames(line) if line.at > _last_frame

_last_frame := max({at | some at, line in tail.lines; at > _anchor.at; _is_frame_below(line)})

_is_frame_below(line) if _is_frame(line)

_is_frame_below(line) if startswith(line, "\tfrom ")

_in_usage(line) if {
	some banner in _after
	banner.kind == "usage"
	banner.at < line.at
}

# A script may add one line of its own. More than that is output, and the error is history.
_final(line) if count([later | some later in _output; later.at > line.at]) <= 1

_last(items) := items[count(items) - 1]
