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
#
# The rest of the policy knows no rule by its id. A rule's `traits` are a set that holds for all its findings:
#
#   fallback          it stands only if there is no other
#   bare_stop         the work was told to stop, and nothing says why
#   removed_by_owner  the pod's owner ended it, over something else
#   suspended         somebody or a queue suspended the pod's owner
#   from_node         it rests on a signal of the Node's
#   no_node           the pod waits for one
#   about_image       the image is what the failures of one incident share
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

# The built-in findings, best first, each as {rule, level, finding}.
ranked := [] if {
	_succeeded_regardless
} else := array.concat(
	[entry | some entry in _proposed; _outranks_disruptions(entry)],
	[entry | some entry in _proposed; not _outranks_disruptions(entry)],
) if {
	_disruption_began
} else := _proposed

winner := public(ranked[0])

default traits := set()

traits := catalogue.traits[ranked[0].rule]

blocked := ranked[0].finding.blocked

is_fallback(entry) if "fallback" in catalogue.traits[entry.rule]

# A finding as verdicts and custom rules see it.
public(entry) := catalogue.with_defaults(object.union(
	object.remove(entry.finding, ["order", "at", "since", "by_kubelet", "blocked", "reported"]),
	{"rule": entry.rule},
))

problems contains catalogue.unranked(entry.rule) if {
	some entry in _proposed
	entry.level == 0
}

_proposed := [entry | some [_, entry] in sort(array.concat(
	[_keyed(id, finding) | some id; some finding in rules[id].findings], # regal ignore:mixed-iteration
	[_keyed(id, finding) |
		some name in orchestrator.involved
		some id
		some finding in orchestrators[name].rules[id].findings
	],
))]

_keyed(id, finding) := [key, {"rule": id, "level": level, "finding": finding}] if {
	[level, tier, tiebreak] := catalogue.position(id)
	key := [level, tier, object.get(finding, "order", 0), tiebreak, id]
}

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
	is_fallback(entry)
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
