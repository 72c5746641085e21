# What an owner's own status and events say of its run, and of the pods under it.
package owners_records_test

import data.fixtures as f

_gives(group, want) if {
	verdict := data.podfate.group_verdict with input as object.union({"now": f.ago(0)}, group)
	f.agrees(verdict, want)
}

_owner(api, kind, status) := {
	"apiVersion": api,
	"kind": kind,
	"metadata": {"name": "train", "namespace": "ml", "uid": "owner"},
	"status": status,
}

_task_run(result) := _owner("tekton.dev/v1", "TaskRun", {"conditions": [object.union({"type": "Succeeded"}, result)]})

_flyte(status) := _owner("flyte.lyft.com/v1alpha1", "FlyteWorkflow", status)

_succeeded := {"conditions": [{"type": "Succeeded", "status": "True"}]}

test_a_run_without_pods[name] if {
	some name, [owner, outcome] in {
		"a TaskRun that is done": [_task_run({"status": "True"}), "Succeeded"],
		"a TaskRun that has failed": [_task_run({"status": "False", "reason": "Failed", "message": "no"}), "Failed"],
		"a TaskRun that goes on": [_task_run({"status": "Unknown"}), "Running"],
		"a PyTorchJob that is done": [_owner("kubeflow.org/v1", "PyTorchJob", _succeeded), "Succeeded"],
		"a FlyteWorkflow that is done": [_flyte({"phase": 3}), "Succeeded"],
		"a FlyteWorkflow that is failing": [_flyte({"phase": 4}), "Running"],
		"a FlyteWorkflow that goes on": [_flyte({"phase": 1}), "Running"],
	}
	_gives({"owners": [owner]}, {"outcome": outcome})
}

_job(fields) := object.union(
	{
		"metadata": {"name": "train", "namespace": "ml", "uid": "owner"},
		"spec": {"template": {"spec": {"containers": [{"name": "app", "image": "ml/train:9"}]}}},
		"status": {},
	},
	fields,
)

_of_job(reason, message) := json.patch(f.event(reason, message, 60), [{
	"op": "replace",
	"path": "involvedObject",
	"value": {"kind": "Job", "namespace": "ml", "name": "train", "uid": "owner"},
}])

_refusal := _of_job("FailedCreate", `Error creating: pods "train-0" is forbidden: exceeded quota: gpus`)

_late := {"type": "Failed", "status": "True", "reason": "DeadlineExceeded", "message": "it was active too long"}

test_a_refusal_explains_a_deadline if {
	job := _job({"status": {"conditions": [_late]}})
	_gives({"job": job, "events": [_refusal]}, {"outcome": "Failed", "cause": "Unschedulable", "recheckAfter": null})
}

test_a_refusal_is_over_once_the_job_has_its_pods if {
	job := _job({"spec": {"parallelism": 4, "completions": 2}, "status": {"active": 2}})
	_gives({"job": job, "events": [_refusal]}, {"outcome": "Running", "cause": null})
}

_described := {"metadata": {"annotations": {"podfate.io/described": "true"}}}

test_a_described_job_has_its_result_from_its_events if {
	events := [_of_job("BackoffLimitExceeded", "Job has reached the specified backoff limit")]
	_gives({"job": _job(_described), "events": events}, {"outcome": "Failed"})
}

test_a_described_job_with_a_completion_time_is_done if {
	_gives({"job": _job(object.union(_described, {"status": {"completionTime": f.ago(60)}}))}, {"outcome": "Succeeded"})
}

test_a_loop_has_been_seen_since_its_first_back_off if {
	backoff := object.union(f.event("BackOff", "Back-off restarting failed container", 10), {"firstTimestamp": f.ago(900)})
	loop := f.pod("Running", [f.looping(f.exited("app", 1))])
	f.gives(f.events(loop, [f.about("app", backoff)]), {"cause": "CrashLoop", "seenSince": f.ago(900)})
}

_stuck(reason, message) := f.spec(f.pending(f.stuck("app", reason, message)), {"nodeName": "n1"})

_runs := {"pod": "other", "node": "n2", "outcome": "Running", "working": true, "started": f.ago(3600)}

test_what_one_node_lacks_is_withdrawn_by_a_pod_on_another[name] if {
	some name, request in {
		"a profile": _stuck("CreateContainerError", "cannot load seccomp profile \"/p.json\": no such file or directory"),
		"a layer": f.spec(f.failed(f.start_error("app", "exec /train: exec format error")), {"nodeName": "n1"}),
	}
	f.gives(request, {"recoverable": false})
	attempt := data.podfate.compared_pod.attempt with input as request
	history := {"sameImages": [object.union(_runs, {"spec": attempt.spec})]}
	f.gives(object.union(request, {"history": history}), {"rule": "works_elsewhere", "origin": "System"})
}

test_a_task_that_its_owner_has_done_is_recovered[name] if {
	failed := [f.exited("step-main", 1)]
	some name, request in {
		"a TaskRun": object.union(
			f.owned(f.labelled(f.tekton("Failed", failed), {"tekton.dev/taskRun": "train"}), "tekton.dev/v1", "TaskRun"),
			{"owners": [_task_run({"status": "True"})]},
		),
		"an index": object.union(
			f.annotated(f.job("Failed", failed), {"batch.kubernetes.io/job-completion-index": "1"}),
			{"job": _job({"status": {"completedIndexes": "0-2"}})},
		),
	}
	f.gives(request, {"outcome": "Failed", "recovered": true})
}

test_one_evaluation_gives_all_of_a_pods_answers if {
	request := f.failed(f.oom("app", 137))
	answers := data.podfate.judged_pod with input as request
	answers.verdict == f.verdict(request)
	[answers.member.cause, answers.attempt.cause] == ["OOMKilled", "OOMKilled"]
}

test_a_lasting_refusal[name] if {
	refusal := object.union(_of_job("FailedCreate", `serviceaccount "x" not found`), {"firstTimestamp": f.ago(900)})
	some name, [fields, outcome] in {
		"fails a Job with no pod": [{}, "Failed"],
		"leaves one with some at work": [{"spec": {"parallelism": 4}, "status": {"active": 3}}, "Running"],
		"leaves one that is suspended": [{"spec": {"suspend": true}}, "Pending"],
	}
	_gives({"job": _job(fields), "events": [refusal]}, {"outcome": outcome})
}
