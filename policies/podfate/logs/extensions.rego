# The patterns that a team adds under data.podfate_logs, and those of the pod's platform and orchestrator.
package podfate.logs.extensions

import data.podfate.extend.orchestrator
import data.podfate.extend.platform
import data.podfate.lib.form
import data.podfate.lib.rows
import data.podfate.tables.forms

errors := [row | some source in _sources; some row in source.errors]

# Such a line is an error, whatever its form.
knows(line) if {
	some row in errors
	rows.fits(row, lower(line))
}

passed_over(line) if {
	some source in _sources
	rows.fits(source.epilogue, lower(line))
}

_sources := array.flatten([
	[source | some source in data.podfate_logs],
	[platform.description.logs | platform.description.logs],
	[orchestrator.logs | orchestrator.logs],
])

problems contains "podfate_logs must be an object, with a set of patterns under each name" if {
	not is_object(data.podfate_logs)
	data.podfate_logs
}

problems contains sprintf("podfate_logs.%s: %s", [name, flaw]) if {
	some name, source in data.podfate_logs
	some flaw in (form.flaws(source, forms.log_patterns) | form.incomplete_rows(source))
}

warnings contains sprintf("podfate_logs.%s: errors.%d has no cause, so its %s takes no effect", [name, index, key]) if {
	some name, source in data.podfate_logs
	some index, row in source.errors
	not row.cause
	some key in (object.keys(row) & {"origin", "recoverable", "advice"})
}
