# What a probe got, by the kubelet's events.
package podfate.probes.answer

import data.podfate.facts.probes
import data.podfate.lib.clock

default of(_, _) := {"text": "", "sort": "unknown"}

# The `text` of the most telling recent failure, and its `sort`. A container that restarts also refuses a try or two.
of(c, kind) := {"text": text, "sort": _sort(text)} if {
	failures := probes.failures(c, kind)
	newest := max({failure.last | some failure in failures})
	[_, _, _, text] := max({[_sort(failure.got) in _of_protocol, failure.count, failure.last, failure.got] |
		some failure in failures
		newest - failure.last <= 600 * clock.second
	})
}

_of_protocol := {"tls", "plain", "http2", "not_http", "no_health_service"}

default _sort(_) := "other"

_sort(text) := [name | some [name, pattern] in _sorts; regex.match(pattern, text)][0]

# The first that fits.
_sorts := [
	["tls", `malformed HTTP [a-z ]+"\\x15\\x03`],
	["http2", `malformed HTTP [a-z ]+"\\x00\\x00`],
	["not_http", `malformed HTTP`],
	["plain", `HTTP response to HTTPS client|does not look like a TLS handshake`],
	["no_health_service", `does not implement the grpc health protocol`],
	["status", `statuscode: \d+`],
	["not_serving", `service unhealthy`],
	["no_command", `executable file not found|exec: "[^"]*": stat .*no such file`],
	["closed", `: EOF$|connection reset by peer`],
	["unreachable", `connection refused|failed to connect service`],
	["timeout", `deadline exceeded|i/o timeout|timed out|Client\.Timeout|did not complete within`],
]
