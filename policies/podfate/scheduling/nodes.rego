# Which of the pod's demands rules out the nodes that would otherwise do, by the survey in input.fit.
# Each step keeps the nodes that meet one more demand, and the step that leaves none is the answer.
package podfate.scheduling.nodes

import data.podfate.lib.text
import data.podfate.scheduling.claims
import data.podfate.scheduling.demands
import data.podfate.scheduling.scheduler
import data.podfate.tables.signals

# A few Nodes that were pasted cannot show what no node has.
surveyed if input.fit.all

surveyed if {
	input.fit.nodes > 0
	not _some_missing
	not _demands_cut
}

_some_missing if input.fit.nodes < scheduler.total

# Every pod is given tolerations, and they end its description.
_demands_cut if {
	input.described
	not demands.spec.tolerations
}

# The nodes that could hold the pod, if they were empty.
suitable := _count([group | some group in _tolerated; not group.cordoned; not group.taints]) if surveyed

some_suit if suitable > 0

# Some Nodes do not say how large they are.
unsized if {
	some group in _groups
	group.unsized
}

# Nodes that would do are out of service.
absent := object.union(_out_of_service, {"message": sprintf("%s could take it, but is out of service", [name])}) if {
	surveyed
	name := array.concat(_cordoned, _unwell)[0].names[0]
}

finding := _without_nodes if {
	surveyed
	count(_groups) == 0
} else := _selector if {
	surveyed
	count(_selected) == 0
} else := _affinity if {
	surveyed
	count(_affine) == 0
} else := _zone if {
	surveyed
	count(_in_zone) == 0
} else := _size if {
	surveyed
	count(_large) == 0
} else := _taint if {
	surveyed
	count(_tolerated) == 0
} else := _out_of_service if {
	suitable == 0
}

_groups := [group | some group in input.fit.groups]

_selected := [group | some group in _groups; not group.selector]

_affine := [group | some group in _selected; not group.affinity]

_in_zone := _workers([group | some group in _affine; not group.volumes])

_large := [group | some group in _in_zone; not group.tooSmall]

_tolerated := [group | some group in _large; count(_lasting_taints(group)) == 0]

# Nobody means work for a control plane that is closed to it, unless the pod can go nowhere else.
_workers(groups) := open if {
	open := [group | some group in groups; not _closed_control_plane(group)]
	count(open) > 0
} else := groups

_closed_control_plane(group) if {
	count(object.filter(group, ["cordoned", "taints"])) > 0
	some role in group.roles
	role in {"control-plane", "master"}
}

_without_nodes := {
	"message": "the cluster has no node",
	"advice": "add a node",
	"origin": "System",
	"signature": "no nodes",
}

_selector := {
	"message": sprintf("it selects nodes with %s, and %s", [demands.selected(keys), _existing(keys)]),
	"advice": sprintf("correct its nodeSelector, or label a node %s", [demands.selected(keys)]),
	"origin": "User",
	"signature": sprintf("no node with %s", [demands.selected(keys)]),
} if {
	absent := [key | some key, value in demands.spec.nodeSelector; not value in _values(key)]
	keys := [list | some list in [absent, sort(object.keys(demands.spec.nodeSelector))]; count(list) > 0][0]
}

_affinity := {
	"message": sprintf("its required node affinity asks for %s, and %s", [wanted, existing]),
	"advice": "correct its nodeAffinity, or make it preferred",
	"origin": "User",
	"signature": sprintf("no node with %s", [wanted]),
} if {
	wanted := demands.terms(demands.node_affinity)
	existing := _existing(_keys(demands.node_affinity))
}

_zone := {
	"message": sprintf("the volume of its claim `%s` needs a node with %s, and %s", [claim, demands.terms(needed), rest]),
	"advice": "let the pod run where its volume is, or give it a new claim",
	"origin": "Unknown",
	"signature": sprintf("no node with %s", [demands.terms(needed)]),
} if {
	claim := _affine[0].volumes[0]
	needed := claims.volume_of(claim).spec.nodeAffinity.required
	rest := _beside_the_volume(needed)
}

_beside_the_volume(needed) := "its own selectors rule those out" if {
	some group in _groups
	not group.volumes
} else := _existing(_keys(needed))

