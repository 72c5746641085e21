# Containers that are in a loop of restarts, though not in back-off at this moment.
package podfate.facts.restarts

import data.podfate.extend.platform
import data.podfate.facts.pod
import data.podfate.facts.probes
import data.podfate.lib.clock
import data.podfate.lib.text

# In seconds. The kubelet too forgets a container's failures once it has run this long.
long_run := 600

# For each container that runs again after a short run, by index: when it will count as well, unless it ends first.
well_at[c.index] := at if {
	some c in pod.containers
	ended := c.status.lastState.terminated
	may_be_loop(c, ended)
	started := clock.parse(c.status.state.running.startedAt)
	at := started + (_trial(c, lasted(ended)) * clock.second)
	at > pod.seen_at
}

# The run was short, and it was the container's own end.
may_be_loop(c, ended) if {
	pod.undisturbed
	lasted(ended) < long_run
	not text.reason(ended) in {"Unknown", "ContainerStatusUnknown", "RestartingAllContainers", "StartError"}
	not c.name in platform.idle
}

# How many seconds a run took.
lasted(ended) := (clock.parse(ended.finishedAt) - clock.parse(ended.startedAt)) / clock.second

# One restart is no loop, unless a probe shows that the container is still unwell.
_trial(c, last_run) := long_run if {
	probes.unready(c)
} else := min([long_run, max([2 * last_run, 30 * c.status.restartCount])]) if {
	_repeats(c)
}

_repeats(c) if c.status.restartCount > 1

_repeats(c) if probes.failing(c, "liveness")
