# Runs cases from testdata/cases/pods under stock OPA. `make cover` loads them under data.cases.pods.
package cases_test

import data.fixtures as f

test_cases[file] if {
	some file, cases in data.cases.pods
	f.none({{"case": c.id, "verdict": verdict} |
		some c in cases
		not _needs_the_engine(c)
		verdict := f.verdict(object.union_n([{"now": "2026-12-01T00:00:00Z"}, c, _logs(c)]))
		not f.agrees(verdict, f.expected(c))
	})
}

default _logs(_) := {}

_logs(c) := {"logs": [f.log(log) | some log in c.logs]} if c.logs

_needs_the_engine(c) if c.previous.pod

_needs_the_engine(c) if count(c.errorFiles) > 0
