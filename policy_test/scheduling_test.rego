# Pods that wait for a node: the scheduler's wordings, the survey of the Nodes, autoscalers and queues.
package scheduling_test

import data.fixtures as f

_says(request, origin, words) if {
	got := f.verdict(request)
	f.agrees(got, {"outcome": "Pending", "cause": "Unschedulable", "origin": origin, "recoverable": true})
	said := concat("; ", [got.message, got.advice[0]])
	f.none({said | not contains(said, words)})
}

_asking(requests) := {"containers": [{"name": "app", "resources": {"requests": requests}}]}

_gpus := _asking({"nvidia.com/gpu": "16"})

_selecting := {"nodeSelector": {"disk": "sdd"}}

_in_zone := {"affinity": {"nodeAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": {"nodeSelectorTerms": [
	{"matchExpressions": [{"key": "zone", "operator": "In", "values": ["a", "b"]}, {"key": "ssd", "operator": "Exists"}]},
]}}}}

_beside(kind) := {"affinity": {kind: {"requiredDuringSchedulingIgnoredDuringExecution": [
	{"labelSelector": {"matchLabels": {"app": "db"}}, "topologyKey": "zone"},
]}}}

_spread := {"topologySpreadConstraints": [{"maxSkew": 1, "topologyKey": "rack", "whenUnsatisfiable": "DoNotSchedule"}]}

_three(reason) := sprintf("0/3 nodes are available: 3 %s.", [reason])

_surveyed(request, groups) := f.events(
	object.union(request, {"fit": {
		"nodes": 3, "labels": {"disk": ["hdd", "ssd"], "zone": ["c"]},
		"groups": [object.union({"count": 1, "names": ["n1"]}, group) | some group in groups],
	}}),
	[],
)

_no_gpus := f.unplaced(_gpus, _three("Insufficient nvidia.com/gpu"))

_apart := f.unplaced(_beside("podAntiAffinity"), _three("node(s) didn't match pod anti-affinity rules"))

_small := {"count": 3, "tooSmall": ["nvidia.com/gpu"], "largest": {"nvidia.com/gpu": "8"}}

test_spec_alone_shows[name] if {
	some name, [spec, reason, words] in {
		"cordon": [{}, "node(s) were unschedulable", "have been cordoned"],
		"taint": [{}, "node(s) had untolerated taint {gpu: true}", "tolerate gpu=true if"],
		"older taint": [{}, "node(s) had taint {gpu: }, that the pod didn't tolerate", "tolerate gpu if"],
		"unnamed taint": [{}, "node(s) had untolerated taint(s)", "which taint to tolerate"],
		"selector": [_selecting, "node(s) didn't match node selector", "selects nodes with disk=sdd"],
		"affinity": [_in_zone, "node(s) didn't match Pod's node affinity", "zone In (a, b) and ssd Exists"],
		"port": [{"containers": [{"ports": [{"hostPort": 80}]}]}, "node(s) didn't have free ports", "host port 80"],
		"pods": [{}, "Too many pods", "the cluster is full"],
		"cpu": [_asking({"cpu": "2500m"}), "Insufficient cpu", "asks for 2500m of CPU"],
		"memory": [_asking({"memory": "2048Gi"}), "Insufficient memory", "asks for 2Ti of memory"],
		"another": [_asking({"a.io/fpga": "2"}), "Insufficient a.io/fpga", "asks for 2 a.io/fpga"],
		"spread": [_spread, "node(s) didn't match pod topology spread constraints", "at most 1 apart by rack"],
		"label": [_spread, "node(s) didn't match pod topology spread constraints (missing required label)", "by rack"],
		"peer": [_beside("podAffinity"), "node(s) didn't match pod affinity rules", "beside a pod with app=db"],
		"apart": [_beside("podAntiAffinity"), "node(s) didn't match pod anti-affinity rules", "apart from a pod with"],
		"either": [_beside("podAntiAffinity"), "node(s) didn't match pod affinity/anti-affinity", "apart from"],
		"shunned": [{}, "node(s) didn't satisfy existing pods anti-affinity rules", "keeps this one away"],
		"volumes": [{}, "node(s) exceed max volume count", "limit of attached volumes"],
		"devices": [{"resourceClaims": [{"name": "gpu"}]}, "cannot allocate all claims", "resource claim `gpu`"],
	}
	got := f.verdict(f.unplaced(spec, _three(reason)))
	contains(concat("; ", [got.message, got.advice[0]]), words)
	{"evidence": "nodes"} in got.needs
	got.origin != "User"
}

