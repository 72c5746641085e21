# Chooses the lines to read, and in them the one that gives the reason for the failure.
package podfate.logs.reason

import data.podfate.logs.features
import data.podfate.logs.last_run
import data.podfate.logs.shape
import data.podfate.logs.tail
import data.podfate.logs.weighing

lines := _reading.lines

weighed := _reading.weighed

candidates := [one | some one in weighed; _may_be_reason(one)]

# The one with the highest score.
best := _reading.best

from_other_run if _reading != _of_last_run

# Its own log is empty.
from_other_run if {
	_of_other_run
	not _of_last_run
}

# Where the failure begins: at the first error of the best line's burst, or the test that it belongs to.
# With no reason in the log, what follows from one is better than nothing.
headline := _first_of_burst(_test_of_best) if {
	_test_of_best
} else := _first_of_burst(best) if {
	best
} else := cause if {
	cause := _last([one | some one in _asides; "cause" in one.has])
} else := [one | some one in _asides; count(one.has & {"consequence", "test_count"}) > 0][0]

# Two errors that one cause may have printed in a row.
_alike(one, other) if {
	count((one.has & other.has) & _kinds) > 0
	abs(one.distance - other.distance) <= 20
}

_alike(one, other) if {
	count((one.has & other.has) & {"error_level", "tool"}) > 0
	count((one.has | other.has) & {"exception", "raised", "known"}) == 0
	abs(one.distance - other.distance) <= 2
	split(one.text, " ")[0] == split(other.text, " ")[0]
}

_reading := _of_last_run if {
	_of_last_run.best
} else := _of_other_run if {
	_of_other_run.best
} else := _of_last_run

_of_last_run := _widened(_read(tail.lines), tail.given) if {
	tail.given.earlier
} else := _read(tail.lines)

_of_other_run := _widened(_read(shape.unprefixed(tail.other.lines)), tail.other) if {
	tail.other
	not last_run.lost(tail.other)
}

_widened(recent, log) := whole if {
	not _reaches(recent, features.scores.sure)
	whole := _read(shape.unprefixed(array.concat(log.earlier, log.lines)))
	_reaches(whole, features.scores.sure)
} else := recent

_reaches(reading, score) if reading.best.score >= score

_read(texts) := object.union({"lines": texts, "weighed": scored}, {"best": scored[top[1]] | top := max(reasons)}) if {
	scored := weighing.scored(texts)
	reasons := {[one.score, number] | some number, one in scored; _may_be_reason(one)}
}

_may_be_reason(one) if {
	one.part in {"error", "trouble", "output"}
	one.score >= features.scores.least
}

_asides := [one | some one in weighed; one.part == "aside"; not "resumed" in one.has]

_test_of_best := _last([one |
	some one in weighed
	one.part == "error"
	"failing_test" in one.has
	one.distance - best.distance <= 12
	best.distance - one.distance <= _results_follow
])

# Some runners print a test's result after its output.
_results_follow := 0 if "failing_test" in best.has

else := 2

_first_of_burst(last) := _last([one | some one in errors; not _continues(one, errors)]) if {
	errors := [one |
		some one in weighed
		one.at <= last.at
		_may_begin_a_burst(one)
		one.has & _kinds == last.has & _kinds
	]
	_continues(last, errors)
} else := last

_may_begin_a_burst(one) if _may_be_reason(one)

_may_begin_a_burst(one) if one.part in {"error", "trouble"}

_kinds := {"failing_test", "place"}

_continues(one, errors) if {
	some earlier in errors
	earlier.at < one.at
	_alike(earlier, one)
	not _work_between(earlier, one)
}

_work_between(earlier, later) if {
	some one in weighed
	one.part == "routine"
	one.at > earlier.at
	one.at < later.at
}

_last(items) := items[count(items) - 1]
