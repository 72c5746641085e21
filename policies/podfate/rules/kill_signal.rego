# METADATA
# title: kill_signal
# description: A container exited 137 or 143, or was stopped because its postStart hook failed.
# custom:
#   causes: [Killed]
#   reason: >-
#     It may have been the kernel, the kubelet or a person, so neither side takes the blame.
package podfate.rules.kill_signal

import data.podfate.facts.exits
import data.podfate.facts.kills

rank := {"level": 7, "tiebreak": 70}

traits := {"bare_stop"}

findings contains exits.blame(c, exits.last(c), "Killed") if {
	some c in exits.failed_for_real
	exits.signalled(exits.last(c))
	not c in _after_hook
}

# Even with exit code 0, such a container was interrupted.
findings contains object.union(exits.blame(c, exits.last(c), "Killed"), {"advice": advice}) if {
	some c in _after_hook
	advice := sprintf("the postStart hook of `%s` failed, so the kubelet stopped it", [c.name])
}

_after_hook := kills.victims(`FailedPostStartHook`)
