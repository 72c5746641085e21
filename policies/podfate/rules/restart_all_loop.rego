# METADATA
# title: restart_all_loop
# description: A RestartAllContainers rule has restarted the pod three times or more, at under ten minutes a run.
# custom:
#   causes: [CrashLoop]
#   reason: >-
#     The kubelet removes the containers each time, so it never backs off and never says CrashLoopBackOff.
package podfate.rules.restart_all_loop

import data.podfate.facts.exits
import data.podfate.facts.pod
import data.podfate.facts.restarts
import data.podfate.facts.roles
import data.podfate.lib.clock

rank := {"level": 7, "tiebreak": 61}

findings contains {
	"cause": "CrashLoop",
	"container": c.name,
	"message": sprintf("%s: restarted %d times by a RestartAllContainers rule", [c.name, c.status.restartCount]),
	"advice": "each restart removes the containers and their logs; follow the log of a run, or narrow restartPolicyRules",
	"order": exits.order(c),
} if {
	some c in pod.containers
	c.status.restartCount >= 3
	not pod.ended
	_restarted_with_all(c)
	c in _suspects
	mean := (clock.now - clock.parse(input.pod.status.startTime)) / c.status.restartCount
	mean < restarts.long_run * clock.second
	not _settled(c, mean)
}

_restarted_with_all(c) if c.status.lastState.terminated.reason == "RestartingAllContainers"

_restarted_with_all(_) if pod.has_condition("AllContainersRestarting", "True")

# A description does not show the rules.
_suspects := ruled if {
	ruled := [c | some c in pod.containers; some rule in c.spec.restartPolicyRules; rule.action == "RestartAllContainers"]
	count(ruled) > 0
} else := roles.workload

# The mean includes this run, so one that has outlasted two of them is unlike the others.
_settled(c, mean) if clock.now - clock.parse(c.status.state.running.startedAt) > 2 * mean

_settled(c, _) if {
	exits.clean(c)
	exits.for_good(c)
}
