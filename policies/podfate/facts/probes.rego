# A container's probes: what they ask, how long they wait, and what the kubelet says that they got.
package podfate.facts.probes

import data.podfate.facts.events
import data.podfate.facts.pod
import data.podfate.lib.clock

# The liveness, readiness or startup probe, with the defaults of Kubernetes.
of(c, kind) := object.union(
	{"initialDelaySeconds": 0, "periodSeconds": 10, "timeoutSeconds": 1, "failureThreshold": 3},
	_stated(c, kind),
)

_stated(c, "liveness") := c.spec.livenessProbe

_stated(c, "readiness") := c.spec.readinessProbe

_stated(c, "startup") := c.spec.startupProbe

protocol(probe) := "gRPC" if {
	probe.grpc
} else := "TCP" if {
	probe.tcpSocket
} else := object.get(probe.httpGet, "scheme", "HTTP")

# A number, or else a name that none of the container's ports has.
port(c, probe) := array.concat(
	[declared.containerPort | some declared in c.spec.ports; declared.name == asked],
	[asked],
)[0] if {
	asked := [probe[handler].port | some handler in ["httpGet", "tcpSocket", "grpc"]][0]
}

# The seconds from a container's start to its kill, if the probe never passes. The first try falls anywhere in a period.
soonest_kill(probe) := probe.initialDelaySeconds + ((probe.failureThreshold - 1) * probe.periodSeconds)

latest_kill(probe) := sum([
	probe.initialDelaySeconds,
	probe.failureThreshold * max([probe.periodSeconds, probe.timeoutSeconds]),
	probe.timeoutSeconds,
	3, # for rounded times, and for the kubelet to act
])

default grace(_) := 30

grace(probe) := object.get(probe, "terminationGracePeriodSeconds", input.pod.spec.terminationGracePeriodSeconds)

# It runs, and a probe keeps it from being ready.
unready(c) if {
	c.status.state.running
	c.status.ready == false
	some kind in ["readiness", "startup"]
	_stated(c, kind)
}

# The probe failed at one of its last two tries, in this run.
failing(c, kind) if {
	probe := of(c, kind)
	some failure in failures(c, kind)
	failure.last > clock.parse(c.status.state.running.startedAt)
	pod.seen_at - failure.last <= (2 * probe.periodSeconds) * clock.second
}

# The events of the probe's failures, each with what it `got`.
failures(c, kind) := [object.union(event, {"got": trim_space(found[2])}) |
	some event in events.own
	event.reason == "Unhealthy"
	events.concerns(event, c)
	some found in regex.find_all_string_submatch_n(`(?s)^(\w+) probe (?:failed|errored[^:]*):?(.*)`, event.message, 1)
	lower(found[1]) == kind
	not _of_another_port(event, c, kind)
]

# A description may not say which container an event is about, but the address in it does.
_of_another_port(event, c, kind) if {
	event.container == ""
	asked := port(c, of(c, kind))
	is_number(asked)
	regex.match(`[\d\]]:\d+["/:]`, event.message)
	not regex.match(sprintf(`:%d\b`, [asked]), event.message)
}

# For each unready container, by index: since when its readiness probe has failed, and when that will be `long`.
unready_for[c.index] := {"since": since, "long": since + (patience * clock.second)} if {
	some c in pod.containers
	unready(c)
	_past_startup(c)
	pod.undisturbed
	probe := of(c, "readiness")
	first_try := clock.parse(c.status.state.running.startedAt) + (probe.initialDelaySeconds * clock.second)
	since := max({first_try} | _unready_since(c))
	patience := max([30, (2 * probe.failureThreshold) * probe.periodSeconds])
}

_past_startup(c) if not c.spec.startupProbe

_past_startup(c) if c.status.started

_past_startup(c) if {
	input.described
	count(failures(c, "readiness")) > 0
}

# Readiness is not tried while the startup probe fails.
_unready_since(c) := {at | at := pod.condition_since("ContainersReady", "False")} | {failure.last |
	some failure in failures(c, "startup")
}
