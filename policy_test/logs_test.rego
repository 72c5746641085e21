# Logs: the tails in testdata/cases/logs, which `make cover` loads under data.cases.logs,
# and what a team can add.
package logs_test

import data.fixtures as f

test_tails[file] if {
	some file, tails in data.cases.logs
	f.none({{"tail": tail.id, "verdict": verdict} |
		some tail in tails
		not tail.misses
		not regex.match(`[\r\x1b]`, tail.text)
		tail.exitCode != 0
		verdict := f.verdict(f.logged(f.failed(f.exited("app", tail.exitCode)), tail.text))
		not _as_labelled(verdict, tail)
	})
}

_as_labelled(verdict, tail) if {
	f.agrees(verdict, f.expected(tail))
	contains(object.get(verdict, "logLine", ""), tail.line)
}

_failed := f.failed(f.exited("app", 1))

_missing := f.logged(_failed, "ModuleNotFoundError: No module named 'polars'")

test_the_diagnosis_is_from_before_the_log if {
	data.podfate.diagnosis.cause == "NonZeroExit" with input as _missing
	data.podfate.log_diagnosis.cause == "MissingDependency" with input as _missing
	data.podfate.log_diagnosis == data.podfate.diagnosis with input as _failed
}

test_permanence_can_be_distrusted if {
	want := {"cause": "MissingDependency", "recoverable": true}
	f.gives(_missing, want) with data.podfate_settings as {"logs": {"trust_permanent": false}}
}

test_a_swallowed_error_is_inconclusive if {
	request := f.logged(f.pod("Succeeded", [f.ok("app")]), "KeyError: 'id'")
	f.gives(request, {"outcome": "Succeeded", "inconclusive": true, "logLine": "KeyError: 'id'"})
}

test_a_log_of_no_container_is_named if {
	f.advises(object.union(_failed, {"logs": [{"container": "ap", "lines": []}]}), "`ap` was passed over")
}

_team := {"licences": {
	"errors": [{"says": ["all seats are taken"], "cause": "NoSeat", "origin": "System", "recoverable": true}],
	"epilogue": {"matches": ["^audit: "]},
}}

test_a_team_adds_patterns if {
	request := f.logged(_failed, "All seats are taken\naudit: run failed with an error")
	want := {"cause": "NoSeat", "origin": "System", "logLine": "All seats are taken"}
	f.gives(request, want) with data.podfate_logs as _team
	f.gives(request, {"cause": "NonZeroExit"})
}

test_a_slip_in_them_fails_the_load[words] if {
	some words, patterns in {
		"must be an object": ["x"],
		"errors.0.say is not a field": {"a": {"errors": [{"say": ["x"], "cause": "DiskFull"}]}},
		"needs says or matches": {"a": {"errors": [{"cause": "DiskFull"}]}},
		"in lower case": {"a": {"errors": [{"says": ["Seats"], "cause": "DiskFull"}]}},
		"regular expressions": {"a": {"epilogue": {"matches": ["("]}}},
		"needs origin": {"a": {"errors": [{"says": ["x"], "cause": "NoSeat", "recoverable": true}]}},
	}
	problems := data.podfate.about.problems with data.podfate_logs as patterns
	contains(concat("\n", problems), words)
}

test_a_caught_error_is_not_permanent[name] if {
	missing := "ModuleNotFoundError: No module named 'polars'"
	some name, lines in {
		"in a record": [json.marshal({"level": "error", "msg": missing})],
		"below the top": ["Traceback (most recent call last):", `  File "a.py", line 2, in load`, missing],
		"introduced": ["ERROR no plots", "Traceback (most recent call last):", `  File "a.py", line 2, in <module>`, missing],
		"followed": [missing, "loaded 12 rows"],
		"on a side thread": [`Exception in thread "metrics" java.lang.NoClassDefFoundError: a/B`],
	}
	f.gives(f.logged(_failed, concat("\n", lines)), {"cause": "NonZeroExit", "recoverable": true})
}

test_an_error_after_a_progress_bar if {
	f.gives(f.logged(_failed, " 10%|#   | 5/50 [00:00<00:00]OSError: No space left on device"), {"cause": "DiskFull"})
}

test_earlier_lines_are_read_where_the_last_show_no_reason if {
	log := {"container": "app", "earlier": ["--- FAIL: TestRounding (0.01s)"], "lines": ["ok  \tshop\t0.1s"]}
	f.gives(object.union(_failed, {"logs": [log]}), {"logLine": "--- FAIL: TestRounding (0.01s)"})
}

test_an_error_that_was_caught_is_only_advice if {
	lines := ["Traceback (most recent call last):", `  File "a.py", line 2, in load`, "KeyError: 'id'"]
	request := f.logged(f.pod("Succeeded", [f.ok("app")]), concat("\n", lines))
	f.gives(request, {"outcome": "Succeeded", "inconclusive": null, "logLine": null})
	f.advises(request, "KeyError")
}
