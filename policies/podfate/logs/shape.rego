# The lists in shapes/data.yaml, as regular expressions.
package podfate.logs.shape

import data.podfate.logs.shapes

# The line begins like one of the named list.
is(name, line) if regex.match(_at_start[name], line)

# The lines without what their carrier put before each.
unprefixed(lines) := [regex.replace(trim_prefix(line, own), _prefixes, "") | some line in lines] if {
	own := _own_prefix(lines)
}

# The first letter of the line's level, in upper case.
level(line) := upper(substring(concat("", array.slice(groups, 1, count(groups))), 0, 1)) if {
	is("level", line)
	groups := regex.find_all_string_submatch_n(_at_start.level, line, 1)[0]
}

_prefixes := sprintf("^(?:%s)+", [concat("|", shapes.prefix)])

_at_start[name] := sprintf("^(?:%s)", [concat("|", patterns)]) if some name, patterns in shapes

# A launcher may put anything before each line, which shows in front of Python's frames.
_own_prefix(lines) := prefix if {
	frames := [line | some line in lines; contains(line, `  File "`)]
	prefix := split(frames[count(frames) - 1], `  File "`)[0]
	trim(prefix, " |") != ""
} else := ""
