# Sets what a probe asked against what it got and what the container declares, and says what to change.
package podfate.probes.remedy

import data.podfate.facts.exits
import data.podfate.facts.pod
import data.podfate.facts.probes
import data.podfate.facts.restarts
import data.podfate.lib.clock
import data.podfate.lib.text
import data.podfate.probes.answer

# The `message` and `advice` of a finding. What happened is a phrase such as "killed by".
words(c, kind, happened) := {
	"message": text.detailed(sprintf("%s: %s its %s probe (%s)", [c.name, happened, kind, asked]), _line(got.text)),
	"advice": sprintf("the %s probe of `%s` %s", [kind, c.name, _fault(c, kind, probe, got)]),
} if {
	probe := probes.of(c, kind)
	asked := _asked(c, probe)
	got := answer.of(c, kind)
} else := {"message": text.detailed(
	sprintf("%s: %s its %s probe", [c.name, happened, kind]),
	_line(answer.of(c, kind).text),
)}

_asked(c, probe) := sprintf("%s GET %s on port %v", [probes.protocol(probe), _path(probe), probes.port(c, probe)]) if {
	probe.httpGet
} else := sprintf("%s on port %v", [probes.protocol(probe), probes.port(c, probe)]) if {
	not probe.exec
} else := text.command(probe.exec.command)

# A query may hold a credential.
_path(probe) := split(object.get(probe.httpGet, "path", "/"), "?")[0]

_line(said) := concat("", [substring(flat, 0, 200), "…"]) if {
	flat := regex.replace(trim_space(said), `\s+`, " ")
	count(flat) > 200
} else := regex.replace(trim_space(said), `\s+`, " ")

_fault(c, kind, probe, got) := _of_command(kind, probe, got) if {
	probe.exec
} else := sprintf(_wrong_protocol[got.sort], [probes.port(c, probe)]) if {
	_wrong_protocol[got.sort]
} else := _of_status(kind, probe, regex.find_all_string_submatch_n(`statuscode: (\d+)`, got.text, 1)[0][1]) if {
	got.sort == "status"
} else := sprintf("was told that the service is not serving; %s", [_mend(kind)]) if {
	got.sort == "not_serving"
} else := sprintf("passed for a while, and then port %v stopped answering; see the log", [probes.port(c, probe)]) if {
	got.sort != "timeout"
	_was_ready(c, kind)
} else := fault if {
	got.sort != "timeout"
	fault := _wrong_port(c, probe)
} else := fault if {
	fault := _other_protocol(c, probe)
} else := sprintf(_closed, [probes.port(c, probe), probes.protocol(probe)]) if {
	_cut_off(c, probe, got)
} else := _too_early(kind, probe) if {
	_killed_while_starting(c, kind, probe, got)
} else := _too_slow(probe) if {
	got.sort == "timeout"
} else := sprintf("finds nothing on port %v; have the program listen there, on 0.0.0.0", [probes.port(c, probe)]) if {
	got.sort == "unreachable"
} else := sprintf("gets no good answer from port %v; %s", [probes.port(c, probe), _mend(kind)])

_was_ready(c, "readiness") if {
	pod.condition_since("ContainersReady", "False") > clock.parse(c.status.state.running.startedAt) + (60 * clock.second)
}

_wrong_protocol := {
	"tls": "uses the wrong protocol, since port %v answers in TLS; set its scheme to HTTPS",
	"plain": "uses the wrong protocol, since port %v answers without TLS; set its scheme to HTTP",
	"http2": "uses the wrong protocol, since port %v answers in HTTP/2, as gRPC does; make it a grpc probe",
	"not_http": "uses the wrong protocol, since port %v does not answer in HTTP; make it a tcpSocket probe",
	"no_health_service": "uses the gRPC health protocol, which port %v does not serve; add that, or use tcpSocket",
}

_closed := "is cut off by port %v with no answer; if its protocol is not %s, make it a tcpSocket probe"

_of_command(kind, probe, got) := "runs a command that is not in the image; add it, or change the probe's command" if {
	got.sort == "no_command"
} else := _too_slow(probe) if {
	regex.match(`^command .*timed out`, got.text)
} else := sprintf("runs a command that fails; %s", [_mend(kind)])

_of_status(kind, probe, code) := sprintf("gets %s for %s; %s", [code, _path(probe), change]) if {
	change := object.get(_by_status, code, _mend(kind))
}

_by_status := {
	"400": "set the scheme and Host header that the server expects",
	"401": "give it a path that needs no credentials",
	"403": "give it a path that needs no credentials",
	"404": "give it a path that the server has",
	"405": "give it a path that takes a GET",
}

_mend("readiness") := "mend what it tests, since the pod gets no traffic until it passes"

_mend("liveness") := "mend what it tests, or make it a readinessProbe if a restart cannot cure that"

_mend("startup") := "mend what it tests, or raise its failureThreshold if the start takes longer"

# A port need not be declared to be served, so this is only for one that gave no answer.
_wrong_port(c, probe) := sprintf("asks port %v, but the container declares %s; point the probe there", [
	asked,
	concat(" and ", [sprintf("%d", [number]) | some number in own]),
]) if {
	own := {declared.containerPort | some declared in c.spec.ports}
	count(own) > 0
	asked := probes.port(c, probe)
	not asked in {declared.containerPort | some other in pod.containers; some declared in other.spec.ports}
	not _served(c, probe, asked)
}

# An old kubectl leaves out the names of ports.
_served(_, _, asked) if {
	input.described
	is_string(asked)
}

# Istio has put its agent in the container's place.
_served(_, probe, _) if startswith(probe.httpGet.path, "/app-health/")

_served(c, _, asked) if {
	c.status.ready
	probes.port(c, probes.of(c, "readiness")) == asked
}

_other_protocol(c, probe) := [sprintf("uses %s on port %v, where its %s probe uses %s; give both the same protocol", [
	probes.protocol(probe), probes.port(c, probe), kind, probes.protocol(other),
]) |
	some kind in ["readiness", "liveness", "startup"]
	other := probes.of(c, kind)
	probes.port(c, other) == probes.port(c, probe)
	count({probes.protocol(probe), probes.protocol(other)} - {"TCP"}) == 2
][0]

_cut_off(_, _, got) if got.sort == "closed"

# gRPC has the same words for a closed port and a failed handshake, but a TCP probe that passes tells them apart.
_cut_off(c, probe, got) if {
	probe.grpc
	got.sort == "unreachable"
	some kind in ["readiness", "liveness"]
	other := probes.of(c, kind)
	other.tcpSocket
	probes.port(c, other) == probe.grpc.port
	count(probes.failures(c, kind)) == 0
}

# The probe never passed in the last run. One that waited long for a slow answer has another fault.
_killed_while_starting(c, kind, probe, got) if {
	kind != "readiness"
	restarts.lasted(exits.last(c)) <= probes.latest_kill(probe) + probes.grace(probe)
	true in [got.sort != "timeout", probes.soonest_kill(probe) < 10]
}

_too_early(kind, probe) := sprintf("gives it only about %ds to start (%s), and got no answer by then; %s", [
	max([1, probes.soonest_kill(probe)]),
	sprintf("initialDelaySeconds %d, periodSeconds %d, failureThreshold %d", [
		probe.initialDelaySeconds, probe.periodSeconds, probe.failureThreshold,
	]),
	{"liveness": "add a startupProbe, or raise initialDelaySeconds", "startup": "raise failureThreshold"}[kind],
])

_too_slow(probe) := sprintf("gets no answer within its timeout of %ds; raise timeoutSeconds", [probe.timeoutSeconds])
