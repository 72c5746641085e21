# Users' rules, standing in data.custom as the values that they would produce.
package custom_rules_test

import data.fixtures as f

_failed := f.failed(f.exited("app", 1))

_fault := {"cause": "GpuFault", "origin": "System", "recoverable": true, "container": "app", "message": "Xid 79"}

_gpu := {"gpu": {"findings": {_fault}}}

test_finding_moves_our_answer_only if {
	verdict := f.verdict(_failed) with data.custom as _gpu
	f.agrees(verdict, object.union(_fault, {
		"outcome": "Failed", "rule": "custom.gpu",
		"exitCode": 1, "retry": {"budget": "System"},
	}))
	verdict.orchestrator == f.verdict(_failed).orchestrator
}

test_only_a_document_outranks_a_finding if {
	f.gives(f.files(_failed, [f.document("_ERROR", {})]), {"rule": "error_document"}) with data.custom as _gpu
	f.gives(f.files(_failed, [f.text_file("_ERROR", "oops")]), {"rule": "custom.gpu"}) with data.custom as _gpu
}

test_silent_rules_and_test_packages_change_nothing if {
	rules := {"gpu": {"findings": set(), "ignore": set()}, "gpu_test": {"findings": {_fault}}}
	verdict := f.verdict(_failed) with data.custom as rules
	verdict == f.verdict(_failed)
}

test_lowest_id_wins_then_sort_order if {
	rules := {
		"b": {"findings": {object.union(_fault, {"cause": "A"})}},
		"a": {"findings": {object.union(_fault, {"cause": "C"}), object.union(_fault, {"cause": "B"})}},
	}
	f.gives(_failed, {"rule": "custom.a", "cause": "B"}) with data.custom as rules
}

test_finding_may_name_its_outcome[outcome] if {
	some outcome, cause in {"Succeeded": null, "Running": "GpuFault"}
	rules := {"gpu": {"findings": {object.union(_fault, {"outcome": outcome})}}}
	f.gives(_failed, {"outcome": outcome, "cause": cause, "retry": null}) with data.custom as rules
}

test_finding_made_from_the_diagnosis if {
	request := f.failed(f.oom("app", 137))
	diagnosis := data.podfate.diagnosis with input as request
	rules := {"oom": {"findings": {object.union(diagnosis, {"recoverable": false, "advice": "shard the data"})}}}
	want := {"cause": "OOMKilled", "rule": "custom.oom", "retry": {"action": "Stop"}, "advice": ["shard the data"]}
	f.gives(request, want) with data.custom as rules
}

test_ignore_sets_one_container_aside if {
	rules := {"logs": {"ignore": {{"container": "shipper", "why": "best effort"}}}}
	request := f.pod("Failed", [f.ok("app"), f.exited("shipper", 1)])
	ignored := [{"container": "shipper", "exitCode": 1, "rule": "custom.logs", "why": "best effort"}]
	f.gives(request, {"outcome": "Succeeded", "ignored": ignored}) with data.custom as rules
	f.gives(_failed, {"outcome": "Failed", "ignored": null}) with data.custom as rules

	# An ignore rule reads these roles, so they cannot depend on it.
	data.podfate.containers[1].role == "workload" with input as request with data.custom as rules
}

test_misshapen_rule_is_an_error_that_names_it[name] if {
	some name, rule in {
		"findings is no set": {"findings": true},
		"a finding is no object": {"findings": {"GpuFault"}},
		"no cause": {"findings": {object.remove(_fault, ["cause"])}},
		"no origin": {"findings": {{"cause": "NotInTheCatalogue", "recoverable": true}}},
		"unknown origin": {"findings": {object.union(_fault, {"origin": "Gpu"})}},
		"unknown outcome": {"findings": {object.union(_fault, {"outcome": "Error"})}},
		"wrong type": {"findings": {object.union(_fault, {"recoverable": "yes"})}},
		"ignore holds a name": {"ignore": {"shipper"}},
	}
	verdict := f.verdict(_failed) with data.custom as {"gpu": rule}
	contains(verdict.error, "custom.gpu")
	not verdict.outcome
}

test_unfinished_finding_keeps_the_recheck[outcome] if {
	some outcome, recheck in {"Pending": "4m0s", "Failed": null}
	rules := {"pull": {"findings": {{"cause": "ImageUnavailable", "outcome": outcome}}}}
	f.gives(f.started(f.pending(f.no_image("app")), 60), {"recheckAfter": recheck}) with data.custom as rules
}

test_a_finding_may_name_a_signature_and_a_node[avoid] if {
	request := f.failed(f.exited("app", 1))
	finding := {"cause": "NonZeroExit", "signature": "rack 4"}
	some avoid, node in {true: "node-1", false: null, "node-9": "node-9"}
	custom := {"rack": {"findings": {object.union(finding, {"avoidNode": avoid})}}}
	f.gives(request, {"signature": "rack 4", "retry": {"avoidNode": node}}) with data.custom as custom
}
