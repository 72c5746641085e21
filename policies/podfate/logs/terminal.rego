# What the rest of the policy asks of the log.
package podfate.logs.terminal

import data.podfate.decide.catalogue
import data.podfate.logs.block
import data.podfate.logs.meaning
import data.podfate.logs.permanence
import data.podfate.logs.quote
import data.podfate.logs.shape

# The line that a person would quote.
line := quote.of(meaning.found.line, meaning.found.words) if {
	meaning.found
} else := quote.of(block.causes[count(block.causes) - 1], "") if {
	shape.is("wrapper", block.text)
} else := quote.of(block.text, "")

# What it means: a cause, and the origin, permanence and advice that its row gives.
finding := found if {
	found := catalogue.with_defaults(object.filter(meaning.found.row, ["cause", "origin", "recoverable", "advice"]))
	not _unsure(found)
}

_unsure(found) if {
	not found.recoverable
	permanence.vetoed
}
