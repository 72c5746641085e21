# Holds a line, in lower case, against a row of patterns. docs/logs.md has the format.
package podfate.logs.rows

import data.podfate.lib.wording

# The words by which the row fits the line.
words(row, said) := found if {
	found := _said(row, said)
	not _excepted(row, said)
}

fits(row, said) if words(row, said)

# A row may be only for errors that mention something, in any of their lines.
applies(row, _) if not row.within

applies(row, whole) if wording.holds_any(whole, row.within)

_said(row, said) := array.flatten(found)[0] if {
	found := [fragment | some fragment in row.says; wording.holds(said, fragment)]
} else := regex.find_n(pattern, said, 1)[0] if {
	pattern := [candidate | some candidate in row.matches; regex.match(candidate, said)][0]
}

_excepted(row, said) if {
	some pattern in row.unless
	regex.match(pattern, said)
}
