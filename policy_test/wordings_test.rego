# Holds each table of wordings against the messages in samples/<table>/data.yaml.
#
# Those are listed by the cause that they must give, or under `none` if no row may fit. They are
# put together from the emitters' wordings, not captured from clusters.
#
# The work is split into shares, because `opa test` gives each test five seconds.
package wordings_test

import data.fixtures as f
import data.podfate.extend.orchestrator
import data.podfate.lib.rows
import data.podfate.orchestrators
import data.podfate.tables.wordings
import data.samples

_tables := object.union(wordings, {
	"exec": array.concat(wordings.exec, orchestrator.exec_wordings),
	"executor": orchestrators.argo.wordings.executor,
})

test_every_table_has_samples if object.keys(_tables) == object.keys(samples)

test_permanent_pull_samples_give_their_cause if f.none(_misread("permanent_pull"))

test_passing_pull_samples_give_their_cause if f.none(_misread("passing_pull"))

test_start_samples_give_their_cause if f.none(_misread("start"))

test_other_samples_give_their_cause if f.none(_misread("other"))

test_permanent_pull_fragments_have_samples if f.none(_unexercised("permanent_pull"))

test_passing_pull_fragments_have_samples if f.none(_unexercised("passing_pull"))

test_start_fragments_have_samples if f.none(_unexercised("start"))

test_other_fragments_have_samples if f.none(_unexercised("other"))

default _share(_, _) := "other"

_share("pull", "ImageUnavailable") := "permanent_pull"

_share("pull", cause) := "passing_pull" if cause != "ImageUnavailable"

_share("start", _) := "start"

_misread(share) := {{"table": table, "message": message, "got": got, "want": want} |
	some table, by_cause in samples
	some want, messages in by_cause
	_share(table, want) == share
	some message in messages
	got := _cause(table, message)
	got != want
}

default _cause(_, _) := "none"

_cause(table, message) := rows.cause(_tables[table], message)

_unexercised(share) := {{"table": table, "cause": row.cause, "lacks a sample": fragment} |
	some table, listed in _tables
	some index, row in listed
	_share(table, row.cause) == share
	some key in ["says", "matches"]
	some fragment in row[key]
	not _exercised(table, index, {"cause": row.cause, key: [fragment]})
}

# A sample that an earlier row takes never reaches this one, and so proves nothing about it.
_exercised(table, index, row) if {
	some message in samples[table][row.cause]
	rows.cause([row], message)
	not rows.cause(array.slice(_tables[table], 0, index), message)
}
