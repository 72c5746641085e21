# Whether a terminal error is sure enough to be called permanent.
package podfate.logs.permanence

import data.podfate.facts.exits
import data.podfate.lib.wording
import data.podfate.logs.block
import data.podfate.logs.extensions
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

vetoed if {
	meaning.found.row.cause == "MissingDependency"
	_mentions(meaning.found.line, vetoes.error)
}

vetoed if _mentions(block.context, vetoes.context)

vetoed if meaning.passing_fault(python.chain(block.headline.number))

# The JVM says this of a class that is there, but whose initializer threw.
vetoed if contains(block.text, "Could not initialize class")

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

_mentions(text, fragments) if wording.holds_any(lower(text), fragments)
