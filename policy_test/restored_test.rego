# What the policy infers of a described pod, where kubectl or somebody's cut left it out.
package restored_test

import data.fixtures as f

_described(request) := object.union(request, {"described": true})

_only_events(events) := _described(f.events({"now": "2026-12-01T00:00:00Z", "pod": {"status": {}}}, events))

test_the_last_events_give_the_state[name] if {
	unfit := f.event("FailedScheduling", "0/3 nodes are available", 50)
	scheduled := f.event("Scheduled", "Successfully assigned", 40)
	mount := f.event("FailedMount", `configmap "c" not found`, 30)
	pull := f.event("Failed", `Failed to pull image "x": manifest unknown`, 30)
	back_off := f.event("Failed", "Error: InvalidImageName", 20)
	some name, [events, cause] in {
		"unscheduled": [[unfit], "Unschedulable"],
		"scheduled since": [[unfit, scheduled], null],
		"being set up": [[scheduled, mount], "BadConfig"],
		"pulling": [[scheduled, pull, back_off], "ImageUnavailable"],
		"started since": [[pull, back_off, f.event("Started", "Started container app", 10)], null],
	}
	f.gives(_only_events(events), {"cause": cause, "inconclusive": true})
}

test_an_event_gives_the_waiting_message if {
	waiting := f.pod("Pending", [f.waiting("app", "CreateContainerConfigError")])
	request := f.events(waiting, [f.event("Failed", "Error: failed to sync secret cache: timed out", 30)])
	f.gives(_described(request), {"cause": "RuntimeFault"})
	f.gives(request, {"cause": "Unknown"})
}

test_a_pod_is_never_supposed_to_have_ended if {
	running := json.remove(f.pod("Running", [f.running("app")]), ["pod/status/phase"])
	f.gives(_described(running), {"outcome": "Running"})
	f.gives(running, {"outcome": "Pending"})
}

test_only_a_listed_exit_code_is_filled_in[listed] if {
	some listed, code in {"app/state": 137, "app/lastState other/state": 0}
	cut := {"pod": {"metadata": {"annotations": {"podfate.io/no-exit-code": listed}}}}
	f.gives(_described(object.union(f.failed(f.oom("app", 0)), cut)), {"cause": "OOMKilled", "exitCode": code})
}
