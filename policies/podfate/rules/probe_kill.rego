# METADATA
# title: probe_kill
# description: A liveness or startup probe had a container killed, by an event or by the length of a loop's last run.
# custom:
#   causes: [ProbeFailed]
#   reason: >-
#     The exit code, even 0, only shows how the program took the signal. A failed probe without a
#     kill proves nothing.
package podfate.rules.probe_kill

import data.podfate.facts.exits
import data.podfate.facts.kills
import data.podfate.facts.probes
import data.podfate.facts.restarts
import data.podfate.facts.roles
import data.podfate.probes.remedy

rank := {"level": 7, "tiebreak": 40}

findings contains object.union(exits.blame(c, ended, "ProbeFailed"), remedy.words(c, kind, happened)) if {
	some c in roles.counted
	ended := exits.last(c)
	[kind, happened] := array.concat(
		[[one, "killed by"] | some one in _kinds; _reported(c, ended, one)],
		[[one, "ended just when it would be killed by"] | some one in _kinds; _likely(c, ended, one)],
	)[0]
}

_kinds := ["startup", "liveness"]

_pattern(kind) := sprintf("failed %s probe", [kind])

_reported(c, _, kind) if c in kills.victims(_pattern(kind))

# In a fast loop the kubelet drops most events, so the last kill that it reported may be of an earlier run.
_reported(c, ended, kind) if {
	exits.looping(c)
	not exits.lost(ended)
	kills.ever(c, _pattern(kind))
	count([one | some one in _kinds; c in kills.victims(_pattern(one))]) == 0
	_ended_alike(c, ended, kind)
}

_ended_alike(_, ended, _) if exits.signalled(ended)

# Go exits 2 on a signal that it cannot pass on to itself.
_ended_alike(c, ended, kind) if {
	ended.exitCode in {0, 2}
	_on_time(ended, probes.of(c, kind))
}

# The events would settle it, and the verdict asks for them.
_likely(c, ended, kind) if {
	not input.events
	exits.looping(c)
	exits.may_be_stopped(ended)
	_on_time(ended, probes.of(c, kind))
}

_on_time(ended, probe) if {
	lasted := restarts.lasted(ended)
	lasted >= probes.soonest_kill(probe)
	lasted <= probes.latest_kill(probe) + sum([probes.grace(probe) | ended.exitCode == 137])
}
