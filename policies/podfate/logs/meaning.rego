# What the terminal error means, by the rows in meanings/data.yaml and those that others add.
package podfate.logs.meaning

import data.podfate.lib.rows
import data.podfate.logs.block
import data.podfate.logs.extensions
import data.podfate.logs.meanings
import data.podfate.logs.reason
import data.podfate.logs.vetoes
import data.podfate.tables.causes

# The row that decides, with the `line` that it fits and the `words` in it that did.
found := _look_back if {
	_look_back
} else := _best(_links, _rows) if {
	block.final
	not block.in_tests
}

# The fault of the surroundings, if any, that one of these lines shows.
passing_fault(lines) := _best(lines, [row | some row in meanings; not _permanent(row)])

tells_of_a_peer(text) if {
	said := lower(text)
	some row in _peer_rows
	rows.applies(row, said)
	rows.fits(row, said)
}

_peer_rows := [row | some row in meanings; row.cause == "PeerLost"]

_permanent(row) if causes[row.cause].recoverable == false

_rows := array.concat(extensions.errors, meanings)

# A long chain is cut in its middle, since the root cause is last.
_links := array.flatten([
	block.sentence,
	array.slice(block.causes, 0, 2),
	array.slice(block.causes, max([2, count(block.causes) - 4]), count(block.causes)),
	array.slice(block.details, 0, 3),
	[reason.best.text | reason.best.at != reason.headline.at],
])

# A package manager says "not found" of an index that it could not reach, too.
_look_back := fault if {
	rows.holds_any(lower(block.sentence), vetoes.absent_package)
	fault := passing_fault(array.reverse(array.slice(reason.lines, reason.headline.at - 12, reason.headline.at)))
	fault.row.cause == "DependencyUnavailable"
}

# The first row that fits any of the lines, and the first line that it fits.
_best(lines, table) := {"row": table[rank], "line": lines[place], "words": words} if {
	said := [_without_urls(lower(line)) | some line in lines]
	whole := concat("\n", said)
	fitting := {[index, number, rows.words(row, text)] |
		some index, row in table
		rows.applies(row, whole)
		some number, text in said
	}
	[rank, place, words] := min({fit |
		some fit in fitting
		table[fit[0]].cause
		not _shielded(fit, fitting, table)
		_is_near(table[fit[0]])
	})
}

# A row with no cause only keeps the later ones off its line.
_shielded([rank, place, _], fitting, table) if {
	some [earlier, line, _] in fitting
	earlier < rank
	line == place
	not table[earlier].cause
}

_is_near(row) if not row.near

_is_near(row) if regex.match(concat("|", row.near), lower(block.context))

# A path may hold any word or number.
_without_urls(text) := regex.replace(text, `https?://[^\s"']+`, "") if {
	contains(text, "://")
} else := text
