# METADATA
# title: post_start_hook
# description: A container's postStart hook failed, so the kubelet stopped it.
# custom:
#   causes: [Killed]
#   reason: >-
#     Even with exit code 0, such a container was interrupted. The hook is the user's, but it may
#     have failed for any reason.
package podfate.rules.post_start_hook

import data.podfate.facts.events
import data.podfate.facts.exits
import data.podfate.facts.kills
import data.podfate.facts.roles
import data.podfate.facts.starts
import data.podfate.lib.text

rank := {"level": 7, "tiebreak": 45}

findings contains object.union(starts.blame(c, "Killed"), {"advice": _advice(c), "order": exits.order(c)}) if {
	some c in starts.waiting
	c.status.state.waiting.reason == "PostStartHookError"
}

findings contains object.union(exits.blame(c, ended, "Killed"), {"advice": _advice(c)}) if {
	some c in roles.counted
	ended := exits.last(c)
	_stopped(c, ended)
}

_stopped(c, _) if c in kills.victims(`FailedPostStartHook`)

# The events of a loop's later runs may have been dropped, and a description may not say whose they are.
_stopped(c, ended) if {
	exits.looping(c)
	exits.may_be_stopped(ended)
	some event in events.own
	event.reason == "FailedPostStartHook"
	events.concerns(event, c)
}

_advice(c) := sprintf("the postStart hook of `%s`%s failed, so the kubelet stopped it; mend or remove the hook", [
	c.name,
	_action(c.spec),
])

default _action(_) := ""

_action(spec) := sprintf(" (%s)", [text.command(spec.lifecycle.postStart.exec.command)])
