# Which finding wins when there are several.
package ranking_test

import data.fixtures as f

# Each entry adds evidence that outranks all before it.
_ladder := [
	["non_zero_exit", f.failed(f.exited("a", 1))],
	["image_pull", f.pod("Failed", [f.exited("a", 1), f.no_image("b")])],
	["oom_kill", f.pod("Failed", [f.exited("a", 1), f.no_image("b"), f.oom("c", 137)])],
	["deletion", f.deleted({}, 90)],
	["disruption_event", f.events({}, [f.event("Evicted", "Evicted pod", 90)])],
	["disruption_condition", f.disrupted({}, "PreemptionByScheduler", 90)],
	["pod_status", f.evicted({})],
	["error_text", f.files({}, [f.text_file("_ERROR", "oops")])],
	["termination_document", f.failed(f.said("a", 1, `{"error": {"kind": "RECOVERABLE", "code": "Busy"}}`))],
	["error_document", f.files({}, [f.text_file("_ERROR", "oops"), f.document("error.pb", {})])],
]

test_levels[rule] if {
	some top, [rule, _] in _ladder
	evidence := [rung[1] | some rung in array.slice(_ladder, 0, top + 1)]
	f.gives(object.union_n(array.concat([f.unschedulable(f.pod("Failed", []), "full")], evidence)), {"rule": rule})
}

test_container_to_blame[name] if {
	some name, [request, container] in {
		"init before workload": [f.inits(f.failed(f.exited("app", 139)), [f.exited("fetch", 1)]), "fetch"],
		"spec order": [f.pod("Failed", [f.exited("b", 1), f.exited("a", 139)]), "b"],
		"workload before helper": [f.argo("Failed", [f.exited("wait", 1), f.exited("main", 1)]), "main"],
		"helper before sidecar": [f.argo("Failed", [f.exited("db", 1), f.exited("wait", 1), f.ok("main")]), "wait"],
		"exit 65 blames set-up": [f.argo("Failed", [f.exited("supervisor", 1), f.exited("main", 65)]), "supervisor"],
		"exit 65 alone": [f.argo("Failed", [f.ok("supervisor"), f.exited("main", 65)]), "main"],
		"real exit before placeholder": [f.pod("Failed", [f.lost("a"), f.exited("b", 1)]), "b"],
		"permanent first": [f.pod("Pending", [f.waiting("a", "RegistryUnavailable"), f.no_image("b")]), "b"],
		"Unknown last": [f.pod("Pending", [f.waiting("a", "ErrImagePull"), f.waiting("b", "ImageInspectError")]), "b"],
		"then spec order": [f.pod("Pending", [f.no_image("b"), f.no_image("a")]), "b"],
	}
	f.gives(request, {"container": container})
}

test_order_of_statuses_does_not_matter if {
	request := f.pod("Failed", [f.exited("b", 1), f.exited("a", 2)])
	reversed := f.status(request, {"containerStatuses": array.reverse(request.pod.status.containerStatuses)})
	f.verdict(reversed) == f.verdict(request)
}

test_explanation_lists_roles_and_what_lost if {
	request := f.evicted(f.pod("Failed", [f.exited("app", 1), f.exited("istio-proxy", 1)]))
	explanation := data.podfate.explanation with input as request
	f.agrees(explanation, {"containers": {
		0: {"name": "app", "role": "workload", "rule": null},
		1: {"name": "istio-proxy", "role": "bystander", "rule": "injected_sidecar"},
	}})
	[finding.rule | some finding in explanation.outranked] == ["non_zero_exit"]
}

test_diagnosis_is_the_winning_finding if {
	diagnosis := data.podfate.diagnosis with input as f.failed(f.oom("app", 137))
	f.agrees(diagnosis, {"cause": "OOMKilled", "origin": "User", "recoverable": true, "container": "app"})
	not data.podfate.diagnosis with input as f.pod("Succeeded", [f.ok("app")])
}

test_rule_without_a_level_is_an_error if {
	request := f.failed(f.exited("app", 1))
	verdict := data.podfate.verdict with input as request with data.podfate.rules.non_zero_exit.rank as {}
	contains(verdict.error, "non_zero_exit has no level")
	problems := data.podfate.about.problems with data.podfate.rules.crash.rank as {}
	count(problems) == 1
	count(data.podfate.about.problems) == 0
}

test_a_mark_keeps_a_cause_outside_the_catalogue if {
	message := "Failed: NoSeat (origin User, permanent): app: no licence"
	mark := {"type": "podfate.io/Permanent", "status": "True", "message": message}
	request := f.status(f.pod("Failed", [f.lost("app")]), {"conditions": [mark]})
	f.gives(request, {"cause": "NoSeat", "recoverable": false, "rule": "marked_permanent"})
}
