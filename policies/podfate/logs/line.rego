# Says which of the features in features/data.yaml a line has by itself.
package podfate.logs.line

import data.podfate.logs.extensions
import data.podfate.logs.features
import data.podfate.logs.python
import data.podfate.logs.shape
import data.podfate.logs.structured

# The lines in lower case, with a mark in the place of each of the features' words. One pass finds them all.
marked(lines) := split(strings.replace_n(_marks, lower(concat("\n", lines))), "\n")

# What the mark of every cue has, and that of the words for an error or a failure.
cue := "\u0001"

strong_cue := "\u0002"

# The line at that place, with what it `has` and the `part` that it plays.
# A record in JSON or logfmt has only its message and error for a text.
described(lines, marks, at) := {"at": at, "text": text, "has": has, "part": _part(has), "record": true} if {
	read := structured.read(lines[at])
	text := _clipped(read.text)
	shapes := _shapes(text) & {"consequence"}
	has := union({_words(marked([text])[0]), shapes, _level(read.level), _of_team(lines[at])})
} else := {"at": at, "text": text, "has": has, "part": _part(has)} if {
	text := _past_progress_bar(_clipped(trim_space(lines[at])))
	level := {name | some name in _level(shape.level(text))} - {"info_level" | _above_a_stack(lines, at)}
	has := union({_words(marks[at]), _shapes(text), level, _of_team(text), _layout(lines, at)})
}

_marks[word] := _mark[name] if {
	some name, feature in features.words
	some word in feature.any
}

_mark[name] := concat("", ["\u0000", name, "\u0000", _cue_marks[object.get(feature, "cue", "")]]) if {
	some name, feature in features.words
}

_cue_marks := {"": "", "weak": cue, "strong": concat("", [cue, strong_cue])}

# The names stand between the NULs, which no line has.
_words(marks) := {name | some at, name in split(marks, "\u0000"); at % 2 == 1}

_shapes(text) := {name | some name, pattern in _patterns; regex.match(pattern, text)}

_patterns[name] := sprintf("^(?:%s)", [concat("|", feature.any)]) if some name, feature in features.shapes

_level(letter) := {name | some name, feature in features.levels; letter in feature.any}

_of_team(text) := {"passed_over"} if {
	extensions.passed_over(text)
} else := {"known" | extensions.knows(text)}

_layout(lines, at) := {"frame", "indented"} if {
	python.source(lines, at)
} else := {"cause"} if {
	endswith(lines[at - 1], ":")
	shape.is("lead", lines[at - 1])
} else := {"indented"} if {
	regex.match(`^(?:\t| [^A-Z\[])`, lines[at]) # a level may be padded
} else := _raised(lines, at) if {
	python.raised(lines, at)
} else := {"frame" | _above_a_caret(lines, at)}

_raised(lines, at) := {"aside"} if python.ignored(lines, at)

else := {"aside"} if python.quoted(lines, at)

else := {"raised"}

# Such a record is no routine, whatever its level.
_above_a_stack(lines, at) if startswith(lines[at + 1], "\tat ")

_above_a_caret(lines, at) if {
	contains(lines[at + 1], "^")
	trim(lines[at + 1], " \t^~") == ""
	not regex.match(`^\S*[a-z]\S*: `, lines[at])
}

_part(has) := [part | some [part, telling] in _parts; count(has & telling) > 0][0] if {
	count(has & _telling) > 0
} else := "output"

# The first that a line has a feature of. Noise is never quoted.
_parts := [
	["noise", {"passed_over"}],
	["error", {"known"}],
	["noise", {"passing"}],
	["aside", {"consequence", "test_count", "cause", "aside", "usage", "warning_level", "retry"}],
	["error", {"exception", "raised", "failing_test", "fatal_level", "error_level"}],
	["noise", {"frame", "decoration"}],
	["routine", {"info_level"}],
	["trouble", {"error", "failure", "assertion", "trouble"}],
	["routine", {"dated", "recovery"}],
]

_telling := {name | some [_, telling] in _parts; some name in telling}

# The middle of a very long line is data. Its end resumes at a word, so as not to begin inside a credential.
_clipped(text) := concat(" …", [substring(text, 0, 1500), regex.replace(end, `^\S*`, "")]) if {
	count(text) > 2000
	end := substring(text, count(text) - 500, 500)
} else := text

# What follows the meter of tqdm or curl on its line.
_past_progress_bar(text) := regex.replace(text, `^.*\d%\|[^|]*\|[^\]]*\] *`, "") if {
	contains(text, "%|")
} else := regex.replace(text, `^.*--:--:-- +[\d.]+[kMG]?`, "") if {
	contains(text, "--:--:--")
} else := text
