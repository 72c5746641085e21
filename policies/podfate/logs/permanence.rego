# Whether a terminal error is sure enough to be called permanent.
package podfate.logs.permanence

import data.podfate.facts.exits
import data.podfate.lib.rows
import data.podfate.logs.block
import data.podfate.logs.extensions
import data.podfate.logs.kinds
import data.podfate.logs.meaning
import data.podfate.logs.python
import data.podfate.logs.shape
import data.podfate.logs.structured
import data.podfate.logs.tail
import data.podfate.logs.vetoes

vetoed if {
	block.followed
	not meaning.found.row.explains_itself
}

# A program that logs an error has caught it.
vetoed if {
	_built_in
	_logged
}

vetoed if {
	codes := meaning.found.row.exits
	not exits.last(tail.container).exitCode in codes
	count(block.summaries) == 0
}

vetoed if _mentions(concat("\n", array.slice(tail.raw, 0, block.headline.at)), vetoes.earlier)

# A script went on after one of its commands had failed for the network, and so lacks what that was to fetch.
vetoed if {
	above := [kinds.line(number) | some number in numbers.range(block.headline.number - 8, block.headline.number - 1)]
	went_on := max({line.at | some line in above; line.kind == "progress"} | {-1})
	failures := [line.text | some line in above; line.at > went_on; _of_a_command(line)]
	count(failures) > 0
	meaning.passing_fault(failures).row.cause == "DependencyUnavailable"
}

vetoed if {
	meaning.found.row.cause == "MissingDependency"
	_mentions(meaning.found.line, vetoes.error)
}

vetoed if _mentions(block.context, vetoes.context)

vetoed if meaning.passing_fault(python.chain(block.headline.number))

# The JVM says this of a class that is there, but whose initializer threw.
vetoed if contains(block.text, "Could not initialize class")

_of_a_command(line) if {
	line.kind in {"error", "exception", "trouble", "plain"}
	not line.record
	not shape.is("dated", line.text)
}

_built_in if not meaning.found.row in extensions.errors

_logged if block.headline.record

_logged if python.caught(block.headline.number)

_logged if {
	python.raised(block.headline.number)
	introduction := python.introduction(block.headline.number)
	_level(introduction) in {"E", "C", "F", "W"}

	# PyTorch's own warnings stand above its uncaught errors.
	not regex.match(`^\[?W\d{3,4} |^WARNING: `, introduction)
}

# The JVM names the thread of an exception that nothing caught, and only the main one ends the program.
_logged if {
	contains(meaning.found.line, "java.lang.")
	not regex.match(`^(Exception in thread "main"|Error: Could not find or load)`, block.text)
}

_level(line) := read.level if {
	read := structured.read(line)
} else := shape.level(line)

_mentions(text, fragments) if rows.holds_any(lower(text), fragments)
