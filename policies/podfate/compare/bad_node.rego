# Whether the pod's node fails work that succeeds elsewhere.
package podfate.compare.bad_node

import data.podfate.compare.changes
import data.podfate.compare.error
import data.podfate.decide.alone
import data.podfate.extend.settings
import data.podfate.facts.node
import data.podfate.lib.clock

# The counts that show it.
evidence := sprintf("%d of its %d runs failed within %s of this one, of %d series that succeed elsewhere; %s", [
	_here.failed,
	_here.runs,
	clock.spoken(time.parse_duration_ns(settings.values.history.window)),
	count(_series),
	sprintf("on other nodes %d of %d did", [_here.elsewhere.failed, _here.elsewhere.runs]),
]) if {
	error.plain
	count(_witnesses) >= _settings.runs
	count(_series) >= _settings.series
	_rate >= _settings.factor * _usual
	_chance * _nodes <= _settings.chance
	not _outage
	not _fails_elsewhere_too
	not _own_bug
}

_settings := settings.values.history.node

_here := input.history.node

_nodes := object.get(input.history, "nodes", 2)

# The failures that their programs do not explain.
_witnesses := [failure | some failure in _here.failures; failure.proven; not _broken(failure)]

_broken(failure) if failure.elsewhere.failed * 2 > failure.elsewhere.runs

_series := {failure.series: failure.elsewhere | some failure in _witnesses}

# The runs that those are among. Where the failures are only some of all, so are these.
_runs := count(_witnesses) + (((_here.runs - _here.failed) * count(_here.failures)) / _here.failed)

_rate := count(_witnesses) / _runs

# How often work fails elsewhere: any work, or that of these series if it fails more.
_usual := max([
	(_here.elsewhere.failed + _doubt) / max([1, _here.elsewhere.runs + _doubt]),
	sum([counts.failed | some counts in _series]) / max([1, sum([counts.runs | some counts in _series])]),
])

# A few runs with no failure do not show that the usual rate is 0, which matters where most runs succeed here too.
default _doubt := 0

_doubt := 1 if _rate < 0.5

# At most the probability that a sound node fails so many.
_chance := product([((((_runs - count(_witnesses)) + i) * _usual) / i) | some i in numbers.range(1, count(_witnesses))])

# It would fail so anywhere, and nothing shows that it has ever worked as it is now.
_own_bug if {
	not alone.finding.recoverable
	not _has_worked
}

_own_bug if {
	error.specific
	some change in changes.listed
	regex.match(`^(image|variables)`, change.what)
}

_has_worked if {
	count([change | some change in changes.listed; change.what != "node pool"]) == 0
	some failure in _here.failures
	failure.own
	failure.proven
}

_outage if _here.asBad + 1 > max([1, _nodes * _settings.outage])

_fails_elsewhere_too if {
	some failure in _here.failures
	failure.own
	_broken(failure)
}

_fails_elsewhere_too if {
	error.meaning == "DependencyUnavailable"
	input.history.shared.elsewhere > 0
}

_fails_elsewhere_too if {
	some other in input.history.task
	other.error == error.digest
	other.node != node.name
	error.specific
}
