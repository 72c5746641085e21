# Looks a message up in one of the tables under podfate/wordings.
#
# A table is a list of rows, and the first row that fits gives the cause. A row fits when the
# message, in lower case, holds one of the fragments under `says`, or all the parts of a fragment
# that is a list, or matches one of the regular expressions under `matches`.
package podfate.lib.wording

cause(table, message) := causes[0] if {
	message != ""
	said := lower(message)
	causes := [row.cause | some row in table; fits(row, said)]
}

fits(row, said) if {
	some fragment in row.says
	holds(said, fragment)
}

fits(row, said) if {
	some pattern in row.matches
	regex.match(pattern, said)
}

holds(said, fragment) if {
	is_string(fragment)
	contains(said, fragment)
}

holds(said, fragment) if {
	is_array(fragment)
	every part in fragment {
		contains(said, part)
	}
}

holds_any(said, fragments) if {
	some fragment in fragments
	contains(said, fragment)
}
