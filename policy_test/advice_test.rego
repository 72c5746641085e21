# Advice. The tests look for the fact that makes a sentence useful, not for its whole wording.
package advice_test

import data.fixtures as f

_failed := f.failed(f.exited("app", 1))

_killed := f.failed(f.exited("app", 137))

_oom := f.failed(f.oom("app", 137))

_dagster := f.labelled(f.pod("Succeeded", [f.ok("app")]), {"dagster/run-id": "r"})

_with_reason(reason) := f.status(_failed, {"reason": reason})

_troubles := {
	"Declared": [f.files_alone([f.document("_ERROR", {})]), "permanent"],
	"ErrorText": [f.files_alone([f.text_file("_ERROR", "oops")]), "evaluate declare"],
	"BadErrorFile": [f.files_alone([f.text_file("error.pb", "oops")]), "error file"],
	"NonZeroExit": [_failed, "kubectl logs -n ml train-0 -c app"],
	"Crashed": [f.failed(f.exited("app", 139)), "ml/train:9"],
	"OOMKilled": [f.first_container(_oom, {"resources": {"limits": {"memory": "1Gi"}}}), "1536Mi"],
	"ProbeFailed": [f.events(_killed, [f.event("Killing", "Container app failed liveness probe", 70)]), "probe"],
	"Killed": [_killed, "node-1"],
	"CrashLoop": [f.pod("Running", [f.looping(f.exited("app", 1))]), "--previous"],
	"BadCommand": [f.failed(f.start_error("app", "exec format error")), "ml/train:9"],
	"BadConfig": [f.pending(f.stuck("app", "CreateContainerConfigError", `secret "s" not found`)), "app"],
	"ImageUnavailable": [f.pending(f.no_image("app")), "ml/train:9"],
	"DeadlineExceeded": [f.spec(_with_reason("DeadlineExceeded"), {"activeDeadlineSeconds": 30}), "30s"],
	"StorageLimitExceeded": [f.status(_failed, {"message": "Usage of EmptyDir volume exceeds the limit"}), "limit"],
	"Unschedulable": [f.unschedulable(f.pod("Pending", []), "full"), "what the message names"],
	"RegistryUnavailable": [f.pending(f.waiting("app", "RegistryUnavailable")), "ml/train:9"],
	"RuntimeFault": [f.failed(f.start_error("app", "ttrpc: closed")), "node-1"],
	"Evicted": [_with_reason("Evicted"), "node-1"],
	"Preempted": [_with_reason("Preempting"), "priority"],
	"NodeShutdown": [_with_reason("NodeShutdown"), "node-1"],
	"NodeLost": [_with_reason("NodeLost"), "node-1"],
	"AdmissionRejected": [_with_reason("OutOfcpu"), "node-1"],
	"MissingInput": [f.argo("Failed", [f.said("supervisor", 64, "required artifact 'a' not supplied")]), "key"],
	"MissingOutput": [f.argo("Failed", [f.said("wait", 64, "/out no such file or directory"), f.ok("main")]), "path"],
	"MissingDependency": [f.labelled(f.failed(f.exited("app", 101)), {"spark-role": "driver"}), "ml/train:9"],
	"OutOfMemory": [f.labelled(f.failed(f.exited("app", 52)), {"spark-role": "driver"}), "heap"],
	"InvalidCode": [f.logged(_failed, "job.rb:3: syntax error, unexpected end"), "ml/train:9"],
	"BadUsage": [f.logged(_failed, "unknown flag: --x"), "arguments"],
	"GpuOutOfMemory": [f.logged(_failed, "RuntimeError: CUDA out of memory"), "batch"],
	"GpuFault": [f.logged(_failed, "Error: GPU is lost"), "node-1"],
	"GpuUnavailable": [f.logged(_failed, "RuntimeError: Found no NVIDIA driver"), "requests"],
	"DiskFull": [f.logged(_failed, "cp: No space left on device"), "/dev/shm"],
	"DependencyUnavailable": [f.logged(_failed, "Error: connection refused"), "address"],
	"AccessDenied": [f.logged(_failed, "Error: permission denied"), "service account"],
	"PeerLost": [f.logged(_failed, "RuntimeError: Connection closed by peer"), "failed first"],
	"RunFailed": [f.logged(_dagster, "r - RUN_FAILURE - etl"), "its own record"],
	"ResultTooLarge": [
		f.logged(f.tekton("Failed", [f.exited("step-a", 1)]), "results size exceeds configured limit"),
		"workspace",
	],
	"HelperFailed": [f.argo("Failed", [f.exited("wait", 1), f.ok("main")]), "-c wait"],
	"Unknown": [f.pod("Failed", []), "retry"],
}

