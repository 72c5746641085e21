# A Node's signals, for pods that have not simply exited.
package node_test

import data.fixtures as f

_on_node(type, pod) := {
	"now": "2026-03-02T11:00:00Z",
	"pod": object.union({"spec": {"nodeName": "n1", "restartPolicy": "Never"}}, pod),
	"node": {"metadata": {"name": "n1"}, "status": {
		"capacity": {"nvidia.com/gpu": "8"},
		"conditions": [{"type": type, "status": "True", "lastTransitionTime": "2026-03-02T10:10:00Z"}],
	}},
}

_running(since) := {"status": {
	"phase": "Running",
	"containerStatuses": [{"name": "app", "state": {"running": {"startedAt": since}}}],
}}

test_a_hang_on_a_faulty_node if {
	f.gives(_on_node("KernelDeadlock", _running("2026-03-02T10:00:00Z")), {"outcome": "Running", "cause": "RuntimeFault"})
	f.gives(_on_node("KernelDeadlock", _running("2026-03-02T10:20:00Z")), {"outcome": "Running", "cause": null})
}

_failed_with(spec) := _on_node("GpuMemWatch", {"spec": spec, "status": {
	"phase": "Failed",
	"containerStatuses": [{"name": "app", "state": {"terminated": {"exitCode": 1, "finishedAt": "2026-03-02T10:10:05Z"}}}],
}})

test_one_gpu_of_eight_needs_its_log if {
	request := _failed_with({"containers": [{"name": "app", "resources": {"limits": {"nvidia.com/gpu": "1"}}}]})
	f.gives(request, {"cause": "NonZeroExit", "retry": {"avoidNode": "n1"}})
	f.gives(f.logged(request, "RuntimeError: CUDA error: unspecified launch failure"), {"cause": "GpuFault"})
}

test_a_claimed_device_counts if f.gives(_failed_with({"resourceClaims": [{"name": "gpu"}]}), {"cause": "GpuFault"})

test_a_node_that_is_ready_again_voids_node_not_ready[seconds_ago] if {
	starting := f.inits(f.pending(f.waiting("app", "PodInitializing")), [f.running("fetch")])
	request := f.events(f.spec(starting, {"nodeName": "n1"}), [f.event("NodeNotReady", "Node is not ready", 50)])
	some seconds_ago, cause in {40: null, 90: "NodeLost"}
	ready := {"type": "Ready", "status": "True", "lastTransitionTime": f.ago(seconds_ago)}
	node := {"metadata": {"name": "n1"}, "status": {"conditions": [ready]}}
	f.gives(object.union(request, {"node": node}), {"cause": cause})
}
