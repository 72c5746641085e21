# The finding on a run whose owner says that it failed, where no pod shows why.
package podfate.group.recorded

import data.podfate.lib.rows
import data.podfate.lib.text
import data.podfate.tables.causes
import data.podfate.tables.wordings

# The record is an orchestrator's `run_record`.
finding(kind, record) := object.union(object.filter(record, ["step", "at"]), {
	"outcome": "Failed",
	"cause": cause,
	"origin": _origin(cause),
	"recoverable": _recoverable(cause),
	"message": message,
	"signature": substring(text.without_numbers(split(message, "\n")[0]), 0, 120),
	"advice": sprintf("no pod of it shows why, so this is what the %s recorded", [kind]),
}) if {
	said := object.get(record, "said", record.message)
	cause := _cause(said)
	message := text.detailed(_subject(kind, record), said)
}

_cause(said) := cause if cause := rows.cause(wordings.recorded, said)

else := "RunFailed"

_origin(cause) := "Unknown" if cause == "RunFailed"

else := causes[cause].origin

_subject(_, record) := sprintf("step %s failed", [record.step]) if record.step

_subject(kind, record) := sprintf("the %s has failed", [kind]) if not record.step

_recoverable(cause) := causes[cause].recoverable
