# What each of the scheduler's reasons means for this pod, as far as its spec shows.
package podfate.scheduling.reasons

import data.podfate.lib.text
import data.podfate.scheduling.claims
import data.podfate.scheduling.demands
import data.podfate.scheduling.nodes
import data.podfate.scheduling.scheduler

# Where some nodes suit the pod, it is their reason that counts.
_chosen := scheduler.nearest_unsurveyed if {
	nodes.some_suit
} else := scheduler.nearest

finding := _finding(_chosen)

# One more node in service might take it.
crowded if _chosen in {"anti_affinity", "any_affinity", "shunned", "spread", "ports"}

# The pod would fit, were it not for other pods.
full if _chosen in {"pods", "volume_count"}

full if {
	_chosen == "resources"
	_large_enough
}

_finding("no_nodes") := _found("System", "the cluster has no node", "add a node", "no nodes")

_finding("cordon") := _found(
	"System",
	sprintf("%s been cordoned", [_those]),
	"uncordon a node, or add one",
	"cordoned nodes",
)

_finding("taint") := _found(
	"Unknown",
	sprintf("%s %s, which it does not tolerate", [_those, _taints]),
	_toleration,
	_taints,
)

_finding("selector") := _found(
	"Unknown",
	sprintf("%s, and %s no such labels%s", [_selection, _those, _tainted_too]),
	"correct that, or label a node to match",
	_selection,
)

_finding("ports") := _found(
	"Unknown",
	sprintf("%s a pod already on its host port %s", [_those, text.listed(demands.host_ports, "or")]),
	"drop the hostPort, or run no more such pods than there are nodes",
	"host ports",
)

_finding("pods") := _found(
	"Unknown",
	sprintf("the cluster is full: %s reached the limit of pods", [_those]),
	"wait for room, or add a node",
	"no room for pods",
)

_finding("resources") := object.union(_scarcity, {
	"signature": sprintf("no room: %s", [concat(", ", scheduler.scarce)]),
})

_finding("claim_in_use") := _found(
	"Unknown",
	sprintf("another pod is using its claim %s, which only one may", [claims.listed]),
	"stop that pod, or give this one a claim of its own",
	"a claim in use",
)

_finding("volume_count") := _found(
	"System",
	sprintf("%s reached the limit of attached volumes", [_those]),
	"wait for room, or add a node",
	"no room for volumes",
)

_finding("volume_zone") := _found(
	"Unknown",
	sprintf("%s no access to the volume of its claim %s, which is in another zone or on another node", [
		_those,
		claims.listed,
	]),
	"let the pod run where its volume is, or give it a new claim",
	"a volume elsewhere",
)

_finding("claim") := claims.finding

_finding("spread_label") := _found(
	"User",
	sprintf("its topology spread rule goes by %s, and %s no such label", [_spread_keys, _those]),
	"correct the topologyKey, or label the nodes",
	"topology spread",
)

_finding("spread") := _found(
	"Unknown",
	sprintf("its topology spread rule%s allows only the emptiest part of the cluster, where no node will do", [_skew]),
	"raise maxSkew, set whenUnsatisfiable to ScheduleAnyway, or add a node where the fewest of those pods are",
	"topology spread",
)

_finding("any_affinity") := _finding_on_pods("podAntiAffinity") if {
	demands.pod_rules("podAntiAffinity")
} else := _finding_on_pods("podAffinity")

_finding("affinity") := _finding_on_pods("podAffinity")

_finding("anti_affinity") := _finding_on_pods("podAntiAffinity")

_finding("shunned") := _found(
	"Unknown",
	sprintf("%s a pod whose own required anti-affinity keeps this one away", [_those]),
	"add a node, or change the labels by which those pods shun this one",
	"other pods' anti-affinity",
)

_finding("devices") := _found(
	"Unknown",
	sprintf("no node has free devices for its resource claim %s", [text.listed(_device_claims, "and")]),
	"wait for devices, or see with `kubectl get resourceslices` that some match the claim",
	"no room: devices",
)

_finding_on_pods("podAffinity") := _found(
	"User",
	sprintf("its required pod affinity wants it beside %s, and %s none", [_peers("podAffinity"), _those]),
	"start that pod, or correct the rule under podAffinity",
	"pod affinity",
)

