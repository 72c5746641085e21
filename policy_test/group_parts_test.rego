# The part that each member of a group played, and what the events of a Job's last pod show.
package group_parts_test

import data.fixtures as f

_member(rank, phase, container) := f.metadata(f.pod(phase, [container]), {
	"name": sprintf("w-%d", [rank]),
	"uid": sprintf("uid-%d", [rank]),
	"labels": {
		"batch.kubernetes.io/job-name": "w",
		"batch.kubernetes.io/job-completion-index": sprintf("%d", [rank]),
	},
})

_failed(rank, code, ago) := _member(rank, "Failed", f.ended("app", {"exitCode": code, "finishedAt": f.ago(ago)}))

_judged(request) := found if {
	# regal ignore:with-outside-test-context
	found := data.podfate.member with input as request
}

test_parts[name] if {
	lost := _member(1, "Failed", f.said("app", 1, "Connection closed by peer"))
	some name, [requests, why] in {
		"a kill and a peer": [
			[_member(0, "Failed", f.oom("app", 137)), lost],
			["no other member's failure explains its own", "it lost a peer"],
		],
		"one well before the other": [
			[_failed(0, 1, 90), _failed(1, 1, 60)],
			["it failed first", "the culprit's failure explains its own"],
		],
		"two at once": [
			[_failed(0, 1, 60), _failed(1, 1, 60)],
			["nothing shows that its trouble came first", "nothing shows that its trouble came first"],
		],
		"one that is done": [
			[_failed(0, 1, 60), _member(1, "Succeeded", f.ok("app"))],
			["no other member's failure explains its own", "it is not in trouble"],
		],
	}
	group := {"now": f.ago(0), "members": [_judged(request) | some request in requests]}
	explanation := data.podfate.group_explanation with input as group
	[part.why | some part in explanation.members] == why
}

_job := {
	"metadata": {"name": "train", "namespace": "ml", "uid": "owner"},
	"spec": {"template": {"spec": {"containers": [{"name": "app", "image": "ml/train:9"}]}}},
	"status": {"conditions": [{"type": "Failed", "status": "True", "reason": "BackoffLimitExceeded"}]},
}

_made := json.patch(f.event("SuccessfulCreate", "Created pod: train-0", 300), [{
	"op": "replace",
	"path": "involvedObject",
	"value": {"kind": "Job", "namespace": "ml", "name": "train", "uid": "owner"},
}])

test_the_events_of_a_last_pod[cause] if {
	some cause, event in {
		"Preempted": f.event("Preempted", "Preempted by pod 1f0e on node n1", 100),
		"CrashLoop": f.event("BackOff", "Back-off restarting failed container app in pod train-0", 100),
		"Killed": f.event("Killing", "Stopping container app", 100),
		"Unknown": f.event("Pulled", "Container image is already present", 100),
	}
	verdict := data.podfate.group_verdict with input as {"now": f.ago(0), "job": _job, "events": [_made, event]}
	f.agrees(verdict, {"outcome": "Failed", "cause": cause})
}
