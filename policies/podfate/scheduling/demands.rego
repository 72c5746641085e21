# What the pod asks of a node, in words.
package podfate.scheduling.demands

import data.podfate.lib.text

default spec := {}

spec := input.pod.spec

spec := input.job.spec.template.spec if not input.pod.spec

# Such as "16 GPUs (nvidia.com/gpu) and 1Ti of memory".
asked(resources) := text.listed([_amount(resource) | some resource in resources], "and")

# A quantity with no noun.
_bare(resource, n) := _bytes(n) if {
	_in_bytes(resource)
} else := sprintf("%dm", [round(n * 1000)]) if {
	n != round(n)
} else := sprintf("%d", [round(n)])

# The same, rounded down.
at_most(resource, n) := _bytes(floor((n * 10) / 1073741824) * (1073741824 / 10)) if {
	_in_bytes(resource)
	n >= 1073741824
} else := _bare(resource, n)

number(quantity) := units.parse(sprintf("%v", [quantity]))

selected(keys) := text.listed([sprintf("%s=%s", [key, spec.nodeSelector[key]]) | some key in keys], "and")

node_affinity := spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution

# A selector of nodes, of which one term must hold.
terms(selector) := concat(", or ", [concat(" and ", _expressions(term)) | some term in selector.nodeSelectorTerms])

# The pod's required rules of podAffinity or podAntiAffinity.
pod_rules(kind) := spec.affinity[kind].requiredDuringSchedulingIgnoredDuringExecution

# A selector of labels.
matching(selector) := text.otherwise(
	concat(" and ", array.concat(
		[sprintf("%s=%s", [key, value]) | some key, value in selector.matchLabels],
		_expressions(selector),
	)),
	"any labels",
)

spread := [rule | some rule in spec.topologySpreadConstraints; rule.whenUnsatisfiable != "ScheduleAnyway"]

host_ports := sort({sprintf("%d", [port.hostPort]) |
	some c in spec.containers
	some port in c.ports
	port.hostPort > 0
})

_expressions(term) := [_expression(expression) |
	some list in ["matchExpressions", "matchFields"]
	some expression in term[list]
]

_expression(e) := sprintf("%s=%s", [e.key, e.values[0]]) if {
	[e.operator, count(e.values)] == ["In", 1]
} else := sprintf("%s %s (%s)", [e.key, e.operator, concat(", ", e.values)]) if {
	count(e.values) > 0
} else := concat(" ", [e.key, e.operator])

_amount(resource) := sprintf("more %s", [resource]) if {
	_request(resource) == 0
} else := sprintf("%s of %s", [_bare(resource, _request(resource)), resource]) if {
	_in_bytes(resource)
} else := _counted(resource, "CPU") if {
	resource == "cpu"
} else := sprintf("%s (%s)", [_counted(resource, "GPU"), resource]) if {
	endswith(resource, "/gpu")
} else := concat(" ", [_bare(resource, _request(resource)), resource])

_counted(resource, noun) := text.counted(_request(resource), noun) if {
	_request(resource) == round(_request(resource))
} else := sprintf("%s of %s", [_bare(resource, _request(resource)), noun])

# As the scheduler counts: the containers side by side, or the largest init container if that is more.
_request(resource) := own if {
	own := number(spec.resources.requests[resource])
} else := max(array.concat(
	[sum([_own(c, resource) | some c in array.concat([regular | some regular in spec.containers], _sidecars)])],
	[_own(c, resource) | some c in spec.initContainers],
))

_sidecars := [c | some c in spec.initContainers; c.restartPolicy == "Always"]

_own(c, resource) := number(object.get(c.resources, ["requests", resource], limit)) if {
	limit := object.get(c.resources, ["limits", resource], 0)
}

_in_bytes(resource) if regex.match(`^(memory$|hugepages-)|storage$`, resource)

_bytes(n) := sprintf("%vTi", [round((n * 10) / 1099511627776) / 10]) if {
	n >= 1099511627776
} else := sprintf("%vGi", [round((n * 10) / 1073741824) / 10]) if {
	n >= 1073741824
} else := sprintf("%dMi", [round(n / 1048576)])