test_every_cause_has_an_example if object.keys(data.podfate.tables.causes) == object.keys(_troubles)

test_advice[cause] if {
	some cause, [request, words] in _troubles
	verdict := f.verdict(request)
	verdict.cause == cause
	contains(verdict.advice[0], words)
}

test_advice_fits_the_evidence if {
	f.advises(f.files_alone([f.document("_ERROR", {"kind": 1})]), "recoverable")
	f.advises(_oom, "memory request")
	f.advises(f.tekton("Failed", [f.step("step-a", 1, "Reason", "TimeoutExceeded")]), "step-a")
}

test_plain_success_needs_no_advice if f.gives(f.pod("Succeeded", [f.ok("app")]), {"advice": null})

test_note_appears_only_while_it_helps[name] if {
	creating := f.pending(f.waiting("app", "ContainerCreating"))
	flyte := f.flyte("Succeeded", [f.ok("app")])
	job := f.job("Failed", [f.exited("app", 1)])
	plugin := [f.ok("main"), f.exited("artifact-plugin-s3", 2)]
	text := f.files_alone([f.text_file("_ERROR", "oops")])
	newline := object.union(f.text_file("_ERROR", "<protobuf>\n"), {"strayNewline": true})
	gone := f.metadata(f.deleted(f.pod("Succeeded", [f.ok("app")]), 0), {"deletionGracePeriodSeconds": 0})
	stopped := f.argo("Failed", [f.ok("wait"), f.ok("main"), f.exited("b", 137)])
	overdue := {"status": {"conditions": [{"type": "Failed", "status": "True", "reason": "DeadlineExceeded"}]}}
	killed := f.deleted(f.job("Failed", [f.exited("app", 137)]), 70)
	restarted := object.union(f.running("app"), {"lastState": f.oom("app", 137).state})
	some name, [lacking, supplied, words] in {
		"events after a deletion": [gone, f.events(gone, []), "pods,events"],
		"an offloaded template": [f.template(stopped, "offloaded"), f.template(stopped, "{}"), "containerSet"],
		"the Job's deadline": [object.union(killed, {"job": overdue}), killed, "activeDeadlineSeconds"],
		"a reason for a phase": [f.pod("Evicted", []), f.pod("Unknown", []), "not a phase"],
		"an earlier crash": [
			f.pod("Running", [restarted]), f.pod("Running", [f.running("app")]), "followed app: OOMKilled",
		],
		"events after a kill": [_killed, f.events(_killed, []), "pods,events"],
		"events while creating": [creating, f.events(creating, []), "pods,events"],
		"Flyte's error file": [flyte, f.files(flyte, []), "error.pb"],
		"the Job": [job, object.union(job, {"job": {"metadata": {"uid": "owner"}}}), "podFailurePolicy"],
		"Argo's executor": [
			f.argo("Failed", plugin), f.argo("Failed", array.concat([f.ok("wait")], plugin)), "supervisor",
		],
		"JSON in a file": [f.files_alone([f.text_file("_ERROR", `{"error": {"code": "Bad"}}`)]), text, "protobuf"],
		"a stray newline": [f.files_alone([newline]), text, "newline"],
		"a declaration that is not under error": [
			f.failed(f.said("app", 1, `{"kind": "NON_RECOVERABLE"}`)),
			f.failed(f.said("app", 1, `{"kind": "Status"}`)),
			`inside "error"`,
		],
		"a missing kind": [
			f.failed(f.said("app", 1, `{"error": {"origin": "USER"}}`)),
			f.failed(f.said("app", 1, `{"error": {"code": "NotFound"}}`)),
			"needs a kind",
		],
	}
	f.advises(lacking, words)
	f.omits_advice(supplied, words)
}
