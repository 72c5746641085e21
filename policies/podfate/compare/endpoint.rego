# The service that the pod could not reach, in whichever client's words.
package podfate.compare.endpoint

import data.podfate.decide.alone
import data.podfate.facts.pod
import data.podfate.tables.endpoints

# Its full name. A short one means another service in each namespace.
host := [_full(lower(found)) | some found in _found(endpoints.hosts); _is_host(lower(found))][0]

address := [found | some found in _found(endpoints.addresses); not regex.match(endpoints.own_machine, found)][0]

# It is in the pod itself, so no other pod shares it.
is_local if {
	not host
	not address
	some line in _lines
	regex.match(endpoints.own_machine, line)
}

# The quoted line comes first. A resolver's own address is not the one that was asked for.
_lines := [regex.replace(line, endpoints.passed_over, " ") |
	some line in array.flatten([
		object.get(alone.finding, "logLine", alone.finding.message),
		array.reverse(object.get(alone.finding, "logExcerpt", [])),
	])
	regex.match(endpoints.failure, line)
]

_found(patterns) := [found |
	some line in _lines
	some pattern in patterns
	some [_, found] in regex.find_all_string_submatch_n(pattern, line, 3)
]

_is_host(name) if not regex.match(endpoints.no_host, name)

_full(name) := concat(".", [name, "svc"]) if {
	count(split(name, ".")) == 2
	not regex.match(endpoints.top_level, name)
} else := regex.replace(name, `\.svc\..*`, ".svc") if {
	contains(name, ".")
} else := concat(".", array.flatten([name, [[pod.namespace, "svc"][i] | pod.namespace != ""; some i in [0, 1]]]))
