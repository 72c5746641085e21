# Says what each unindented line of the log is.
#
#   exception   an error whose message may run over more lines
#   error       an error of one line
#   trouble     has the words of an error, but not the form
#   tests       a test runner's count of failures
#   summary     a wrapper says that what it ran has failed
#   cause       belongs to the error above it
#   usage       begins a usage text
#   epilogue    says nothing: a frame, a hint, a warning, or the program winding down
#   progress    the program went on with its work
#   plain       anything else
package podfate.logs.kinds

import data.podfate.lib.rows
import data.podfate.logs.extensions
import data.podfate.logs.meanings
import data.podfate.logs.python
import data.podfate.logs.shape
import data.podfate.logs.structured
import data.podfate.logs.tail

# The head with that number, with its `kind`. A record in JSON or logfmt has only its message and error for a text.
line(number) := object.union(head, {"number": number, "kind": kind, "text": _clipped(read.text), "record": true}) if {
	head := tail.heads[number]
	read := structured.read(head.text)
	kind := _of_record(head.text, read)
} else := object.union(head, {"number": number, "kind": _of_text(number, head.at, text), "text": text}) if {
	head := tail.heads[number]
	text := _past_progress_bar(_clipped(head.text))
}

# The middle of a very long line is data. Its end resumes at a word, so as not to begin inside a credential.
_clipped(text) := concat(" …", [substring(text, 0, 1500), regex.replace(end, `^\S*`, "")]) if {
	count(text) > 2000
	end := substring(text, count(text) - 500, 500)
} else := text

_past_progress_bar(text) := regex.replace(text, `^.*\d%\|[^|]*\|[^\]]*\] *`, "") if {
	contains(text, "%|")
} else := text

_of_record(whole, read) := "epilogue" if {
	extensions.passed_over(whole)
} else := _of_level(read.level, read.text)

_of_text(_, _, "") := "epilogue"

_of_text(number, at, text) := kind if {
	text != ""
	kind := _by_shape(number, at, text)
} else := _by_words(at, text) if {
	text != ""
}

_by_shape(number, at, text) := "epilogue" if {
	extensions.passed_over(text)
} else := "error" if {
	extensions.knows(text)
} else := "tests" if {
	shape.is("tests", text)
} else := "exception" if {
	shape.is("jvm_crash", text)
} else := "epilogue" if {
	shape.is("epilogue", text)
} else := "summary" if {
	shape.is("summary", text)
} else := "cause" if {
	cause(at)
} else := "usage" if {
	shape.is("usage", text)
} else := "epilogue" if {
	_above_a_caret(at)
} else := "epilogue" if {
	python.aside(number)
} else := "plain" if {
	python.quoted(number)
} else := "exception" if {
	python.raised(number)
}

_by_words(at, text) := "summary" if {
	_sums_up(text)
} else := "exception" if {
	_exception(at, text)
} else := _of_level(level, text) if {
	level := shape.level(text)
} else := "epilogue" if {
	shape.has("retry", text)
} else := _of_trouble(text) if {
	_is_trouble(at, text)
} else := "epilogue" if {
	shape.has("winding_down", text)
} else := "progress" if {
	_went_on(text)
} else := "plain"

# The line is the cause of an error above it.
cause(at) if shape.is("cause", tail.lines[at])

cause(at) if {
	shape.is("lead", tail.lines[at - 1])
	not shape.is("summary", tail.lines[at - 1])
}

cause(at) if tail.lines[at] in {"Caused by:", "Last error:"}

cause(at) if startswith(tail.lines[at], "In addition: ")

_above_a_caret(at) if {
	contains(tail.lines[at + 1], "^")
	trim(tail.lines[at + 1], " \t^~") == ""
	not shape.is("tool", tail.lines[at])
}

_sums_up(text) if {
	rows.holds_any(lower(text), ["fail", "exit", "abort", "giving up"])
	shape.bare_failure(text)
}

_exception(_, text) if shape.is("exception", text)

_exception(at, text) if {
	shape.is("frame", tail.lines[at + 1])
	not _warning(text)
	not _ends_a_message(at)
}

# Open MPI puts each of its messages between two rules of 74 dashes.
_exception(at, _) if {
	tail.lines[at - 1] == "--------------------------------------------------------------------------"
	not startswith(tail.lines[at], "WARNING")
}

_warning(text) if shape.level(text) == "W"

# The frames belong to an exception a little further up, whose message ran over more lines.
_ends_a_message(at) if {
	some above in [1, 2, 3]
	shape.is("exception", tail.lines[at - above])
	not shape.is("frame", tail.lines[(at - above) + 1])
}

_of_level(level, text) := "epilogue" if {
	level == "W"
} else := _of_error(text) if {
	level in {"E", "F", "C", "P", "S"}
} else := "epilogue" if {
	shape.has("winding_down", text)
} else := "progress"

_of_error(text) := "epilogue" if {
	shape.has("retry", text)
} else := "summary" if {
	_sums_up(text)
} else := "error"

_is_trouble(_, text) if shape.has("trouble", text)

# Searching the meanings costs too much for any line but the last.
_is_trouble(at, text) if {
	at == tail.heads[count(tail.heads) - 1].at
	said := lower(text)
	some row in meanings
	row.cause
	rows.applies(row, said)
	rows.fits(row, said)
}

_of_trouble(text) := "error" if {
	some name in ["tool", "dated"]
	shape.is(name, text)
} else := "trouble"

_went_on(text) if shape.is("dated", text)

_went_on(text) if shape.has("recovery", text)