_finding_on_pods("podAntiAffinity") := _found(
	"User",
	sprintf("its required anti-affinity keeps it apart from %s, and %s one", [_peers("podAntiAffinity"), _those]),
	"run fewer such pods, add a node, or make the rule under podAntiAffinity preferred",
	"pod anti-affinity",
)

_found(origin, message, advice, signature) := {
	"origin": origin,
	"message": message,
	"advice": advice,
	"signature": signature,
}

_asked := demands.asked(scheduler.scarce)

# A full cluster is as much the doing of large requests as of few nodes, so nobody is blamed.
_scarcity := {
	"message": sprintf("the cluster is full: it asks for %s, and %s too little free", [_asked, _large_enough]),
	"advice": "wait for room, ask for less, or add a node",
	"origin": "Unknown",
} if {
	_large_enough
} else := {
	"message": sprintf("it asks for %s, and no node that it may use is that large%s", [_asked, _tainted_too]),
	"advice": _for_a_large_pod,
	"origin": "Unknown",
} if {
	scheduler.too_small
} else := {
	"message": sprintf("it asks for %s, and %s too little free%s", [_asked, _those, _tainted_too]),
	"advice": "the Nodes would show whether the cluster is full, or none is that large",
	"origin": "Unknown",
}

_large_enough := "the one node that could hold it has" if {
	nodes.suitable == 1
	not nodes.unsized
} else := sprintf("the %d nodes that could hold it have", [nodes.suitable]) if {
	nodes.suitable > 1
	not nodes.unsized
} else := "the nodes that could hold it have" if {
	scheduler.some_are_busy
}

_those := "the one node that would otherwise do has" if {
	scheduler.reasons[_chosen].count == 1
} else := sprintf("the %d nodes that would otherwise do have", [scheduler.reasons[_chosen].count]) if {
	scheduler.reasons[_chosen].count > 1
} else := "the nodes have"

_taints := sprintf("the taint %s", [text.listed(scheduler.taints, "or")]) if count(scheduler.taints) > 0

else := "a taint"

default _tainted_too := ""

_tainted_too := sprintf("; it does not tolerate %s on %d more", [_taints, scheduler.reasons.taint.count])

# kubectl describes a nodeSelector and no affinity, so that is what is left where the selector is met.
_selection := sprintf("its required node affinity asks for %s", [demands.terms(demands.node_affinity)]) if {
	not demands.spec.nodeSelector
} else := sprintf("it selects nodes with %s%s", [selected, also]) if {
	count(demands.spec.nodeSelector) > 0
	not nodes.some_suit
	selected := demands.selected(sort(object.keys(demands.spec.nodeSelector)))
	also := concat("", [sprintf(", and by affinity %s", [demands.terms(demands.node_affinity)]) | demands.node_affinity])
} else := "it has a required node affinity, which `kubectl get pod -o yaml` shows"

_peers(kind) := text.listed([_peer(rule) | some rule in demands.pod_rules(kind)], "and") if {
	demands.pod_rules(kind)
} else := "a pod that `kubectl get pod -o yaml` names"

_peer(rule) := sprintf("a pod with %s (by %s)", [labels, rule.topologyKey]) if {
	labels := demands.matching(object.get(rule, "labelSelector", {}))
}

_spread_keys := text.otherwise(text.listed([rule.topologyKey | some rule in demands.spread], "and"), "a label")

_skew := concat("", [sprintf(" (pods with %s, at most %d apart by %s)", [selector, rule.maxSkew, rule.topologyKey]) |
	some rule in demands.spread
	selector := demands.matching(object.get(rule, "labelSelector", {}))
])

_device_claims := [sprintf("`%s`", [claim.name]) | some claim in demands.spec.resourceClaims]

default _toleration := "the Nodes would show which taint to tolerate"

_toleration := sprintf("tolerate %s if the pod belongs there", [text.listed(scheduler.taints, "or")]) if {
	scheduler.taints[0]
}

_for_a_large_pod := "the tainted nodes may be large enough, and the Nodes would show what to tolerate" if {
	scheduler.reasons.taint
} else := "lower its requests, or add a larger node"