test_oldest_wording if {
	request := f.unplaced(_selecting, "No nodes are available that match all of the predicates: MatchNodeSelector (3).")
	_says(request, "Unknown", "the 3 nodes that would otherwise do")
}

test_nodes_that_came_nearest_decide if {
	message := concat(", ", [
		"0/9 nodes are available: 2 Insufficient nvidia.com/gpu",
		"7 node(s) didn't match Pod's node affinity/selector.",
	])
	_says(f.unplaced(_gpus, message), "Unknown", "16 GPUs (nvidia.com/gpu), and the 2 nodes that would otherwise do")
}

test_preemption_tells_too_small_from_busy[why] if {
	some why, words in {
		"3 Preemption is not helpful for scheduling": "no node that it may use is that large",
		"1 Preemption is not helpful for scheduling, 2 No preemption victims found": "the cluster is full",
	}
	message := sprintf("%s preemption: 0/3 nodes are available: %s.", [_three("Insufficient nvidia.com/gpu"), why])
	_says(f.unplaced(_gpus, message), "Unknown", words)
}

test_survey_gives_both_sides[name] if {
	unmatched := _three("node(s) didn't match Pod's node affinity/selector")
	some name, [request, groups, origin, words] in {
		"too large": [_no_gpus, [_small], "User", "16 GPUs (nvidia.com/gpu), and no node has more than 8"],
		"none": [_no_gpus, [object.union(_small, {"largest": {"nvidia.com/gpu": "0"}})], "User", "no node has any"],
		"full": [_no_gpus, [{"count": 2}, _small], "Unknown", "the 2 nodes that could hold it have too little free"],
		"taint": [_no_gpus, [{"taints": ["gpu:NoSchedule"]}, _small], "User", "(n1) has the taint gpu:NoSchedule"],
		"cordon": [_no_gpus, [{"count": 2, "cordoned": true}, _small], "System", "uncordon n1"],
		"not ready": [_no_gpus, [{"taints": ["node.kubernetes.io/not-ready:NoSchedule"]}], "System", "is not ready"],
		"spot": [_no_gpus, [{"taints": ["aws-node-termination-handler/spot-itn=a:NoSchedule"]}], "System", "not ready"],
		"devices": [_no_gpus, [object.union(_small, {"unusable": _small.tooSmall})], "System", "not all of them work"],
		"no sizes": [_no_gpus, [{"count": 3, "unsized": true}], "Unknown", "would show whether"],
		"apart, with a node down": [_apart, [{"count": 2}, {"cordoned": true}], "System", "n1 could take it, but is out"],
		"apart": [_apart, [{"count": 3}], "User", "run fewer such pods"],
		"control plane": [_no_gpus, [{"roles": ["master"], "taints": ["m:NoSchedule"]}, _small], "User", "more than 8"],
		"selector": [f.unplaced(_selecting, unmatched), [{"selector": ["disk"]}], "User", "nodes have disk=hdd or ssd"],
		"affinity": [f.unplaced(_in_zone, unmatched), [{"affinity": true}], "User", "label ssd; the nodes have zone=c"],
		"hidden affinity": [f.unplaced({}, unmatched), [{}], "Unknown", "it has a required node affinity"],
	}
	_says(_surveyed(request, groups), origin, words)
}

test_cluster_with_no_node if {
	request := f.unplaced({}, "no nodes available to schedule pods")
	_says(request, "System", "the cluster has no node")
	_says(object.union(request, {"fit": {"nodes": 0, "all": true}}), "System", "the cluster has no node")
}

