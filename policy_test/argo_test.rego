# What Argo Workflows records.
package argo_test

import data.fixtures as f

_daemon(phase, ready) := f.template(f.argo(phase, [object.union(f.running("main"), {"ready": ready})]), _template)

_template := `{"daemon": true}`

test_by_pod_phase[name] if {
	some name, [request, phase, message] in {
		"running": [f.argo("Running", [f.exited("main", 1)]), "Running", null],
		"succeeded": [f.argo("Succeeded", [f.ok("main")]), "Succeeded", null],
		"unknown": [f.argo("Unknown", []), "Error", "Unexpected pod phase for train-0: Unknown"],
		"waiting": [f.argo("Pending", [f.stuck("main", "ErrImagePull", "no")]), "Pending", "ErrImagePull: no"],
		"unschedulable": [f.unschedulable(f.argo("Pending", []), "full"), "Pending", "Unschedulable: full"],
		"a waiting init": [f.inits(f.argo("Pending", []), [f.no_image("init")]), "Pending", null],
		"ready daemon": [_daemon("Running", true), "Running", null],
		"unready daemon": [_daemon("Running", false), "Pending", null],
		"finished daemon": [_daemon("Succeeded", false), "Failed", null],
	}
	f.records(request, {"name": "argo", "phase": phase, "message": message})
}

test_failed_pod[name] if {
	some name, [statuses, phase, message] in {
		"no statuses": [[], "Failed", "can't find failed message for pod train-0 namespace ml"],
		"main first": [[f.exited("wait", 1), f.said("main", 137, "bye")], "Failed", "main: Error (exit code 137): bye"],
		"wait next": [[f.exited("db", 1), f.exited("wait", 2), f.ok("main")], "Error", "wait: Error (exit code 2)"],
		"set-up": [[f.exited("main", 65), f.exited("supervisor", 1)], "Error", "supervisor: Error (exit code 1)"],
		"injected": [[f.ok("main"), f.exited("istio-proxy", 1)], "Failed", "istio-proxy: Error (exit code 1)"],
		"plugin": [[f.ok("wait"), f.ok("main"), f.exited("artifact-plugin-s3", 2)], "Succeeded", null],
		"killed sidecar": [[f.ok("wait"), f.ok("main"), f.oom("db", 137)], "Succeeded", null],
		"waiting plugin": [
			[f.ok("wait"), f.ok("main"), f.waiting("artifact-plugin-s3", "ErrImagePull")], "Error",
			"Pod failed before artifact-plugin-s3 container starts due to ErrImagePull: ",
		],
		"only main": [[f.ok("main")], "Failed", "pod failed: wait container did not complete successfully"],
		"only wait": [[f.ok("wait")], "Failed", "pod failed: main container did not complete successfully"],
		"none": [[f.running("main")], "Failed", "pod failed: neither main nor wait container completed successfully"],
	}
	f.records(f.argo("Failed", statuses), {"phase": phase, "message": message})
}

test_pod_message_comes_first if {
	request := f.status(f.argo("Failed", [f.ok("wait"), f.ok("main")]), {"message": "gone"})
	f.records(request, {"phase": "Failed", "message": "gone"})
}

test_only_argos_own_init_is_an_error[name] if {
	some name, phase in {"init": "Error", "init-artifact-s3": "Failed"}
	request := f.inits(f.argo("Failed", [f.waiting("main", "PodInitializing")]), [f.exited(name, 1)])
	f.records(request, {"outcome": "Failed", "phase": phase})
}

test_a_success_that_was_asked_about_needs_its_workflow[thorough] if {
	step := f.owned(f.argo("Succeeded", [f.ok("main")]), "argoproj.io/v1alpha1", "Workflow")
	some thorough in [true, false]
	needs := object.get(f.verdict(object.union(step, {"thorough": thorough})), "needs", [])
	asked := {"evidence": "owners"} in needs
	asked == thorough
}

test_other_input_artifacts_make_another_spec if {
	digests := {compared.attempt.spec.exact |
		some key in ["rows/may.csv", "rows/june.csv"]
		template := json.marshal({"inputs": {"artifacts": [{"name": "rows", "s3": {"key": key}}]}})
		request := f.template(f.argo("Failed", [f.ok("wait"), f.exited("main", 1)]), template)
		compared := data.podfate.compared_pod with input as request
	}
	count(digests) == 2
}

test_a_git_artifact_that_is_not_there_is_the_users if {
	init := f.said("init", 64, "artifact code failed to load: failed to get resolve revision: reference not found")
	request := f.inits(f.argo("Failed", [f.waiting("main", "PodInitializing")]), [init])
	f.gives(request, {"cause": "MissingInput", "origin": "User"})
}
