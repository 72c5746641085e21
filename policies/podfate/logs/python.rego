# Python's tracebacks, which unlike most end in their error. A line is named by its number among the heads.
package podfate.logs.python

import data.podfate.logs.tail

# The line is the exception below a traceback, or below the place of a syntax error.
raised(number) if {
	at := tail.heads[number].at
	startswith(tail.lines[at - 1], "  ")
	_opens(number - 1)
}

# The line only looks like one, in the message of the exception above it.
quoted(number) if {
	raised(number - 1)
	endswith(tail.heads[number - 1].text, ":")
	startswith(tail.lines[tail.heads[number].at - 1], " ")
}

# Python itself says that the exception did not end the program.
aside(number) if {
	raised(number)
	regex.match(`^(Exception ignored|Exception in thread [^"]|Error in atexit)`, introduction(number))
}

# The line above the first traceback of the exception's chain.
introduction(number) := tail.heads[_start(number, _connectors) - 1].text

# The exceptions that it was raised from, nearest first.
causes(number) := _raised_between(_start(number, {_direct}), number)

# Those too, and the ones that were being handled.
chain(number) := _raised_between(_start(number, _connectors), number)

# An uncaught exception has unwound as far as the module that Python was asked to run.
caught(number) if {
	raised(number)
	startswith(tail.heads[number - 1].text, "Traceback")
	frame := tail.lines[tail.heads[number - 1].at + 1]
	contains(frame, ", in ")
	not regex.match(`, in (<module>|_run_module_as_main)$`, frame)
}

_direct := "The above exception was the direct cause of the following exception:"

_connectors := {_direct, "During handling of the above exception, another exception occurred:"}

_tracebacks := {number | some number, head in tail.heads; endswith(head.text, "Traceback (most recent call last):")}

_opens(number) if number in _tracebacks

# The tail may begin among the frames.
_opens(-1) if {
	some at in numbers.range(0, tail.heads[0].at)
	startswith(tail.lines[at], `  File "`)
}

_start(number, joining) := max({-1} | {start |
	some start in _tracebacks
	start < number
	not _joined(start, joining)
})

_joined(start, joining) if tail.heads[start - 1].text in joining

_raised_between(start, number) := [tail.heads[earlier].text |
	raised(number)
	some earlier in numbers.range(number, start + 1)
	earlier < number
	_in_a_chain(earlier)
]

_in_a_chain(number) if raised(number)

_in_a_chain(0) if tail.heads[1].text in _connectors
