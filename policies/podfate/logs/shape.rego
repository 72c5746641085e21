# The lists in shapes/data.yaml, as regular expressions.
package podfate.logs.shape

import data.podfate.logs.shapes

# The line begins like one of the named list.
is(name, line) if regex.match(_at_start[name], line)

# The line has one of the named list anywhere, in any case.
has(name, line) if regex.match(_anywhere[name], lower(line))

# The line without what its carrier put before it, and without an indentation that hides an error.
unprefixed(line) := regex.replace(regex.replace(line, _prefixes, ""), _at_start.indent, _kept_of_indent)

_prefixes := sprintf("^(?:%s)+", [_anywhere.prefix])

_kept_of_indent := concat("", [sprintf("${%d}", [index + 1]) | some index, _ in shapes.indent])

# The first letter of the line's level, in upper case.
level(line) := upper(substring(concat("", array.slice(groups, 1, count(groups))), 0, 1)) if {
	groups := regex.find_all_string_submatch_n(_at_start.level, line, 1)[0]
}

# The line says that something failed, and no more.
bare_failure(line) if {
	count(line) < 200
	regex.match(_bare_failure, lower(line))
}

_bare_failure := sprintf(`^(?:.*(?:\d|\]|error:?|fatal:?|critical:?| -) +)?(?:%s)[.!]*$`, [_anywhere.bare_failure])

_anywhere[name] := concat("|", patterns) if some name, patterns in shapes

_at_start[name] := sprintf("^(?:%s)", [pattern]) if some name, pattern in _anywhere
