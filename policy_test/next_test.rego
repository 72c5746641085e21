# What a pod that is about to be made should get.
package next_test

import data.fixtures as f

_next(request, last) := found if {
	# regal ignore:with-outside-test-context
	found := data.podfate.next_attempt with input as object.union(request, {"last": last})
}

_pod := f.pending(f.waiting("main", "ContainerCreating"))

_of_job := f.metadata(_pod, {"ownerReferences": [{"apiVersion": "batch/v1", "kind": "Job", "name": "a", "uid": "1"}]})

_step(name) := f.metadata(_pod, {
	"labels": {"workflows.argoproj.io/workflow": "etl"},
	"annotations": {"workflows.argoproj.io/node-name": name},
})

_oom := {"pod": "p", "cause": "OOMKilled", "retry": {"memory": {"main": "1536Mi"}}, "shaped": {}}

_doomed := {
	"pod": "p", "cause": "Declared", "message": "dial: i/o timeout", "stoppable": true,
	"retry": {}, "shaped": {}, "spec": spec,
} if {
	# regal ignore:with-outside-test-context
	spec := data.podfate.compared_pod.attempt.spec with input as _step("etl(0)")
}

test_memory_follows_a_proven_kill if {
	_next(_of_job, _oom).memory == {"main": "1536Mi"}
	_next(_of_job, object.union(_oom, {"inconclusive": true})).memory == {}
	_next(_of_job, object.union(_oom, {"cause": "OutOfMemory"})).memory == {}
}

test_what_an_attempt_got_is_handed_on if {
	shaped := {"memory": {"main": "2Gi", "loader": "1Gi"}, "avoidNodes": ["a", "b", "c"]}
	got := _next(_of_job, {"cause": "GpuFault", "retry": {"avoidNodes": ["d"]}, "shaped": shaped})
	[got.memory, got.avoidNodes] == [shaped.memory, ["b", "c", "d"]]
}

test_kueues_work_is_left_alone[name] if {
	some name, request in {
		"pod": f.annotated(_of_job, {"kueue.x-k8s.io/workload": "a"}),
		"job": object.union(_of_job, {"job": {"metadata": {"labels": {"kueue.x-k8s.io/queue-name": "gpus"}}}}),
	}
	object.keys(_next(request, _oom)) == {"task", "series"}
}

test_a_step_is_refused_in_words_that_argo_does_not_retry if {
	_next(_step("etl(1)"), _doomed).refuse == "p failed permanently: Declared: dial: i/o-timeout"
}

test_a_workflow_that_goes_on_after_an_error_too_is_no_hindrance if {
	_next(_in_workflow({"templates": [{"steps": [[{"continueOn": {"failed": true, "error": true}}]]}]}), _doomed).refuse
}

_in_workflow(spec) := object.union(
	f.metadata(_step("etl(1)"), {"ownerReferences": [_workflow]}),
	{"owners": [object.union(_workflow, {"metadata": {"name": "etl", "uid": "w"}, "spec": spec})]},
)

_workflow := {"apiVersion": "argoproj.io/v1alpha1", "kind": "Workflow", "name": "etl", "uid": "w"}

_may_fail := {"steps": [[{"continueOn": {"failed": true}}]]}

test_never_refused[name] if {
	some name, [request, last] in {
		"a first attempt": [_step("etl(0)"), _doomed],
		"a step with no retries": [_step("etl"), _doomed],
		"an exit handler": [_step("etl.onExit(1)"), _doomed],
		"a hook": [_step("etl.hooks.failed(1)"), _doomed],
		"a Job's pod": [_of_job, _doomed],
		"another image": [f.first_container(_step("etl(1)"), {"image": "ml/train:10"}), _doomed],
		"another variable": [f.first_container(_step("etl(1)"), {"env": [{"name": "TRY", "value": "1"}]}), _doomed],
		"a step that may fail": [_in_workflow({"templates": [{"steps": [[{"continueOn": {"failed": true}}]]}]}), _doomed],
		"a fallback": [_in_workflow({"templates": [{"dag": {"tasks": [{"depends": "etl.Failed"}]}}]}), _doomed],
		"a hook for a failure": [_in_workflow({"hooks": {"tell": {"expression": `workflow.status == "Failed"`}}}), _doomed],
		"an inline step that may fail": [_in_workflow({"templates": [{"steps": [[{"inline": _may_fail}]]}]}), _doomed],
		"after a deadline": [_step("etl(1)"), object.union(_doomed, {"cause": "DeadlineExceeded"})],
		"what is not stoppable": [_step("etl(1)"), object.remove(_doomed, ["stoppable"])],
	}
	got := _next(request, last)
	got.task
	not got.refuse
}

test_a_custom_rule_has_the_last_word if {
	got := _next(_of_job, _oom) with data.custom.roomy.next_attempt as [{"memory": {"main": "8Gi"}}]
	got.memory == {"main": "8Gi"}
}
