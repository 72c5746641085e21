# Holds text against the rows of any table. tables/forms/data.yaml says what a row is.
package podfate.lib.rows

# The cause in the first row that the message fits.
cause(table, message) := causes[0] if {
	message != ""
	said := lower(message)
	causes := [row.cause | some row in table; fits(row, said)]
}

# The words by which the row fits the text, which is in lower case.
words(row, said) := found if {
	found := _found(row, said)
	not _excepted(row, said)
}

fits(row, said) if words(row, said)

# The same for a row that is chosen by other things too, and so may ask for no words.
admits(row, said) if fits(row, said)

admits(row, said) if {
	not row.says
	not row.matches
	not _excepted(row, said)
}

# A row may be only for errors that mention something, in any of their lines.
applies(row, _) if not row.within

applies(row, whole) if holds_any(whole, row.within)

holds_any(said, fragments) if {
	some fragment in fragments
	_holds(said, fragment)
}

_found(row, said) := array.flatten([fragment | some fragment in row.says; _holds(said, fragment)])[0] if {
	holds_any(said, row.says)
} else := [regex.find_n(pattern, said, 1)[0] | some pattern in row.matches; regex.match(pattern, said)][0] if {
	row.matches
}

_holds(said, fragment) if {
	is_string(fragment)
	contains(said, fragment)
}

_holds(said, fragment) if {
	is_array(fragment)
	every part in fragment {
		contains(said, part)
	}
}

_excepted(row, said) if {
	some pattern in row.unless
	regex.match(pattern, said)
}