_size := {
	"message": sprintf("it asks for %s, and %s that many, but not all of them work", [asked, _those(groups)]),
	"advice": sprintf("check the devices of %s, and their plugin; the pod is not at fault", [groups[0].names[0]]),
	"origin": "System",
	"signature": "devices that do not work",
} if {
	groups := [group | some group in _in_zone; group.unusable == group.tooSmall]
	asked := demands.asked(groups[0].unusable)
} else := {
	"message": sprintf("it asks for %s, and %s has %s", [demands.asked([resource]), _no_node(resource), _most(resource)]),
	"advice": sprintf("lower its request for %s, or add a larger node", [resource]),
	"origin": "User",
	"signature": sprintf("no node with enough %s", [resource]),
} if {
	# That which the most nodes lack
	resource := max({[_count(_short_of(_in_zone, short)), short] |
		some group in _in_zone
		some short in group.tooSmall
	})[1]
}

_short_of(groups, resource) := [group | some group in groups; resource in group.tooSmall]

_no_node(resource) := "no node" if _short_of(_groups, resource) == _groups

else := "no node that would otherwise do"

_most(resource) := sprintf("more than %s", [demands.at_most(resource, most)]) if {
	most := max({demands.number(group.largest[resource]) | some group in _short_of(_in_zone, resource)})
	most > 0
} else := "any"

_taint := {
	"message": sprintf("%s the taint %s", [_those(tainted), listed]),
	"advice": sprintf("tolerate %s if the pod belongs there, or remove the taint", [listed]),
	"origin": "User",
	"signature": sprintf("taint %s", [listed]),
} if {
	taints := min({[count(_lasting_taints(group)), 0 - group.count, _lasting_taints(group)] | some group in _large})[2]
	tainted := [group | some group in _large; _lasting_taints(group) == taints]
	listed := text.listed(taints, "and")
}

_out_of_service := {
	"message": sprintf("%s been cordoned", [_those(_cordoned)]),
	"advice": sprintf("uncordon %s once it is fit for work, or add a node", [_cordoned[0].names[0]]),
	"origin": "System",
	"signature": "cordoned nodes",
} if {
	count(_cordoned) > 0
} else := {
	"message": sprintf("%s the taint %s, which says that %s is not ready for work", [_those(_unwell), taint, name]),
	"advice": sprintf("see `kubectl describe node %s`; the pod is not at fault", [text.shell_word(name)]),
	"origin": "System",
	"signature": sprintf("taint %s", [taint]),
} if {
	[taint, name] := [_unwell[0].taints[0], _unwell[0].names[0]]
}

_unwell := [group | some group in _tolerated; group.taints]

_cordoned := [group | some group in _tolerated; group.cordoned]

# Kubernetes and its agents put the others on a node that is not well, not ready yet, or about to go.
_lasting_taints(group) := [taint | some taint in group.taints; not _passing(taint)]

_passing(taint) if regex.match(`^(node(\.cloudprovider)?\.kubernetes\.io|karpenter\.sh)/|not-ready`, taint)

_passing(taint) if {
	key := regex.replace(taint, `[=:].*`, "")
	some pattern in _signalling
	glob.match(pattern, null, key)
}

_signalling := [pattern | some row in signals; some pattern in row.taints]

_those(groups) := sprintf("the one node that would otherwise do (%s) has", [groups[0].names[0]]) if {
	_count(groups) == 1
} else := sprintf("the %d nodes that would otherwise do (such as %s) have", [_count(groups), groups[0].names[0]])

_count(groups) := sum([group.count | some group in groups])

_keys(selector) := sort({e.key | some term in selector.nodeSelectorTerms; some e in term.matchExpressions})

_values(key) := object.get(input.fit, ["labels", key], [])

_existing(keys) := text.otherwise(concat("; ", [_labelled(key) | some key in keys]), "no node is that one")

_labelled(key) := sprintf("no node has a label %s", [key]) if {
	count(_values(key)) == 0
} else := sprintf("the nodes have %s=%s", [key, text.listed(array.concat(few, more), "or")]) if {
	few := array.slice(_values(key), 0, 8)
	more := ["others" | count(_values(key)) > 8]
}
