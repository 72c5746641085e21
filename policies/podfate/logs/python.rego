# Python's tracebacks, which unlike most end in their error. Each function takes a log's lines and the place of one.
package podfate.logs.python

# The line is the exception below a traceback, or below the place of a syntax error.
raised(lines, at) if {
	_is_head(lines[at])
	startswith(lines[at - 1], "  ")
	count(_frames(lines, at)) > 0
}

# The line is the source that a frame points to.
source(lines, at) if {
	startswith(lines[at], "    ")
	startswith(lines[at - 1], `  File "`)
}

# The line only looks like one, in the message of the exception above it.
quoted(lines, at) if {
	above := _head_above(lines, at)
	endswith(lines[above], ":")
	raised(lines, above)
	not _opens(lines[above])
}

# Python itself says that the exception did not end the program.
ignored(lines, at) if lines[at + 2] in _connectors

ignored(lines, at) if {
	regex.match(`^(Exception ignored|Exception in thread [^"]|Error in atexit)`, introduction(lines, at))
}

# The line above the first traceback of the exception's chain.
introduction(lines, at) := heads[_start(heads, _connectors) - 1] if heads := _heads(lines, at)

# The exceptions that it was raised from, nearest first.
causes(lines, at) := _earlier(_heads(lines, at), {_direct})

# Those too, and the ones that were being handled.
chain(lines, at) := _earlier(_heads(lines, at), _connectors)

# An uncaught exception has unwound as far as the module that Python was asked to run.
caught(lines, at) if {
	outermost := _frames(lines, at)[0]
	startswith(lines[outermost - 1], "Traceback")
	contains(lines[outermost], ", in ")
	not regex.match(`, in (<module>|_run_module_as_main)$`, lines[outermost])
}

_direct := "The above exception was the direct cause of the following exception:"

_connectors := {_direct, "During handling of the above exception, another exception occurred:"}

_is_head(line) if {
	line != ""
	not startswith(line, " ")
	not startswith(line, "\t")
}

_heads(lines, at) := [line | some line in array.slice(lines, 0, at); _is_head(line)]

_head_above(lines, at) := max({-1} | {above | some above, line in array.slice(lines, 0, at); _is_head(line)})

_frames(lines, at) := [place |
	some place in numbers.range(_head_above(lines, at), at)
	startswith(lines[place], `  File "`)
]

_opens(head) if endswith(head, "Traceback (most recent call last):")

# The tail may begin among the frames.
_start(heads, joining) := max({-1} | {start |
	some start, head in heads
	_opens(head)
	not _joined(heads, start, joining)
})

_joined(heads, start, joining) if heads[start - 1] in joining

_earlier(heads, joining) := array.reverse([head |
	start := _start(heads, joining)
	some number, head in heads
	number > start
	_follows_frames(heads, number)
])

_follows_frames(heads, number) if _opens(heads[number - 1])

_follows_frames(heads, 0) if heads[1] in _connectors
