# The one place that chooses among the findings of the rules.
#
# A rule is a package under rules/, or under an orchestrator's, with a set of `findings` and a `rank`:
#
#   level       the lowest wins; docs/verdicts.md says what each stands for
#   tier        sorts the rules of one level
#   tiebreak    sorts the rules of one tier, where their findings have the same `order`
#
# A finding has a `cause` and a `message`, and may have what else a verdict says about a cause.
# These fields of it are for the policy alone:
#
#   order       sorts the findings of one tier
#   at          when the failure happened
#   since       when the disruption began
#   by_kubelet  the disruption is the kubelet's, which does not say when it began
#   blocked     the indexes of the containers that cannot start
#   reported    the message of the event that shows this, where no status does
#   fallback    the finding stands only if there is no other
package podfate.decide.ranking

import data.podfate.decide.catalogue
import data.podfate.extend.orchestrator
import data.podfate.extend.settings
import data.podfate.facts.disruptions
import data.podfate.facts.exits
import data.podfate.facts.roles
import data.podfate.facts.stops
import data.podfate.facts.work
import data.podfate.orchestrators
import data.podfate.rules
import data.podfate.tables.causes

# The built-in findings, best first, each as {rule, level, tier, tiebreak, finding}.
ranked := [] if {
	_succeeded_regardless
} else := array.concat(
	[entry | some entry in _proposed; _outranks_disruptions(entry)],
	[entry | some entry in _proposed; not _outranks_disruptions(entry)],
) if {
	_disruption_began
} else := _proposed

winner := public(ranked[0])

# A finding as verdicts and custom rules see it.
public(entry) := object.union_n([
	object.filter(causes[entry.finding.cause], ["origin", "recoverable"]),
	object.remove(entry.finding, ["order", "at", "since", "by_kubelet", "blocked", "reported", "fallback"]),
	{"rule": entry.rule},
])

problems contains catalogue.unranked(entry.rule) if {
	some entry in _entries
	entry.level == 0
}

_entries := array.concat(
	[_entry(id, finding) | some id; some finding in rules[id].findings], # regal ignore:mixed-iteration
	[_entry(id, finding) |
		some name in orchestrator.involved
		some id
		some finding in orchestrators[name].rules[id].findings
	],
)

_entry(id, finding) := {
	"rule": id,
	"level": object.get(rank, "level", 0),
	"tier": object.get(rank, "tier", 0),
	"tiebreak": object.get(rank, "tiebreak", 0),
	"finding": finding,
} if {
	rank := object.get(catalogue.ranks, id, {})
}

# regal ignore:prefer-some-in-iteration
_proposed := [_entries[place] |
	some [_, place] in sort([[[e.level, e.tier, object.get(e.finding, "order", 0), e.tiebreak, e.rule], index] |
		some index, e in _entries
	])
]

_disruptions := [entry.finding | some entry in _proposed; entry.level == catalogue.levels.disruption]

# Known only if the leading disruption can be dated, by itself or by another finding of its cause.
_disruption_began := min(_starts) if {
	_leader_dated
} else := min(_starts | {stops.by_kubelet}) if {
	_disruptions[0].by_kubelet
}

_leader_dated if {
	some dated in _disruptions
	dated.cause == _disruptions[0].cause
	dated.since
}

_starts := {finding.since | some finding in _disruptions}

_outranks_disruptions(entry) if entry.level < catalogue.levels.disruption

# A failure in an earlier second was not the disruption's doing.
_outranks_disruptions(entry) if entry.finding.at < _disruption_began

# Nothing but disruptions was found, and the work did not suffer from them.
_succeeded_regardless if {
	count(_disruptions) > 0
	work.done
	every entry in _proposed {
		_harmless(entry)
	}
	_uninterrupted
}

_harmless(entry) if entry.level == catalogue.levels.disruption

# A disruption explains a Failed phase. A bare deletion does not, since failed pods are deleted too.
_harmless(entry) if {
	entry.finding.fallback
	not disruptions.unexplained
	_named_disruption
}

_named_disruption if {
	some disruption in _disruptions
	disruption.cause != "Killed"
}

_uninterrupted if settings.values.disruption.trust_exit_zero

_uninterrupted if {
	_disruption_began
	count(roles.active) > 0
	every c in roles.active {
		not exits.restart_was_due(c)
		exits.finished(c.status.state.terminated) < _disruption_began
	}
}