test_a_few_pasted_nodes_prove_nothing if {
	_says(object.union(_surveyed(_no_gpus, [_small]), {"fit": {"nodes": 1}}), "Unknown", "would show whether")
}

test_nobody_is_blamed_before_the_events_are_read if {
	request := object.remove(_surveyed(_no_gpus, [_small]), ["events"])
	f.gives(request, {"origin": "Unknown", "needs": [{"evidence": "events"}]})
}

test_autoscaler_has_its_say[name] if {
	some name, [reason, message, origin, words] in {
		"adding": ["TriggeredScaleUp", "pod triggered scale-up: [{gpu 0->1 (max: 4)}]", "System", "is adding a node"],
		"nominated": ["Nominated", "Pod should schedule on: nodeclaim/gpu-x", "System", "is adding a node"],
		"limit": ["NotTriggerScaleUp", "pod didn't trigger scale-up: 1 max node group size reached", "System", "cannot"],
		"exhausted": ["FailedScheduling", "Failed to schedule pod, node limits have been exhausted", "System", "cannot"],
		"refuses": ["NotTriggerScaleUp", "pod didn't trigger scale-up: 2 Insufficient cpu", "User", "nor can the"],
	}
	_says(f.events(_surveyed(_no_gpus, [_small]), [f.event(reason, message, 5)]), origin, words)
}

test_node_that_never_came if {
	_says(f.events(_no_gpus, [f.event("TriggeredScaleUp", "pod triggered scale-up", 3000)]), "System", "none has come")
}

test_largest_node_is_rounded_down if {
	request := f.unplaced(_asking({"memory": "31Gi"}), _three("Insufficient memory"))
	_says(_surveyed(request, [{"tooSmall": ["memory"], "largest": {"memory": "31700Mi"}}]), "User", "more than 30.9Gi")
}

test_pod_that_preempts_only_waits if {
	_says(f.status(_no_gpus, {"nominatedNodeName": "n1"}), "System", "once the pods that it preempts have gone")
}

_unseen(spec, age) := json.remove(f.metadata(f.unplaced(spec, ""), {"creationTimestamp": f.ago(age)}), [
	"pod/status/conditions",
])

test_gate_and_queues if {
	gated := _unseen({"schedulingGates": [{"name": "a.io/approve"}]}, 5)
	_says(gated, "Unknown", "held by the scheduling gate a.io/approve")
	queued := f.spec(gated, {"schedulingGates": [{"name": "kueue.x-k8s.io/admission"}]})
	_says(f.labelled(queued, {"kueue.x-k8s.io/queue-name": "gpus"}), "Unknown", "Kueue's queue `gpus`")
	gang := f.unplaced({}, "pod group is not ready, 4 Pending, 4 minAvailable")
	_says(f.annotated(gang, {"volcano.sh/queue-name": "ml"}), "Unknown", "its gang waits in the queue `ml`")
}

test_no_scheduler_after_some_minutes if {
	f.gives(_unseen({}, 30), {"cause": null, "recheckAfter": "1m30s"})
	_says(_unseen({}, 120), "System", "see that kube-scheduler is running")
	_says(_unseen({"schedulerName": "volcan"}, 120), "Unknown", "no scheduler named `volcan`")
}

test_unknown_reason_is_passed_on if {
	f.gives(f.unplaced({}, "the moon is full"), {"message": "Unschedulable: the moon is full", "recoverable": true})
}

test_requests_are_counted_as_the_scheduler_does if {
	spec := object.union(_asking({"cpu": "2"}), {"initContainers": [
		{"name": "a", "resources": {"limits": {"cpu": "3"}}},
		{"name": "b", "restartPolicy": "Always", "resources": {"requests": {"cpu": "2"}}},
	]})
	_says(f.unplaced(spec, _three("Insufficient cpu")), "Unknown", "asks for 4 CPUs")
}
