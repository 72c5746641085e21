# How each container ended, and whether it will run again.
package podfate.facts.exits

import data.podfate.extend.orchestrator
import data.podfate.extend.platform
import data.podfate.facts.description
import data.podfate.facts.pod
import data.podfate.facts.restarts
import data.podfate.facts.roles
import data.podfate.lib.clock
import data.podfate.lib.exit_codes
import data.podfate.lib.text

# The termination that speaks for a container: in a loop, that of its last run.
last(c) := ended if ended := c.status.state.terminated

else := c.status.lastState.terminated if looping(c)

# A loop has three moments: the back-off, the next run, and its end.
looping(c) if {
	c.status.state.waiting.reason == "CrashLoopBackOff"
	not c.status.state.terminated
}

looping(c) if restarts.well_at[c.index]

looping(c) if {
	restarts.may_be_loop(c, c.status.lastState.terminated)
	ended := c.status.state.terminated
	restarts.may_be_loop(c, ended)
	_restarts_after(c, ended.exitCode)
}

# A container that has run, or at least tried to.
has_run(c) if c.status.state.running

has_run(c) if c.status.state.terminated

has_run(c) if restarted(c)

restarted(c) if c.status.lastState.terminated

restarted(c) if c.status.restartCount > 0

restarted(c) if looping(c)

oom(terminated) if contains(lower(terminated.reason), "oomkilled")

signalled(terminated) if terminated.exitCode in {137, 143}

# A program that is told to stop may also exit 0.
may_be_stopped(terminated) if terminated.exitCode in {0, 137, 143}

# A placeholder that the kubelet or the runtime writes when it has lost the real status.
lost(terminated) if terminated.reason in {"ContainerStatusUnknown", "RestartingAllContainers"}

lost(terminated) if {
	terminated.exitCode == 255
	terminated.reason == "Unknown"
}

# CRI-O's. On Windows, a program can really exit -1.
lost(terminated) if {
	terminated.exitCode == -1
	startswith(object.get(terminated, "containerID", "cri-o:"), "cri-o:")
	not _windows
}

_windows if input.pod.spec.os.name == "windows"

_windows if input.pod.spec.nodeSelector["kubernetes.io/os"] == "windows"

finished(terminated) := clock.parse(terminated.finishedAt) if not lost(terminated)

else := clock.never

# The counted containers that exited non-zero with no excuse.
failed := [c | some c in roles.counted; last(c).exitCode != 0; not excuse(c)]

# Those whose code is the program's own, and so says something about it.
failed_for_real := [c | some c in failed; not lost(last(c)); not c.index in orchestrator.skipped]

# METADATA
# title: idle_stopped
# description: Exit 137 or 143 of a container that never ends by itself is ignored, once the work has ended.
# custom:
#   kind: ignore
#   reason: Its platform has to stop it.
excuse(c) := found if {
	found := orchestrator.excuses[c.index]
} else := {"rule": "idle_stopped", "why": "it never ends by itself, and was stopped after the work"} if {
	c.name in platform.idle
	signalled(last(c))
	not oom(last(c))
	finished(last(c)) >= _work_ended
}

_work_ended := max(ends) if {
	ends := [finished(c.status.state.terminated) | some c in roles.active]
	count(ends) == count(roles.active)
}

clean(c) if c.status.state.terminated.exitCode == 0

clean(c) if {
	c.status.state.terminated
	excuse(c)
}

for_good(c) if {
	c.status.state.terminated
	not _will_restart(c)
}

_will_restart(c) if {
	not pod.ended
	_restarts_after(c, c.status.state.terminated.exitCode)
}

_will_restart(_) if {
	not pod.ended
	_restarting_all
}

_restarting_all if pod.has_condition("AllContainersRestarting", "True")

# Only the first rule that matches counts.
_restarting_all if {
	some c in pod.containers
	rules := c.spec.restartPolicyRules
	code := c.status.state.terminated.exitCode
	[rule.action | some rule in rules; exit_codes.match(rule.exitCodes, code)][0] == "RestartAllContainers"
}

# An init container that succeeded is done under any policy.
_restarts_after(c, _) if {
	_restart_policy(c) == "Always"
	c.kind != "init"
}

_restarts_after(c, code) if {
	code != 0
	_restart_policy(c) != "Never"
}

_restarts_after(c, code) if {
	some rule in c.spec.restartPolicyRules
	exit_codes.match(rule.exitCodes, code)
}

# The spec says that the container was only waiting for its restart.
restart_was_due(c) if {
	_stated_policy(c)
	_restarts_after(c, c.status.state.terminated.exitCode)
}

# Where the policy was trimmed away, assume what the pod's maker would have set.
_restart_policy(c) := policy if {
	policy := _stated_policy(c)
} else := description.restart_policy if {
	input.described
} else := orchestrator.restart_policy

_stated_policy(c) := policy if policy := c.spec.restartPolicy

else := input.pod.spec.restartPolicy

# A finding that blames the way a container ended. One that runs again may yet succeed.
blame(c, terminated, cause) := object.union({"recoverable": true | c.status.state.running}, {
	"cause": cause,
	"container": c.name,
	"exitCode": terminated.exitCode,
	"message": text.exit(c.name, terminated),
	"at": finished(terminated),
	"order": order(c),
})

# The same for a container in a loop. A placeholder for its last run is left to status_lost.
blame_loop(c, cause) := blame(c, last(c), cause) if {
	not lost(last(c))
} else := {
	"cause": cause,
	"container": c.name,
	"message": text.waiting(c.name, c.status.state.waiting),
	"order": order(c),
} if {
	not last(c)
}

# Whose failure explains the others': set-up, then the work, then what follows or accompanies it.
precedence := {"setup": 0, "bystander": 0, "workload": 1, "follower": 2, "helper": 3, "sidecar": 4}

order(c) := [precedence.setup, c.index] if {
	c.kind == "init"
} else := [object.get(orchestrator.precedence, c.index, precedence[roles.of[c.index]]), c.index]
